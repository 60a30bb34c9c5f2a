package pictures_test

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen/screentest"
)

// zoomIntoCorner makes the frame as small as it can be, and drags it to the top left.
func zoomIntoCorner(p *screentest.Driver) {
	middle := p.Rect("frame").Centre()
	p.Handle(input.Event{Kind: input.Wheel, At: middle, Scroll: 99})
	p.Pointer(input.PointerDown, middle)
	p.Pointer(input.PointerUp, layout.Point{X: -5000, Y: -5000})
}

func playedFrame(p *screentest.Driver) picture.Frame {
	p.T.Helper()
	p.AwaitArt()
	return p.PlayScreen().Art.Frame
}

func TestAWholePictureKeepsItsShapeAndSurvivesItsOriginal(t *testing.T) {
	p := screentest.New(t)
	original := writePicture(t, "我的 照片.PNG", 273, 300)
	p.Drop(original)
	reframe(p)
	p.CheckLayout("framing")
	p.Click("turn")
	settle(p)
	p.Click("accept")
	p.AwaitArt()
	p.Slide("DURL") // two of these at least can be made
	screentest.Must(t, os.Remove(original))

	p = p.Reopen()
	p.Press(input.Enter)
	p.AwaitArt()
	area := p.Rect(board.ID)
	if math.Abs(area.W/area.H-300.0/273) > 0.01 || p.PlayScreen().Art.Image == nil {
		t.Errorf("the board is %v", area)
	}

	p.Shut()
	screentest.Must(t, os.RemoveAll(filepath.Join(p.Dir, "pictures")))
	p = screentest.Open(t, p.Dir)
	p.Press(input.Enter)
	p.AwaitText("goes on with numbers")
}

func TestALongPictureIsFramedWhereItsDetailIs(t *testing.T) {
	p := screentest.New(t)
	p.Drop(writePicture(t, "tall.png", 400, 1300))
	awaitFraming(p)
	p.CheckLayout("framing a very long picture")
	p.Press(input.Enter)
	frame := playedFrame(p).Rect
	if frame.Size() != image.Pt(400, 600) || frame.Min.Y < 600 {
		t.Errorf("the detail is in the lowest third, but the frame is %v", frame)
	}
}

func TestAFrameIsZoomedMovedTurnedAndKeptWhenItsFileIsOpenedAgain(t *testing.T) {
	p := screentest.New(t)
	path := writePicture(t, "a.png", 480, 400)
	p.Drop(path)
	reframe(p)
	zoomIntoCorner(p)
	p.Click("turn")
	settle(p)
	p.Click("accept")

	p = p.Reopen()
	p.Drop(path)
	want := picture.Frame{Turns: 1, Rect: image.Rect(300, 0, 400, 100)}
	if playedFrame(p) != want {
		t.Errorf("the frame is %v", playedFrame(p))
	}
}

func TestLookAlikeTilesCarryNumbers(t *testing.T) {
	p := screentest.New(t)
	p.Profile.Set(settings.Numbers.To(false))
	p.Launch(session.Request{}, writePicture(t, "wall.png", 600, 600))
	p.AwaitText("look alike")
	numbers := p.NumbersOnBoard()
	for _, blank := range "123456" {
		if !strings.ContainsRune(numbers, blank) {
			t.Errorf("tile %c is blank, but the numbers shown are %s", blank, numbers)
		}
	}
	p.Press("N")
	if strings.Contains(p.Text(), "look alike") {
		t.Error("look-alikes are explained though every tile has its number")
	}
}

func TestLookAlikeNumbersThatAreOffComeBackWhenTheBoardOnlyLooksFinished(t *testing.T) {
	p := screentest.New(t)
	p.Profile.Set(settings.Numbers.To(false))
	p.Profile.Set(settings.LookAlikes.To(false))
	p.Drop(writePicture(t, "wall.png", 600, 600))
	p.StartBoard("2 3 1/4 5 6/7 0 8")
	if p.NumbersOnBoard() != "" {
		t.Fatalf("the numbers %s are shown", p.NumbersOnBoard())
	}
	p.Slide("LD") // it looks finished, and then the player starts to mend it
	p.Wait(time.Second)
	if p.NumbersOnBoard() != "231456" {
		t.Errorf("the numbers shown are %q", p.NumbersOnBoard())
	}
}
