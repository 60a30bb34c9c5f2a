package play_test

import (
	"image"
	"path/filepath"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/screen/screentest"
)

// withAnAlbum follows a folder named Rome, of a photo from 25 December 2021 and one other.
func withAnAlbum(t *testing.T) *screentest.Driver {
	t.Helper()
	p := onAnyPicture(t)
	dir := filepath.Join(t.TempDir(), "Rome")
	screentest.WritePicture(t, filepath.Join(dir, "IMG_20211225_100000.png"), 420, 300)
	screentest.WritePicture(t, filepath.Join(dir, "snow.png"), 430, 300)
	p.Drop(dir)
	p.GoHome()
	p.Disk.Loop.Settle()
	p.Wait(time.Second)
	return p
}

func TestARelaxedWinIsAPrintThatLeadsOnThroughItsAlbum(t *testing.T) {
	p := withAnAlbum(t)
	photo := p.Gallery.Daily(screentest.Christmas).Picture
	p.Restart(mode.Relaxed.Deal(p.Profile, game.Square(3), photo))
	p.AwaitArt()
	p.Wait(2 * time.Second)
	findAll(p)
	p.Expect("2021", "Rome", "1 of 2 solved", "Album")
	p.CheckLayout("the print of a photo")

	p.Click("again")
	p.Expect("snow", "Relaxed")
}

func TestADailyPhotoThatIsSwappedNeverComesBack(t *testing.T) {
	p := withAnAlbum(t)
	p.Click("daily")
	first := p.PlayScreen().Picture()
	p.Press(input.Down, input.Up, input.Up)
	moves := p.PlayScreen().Game.Moves()

	p.Click("pause", "not_this_one")
	if s := p.PlayScreen(); s.Picture() == first || s.Game.Moves() != moves || s.Game.Paused() {
		t.Fatalf("the game goes on with %s after %d moves", s.Picture(), s.Game.Moves())
	}
	p.Press("F5")
	if p.PlayScreen().Picture() == first {
		t.Error("a restart brings the photo back")
	}
}

func TestHomeShowsAnUnfinishedDailyPuzzleOnItsNewPhoto(t *testing.T) {
	p := withAnAlbum(t)
	p.Click("daily")
	p.Press(input.Down, input.Up, input.Up)
	p.GoHome()
	p.NextPage()
	swapped := thumbnailIn(p, "continue")

	p.Gallery.NotThisOne(screentest.Christmas)
	p.NextPage()
	if shown := thumbnailIn(p, "continue"); shown == swapped || shown != thumbnailIn(p, "daily") {
		t.Error("Continue does not show the day's new photo")
	}
}

// thumbnailIn waits for a control to show a picture, and returns it.
func thumbnailIn(p *screentest.Driver, id string) *image.RGBA {
	p.T.Helper()
	var shown *image.RGBA
	p.Await("the picture of "+id, func() bool {
		for _, m := range p.Page.Marks {
			if m.Kind == paint.Picture && p.Rect(id).Contains(m.Rect.Centre()) {
				shown = m.Image
			}
		}
		return shown != nil
	})
	return shown
}
