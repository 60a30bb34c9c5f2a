package app_test

import (
	"image"
	"os"
	"testing"

	"slidepuzzle/assets/picture"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
	"slidepuzzle/ui/theme"
)

// Every later version must open this folder as version 1.0 left it. Add
// folders beside it; never change it.
func TestTheDataFolderOfVersion1Opens(t *testing.T) {
	dir := t.TempDir()
	screentest.Must(t, os.CopyFS(dir, os.DirFS("../../game/datadir/testdata/data-1.0")))
	p := screentest.Open(t, dir)
	if len(p.Notices.Waiting) != 0 || p.Profile.Player().Name() != "Zoë L" || p.Page.Palette != theme.Light {
		t.Fatalf("notices %v, settings %v", p.Notices.Waiting, p.Profile.Settings)
	}
	p.Press(input.Enter)
	p.AwaitText("card")
	p.Await("the picture", func() bool { return p.PlayScreen().Art.Image != nil })
	p.ExpectBoard("5 4 7/8 3 0/6 2 1", 3)
	p.Expect("0:04")
	if p.PlayScreen().Art.Frame != (picture.Frame{Turns: 1, Rect: image.Rect(0, 15, 60, 75)}) {
		t.Errorf("the frame is %v", p.PlayScreen().Art.Frame)
	}
	p.Press(input.Escape)
	p.Click("scores")
	p.Expect("Zoë L", "25 December 2026")
	p.Click("watch")
	p.AwaitText("0 of 26")
}

func TestTheDataFolderOfVersion1Point1Opens(t *testing.T) {
	dir := t.TempDir()
	screentest.Must(t, os.CopyFS(dir, os.DirFS("../../game/datadir/testdata/data-1.1")))
	p := screentest.Open(t, dir)
	player := p.Profile.Player()
	if player.Name() != "Mia" || !player.Young() || len(p.Profile.Players()) != 3 {
		t.Fatalf("%s is playing, one of %d", player.Name(), len(p.Profile.Players()))
	}
	p.Click("players")
	p.PassGate()
	p.Click("player:3a4732", "continue")
	p.ExpectBoard(screentest.FullDeal, 12)
	p.Press(input.Escape)
	p.Click("players", "player:zol-32a9c7")
	p.AwaitText("3.149")
	p.Expect("1 of 72")
	p.Click("pictures")
	p.AwaitText("Holiday 0 of 2 solved")
	p.Click("back", "scores", "all_games")
	p.Expect("Zoë L 26 Perfect 0:02.5", "Zoë L Practice")
	p.Click("again")
	p.Expect("You have met this deal before")
	if len(p.Notices.Waiting) != 0 {
		t.Errorf("the page says: %s", p.Text())
	}
}
