package home_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slidepuzzle/game/settings"
	"slidepuzzle/ui/screen/screentest"
)

// withAlbumOfOne is at home, with an album that follows a folder of one photo.
func withAlbumOfOne(t *testing.T, fileName string) (p *screentest.Driver, folder, photo string) {
	t.Helper()
	p = screentest.New(t)
	folder = filepath.Join(t.TempDir(), "Rome")
	screentest.WritePicture(t, filepath.Join(folder, fileName), 1200, 900)
	p.Drop(folder)
	p.Disk.Loop.Settle()
	p = p.Reopen()
	p.Disk.Loop.Settle()
	p.AwaitText("Rome")
	return p, folder, p.Gallery.Albums()[0].Pictures[0]
}

func TestOwnPhotosComeFirstAndOneIsTheDailyPuzzle(t *testing.T) {
	p, _, photo := withAlbumOfOne(t, "arch.png")
	if p.Rect("picture:"+photo).X >= p.Rect("picture:dog").X {
		t.Error("the photo does not come first")
	}
	p.CheckLayout("home with an album")
	p.Click("daily")
	if setup := p.Games.Current().Setup(); setup.Picture != photo || setup.Daily == "" {
		t.Errorf("the daily puzzle is %+v", setup)
	}
}

func TestADailyPhotoFromThisDaySaysHowLongAgoThatWas(t *testing.T) {
	p, _, _ := withAlbumOfOne(t, "IMG_20211225_101500.png")
	p.AwaitText("On this day, 5 years ago")
	p.CheckLayout("home with a photo of this day")

	p.Click("daily")
	p.Win()
	p.GoHome()
	p.Flush()
	if strings.Contains(p.Text(), "On this day") {
		t.Errorf("the streak has not taken its place: %s", p.Text())
	}
}

func TestTheUsualPictureStandsInWhileTheChosenOneIsUnplugged(t *testing.T) {
	p, folder, photo := withAlbumOfOne(t, "arch.png")
	p.Profile.Set(settings.Picture.To(photo))
	p.Shut()
	screentest.Must(t, os.Rename(folder, folder+" unplugged"))
	p = screentest.Open(t, p.Dir)
	p.AwaitText("not plugged in")
	p.Click("notice")

	for _, clicks := range [][]string{{"play"}, {"custom", "ok"}} {
		p.Click(clicks...)
		if picture := p.Games.Current().Setup().Picture; picture != settings.Picture.Default {
			t.Errorf("%v plays %s", clicks, picture)
		}
		p.GoHome()
		p.Flush()
	}
	if len(p.Notices.Waiting) > 0 {
		t.Errorf("it is said again: %s", p.Text())
	}

	screentest.Must(t, os.Rename(folder+" unplugged", folder))
	p.Disk.Loop.Settle() // no look is started while another is under way
	p.Gallery.LookAgain()
	p.Await("the photo to be chosen again", func() bool {
		card := p.Page.Find("picture:" + photo)
		return card != nil && card.Chosen
	})
}
