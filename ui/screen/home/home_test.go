package home_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/ui/app"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/leaderboard"
	"slidepuzzle/ui/screen/screentest"
	"slidepuzzle/ui/theme"
)

// withUnfinishedGame is at home, with a 3x3 of the dog well under way.
func withUnfinishedGame(t *testing.T) *screentest.Driver {
	t.Helper()
	p := screentest.Playing(t, screentest.FullDeal)
	p.Slide(screentest.RoundTrip)
	p.Wait(7 * time.Second)
	return p.Reopen()
}

func TestAPictureAndASizeLeadToALineOnTheLeaderboard(t *testing.T) {
	p := screentest.New(t)
	p.Click("picture:koi", "4x4", "3x3", "play")
	p.AwaitArt()
	p.Wait(2 * time.Second)
	p.Solve()

	won := p.Stored()
	if len(won) != 1 || won[0].Picture != "koi" || won[0].Size != game.Square(3) || !won[0].Ranked() {
		t.Fatalf("stored %+v", won)
	}
	p = p.Reopen()
	p.Click("scores")
	if !app.IsOpen[*leaderboard.Screen](p.App) {
		t.Fatalf("the leaderboard is not open: %s", p.Text())
	}
	p.Expect(p.Language.Number(won[0].Moves), scores.Stopwatch(won[0].Time))
}

func TestAFirstStartIsOneKeyFromAClassicGame(t *testing.T) {
	p := screentest.New(t)
	if p.Router.Focused() != "play" || strings.Contains(p.Text(), "0.000") {
		t.Errorf("the focus is on %s, and the page says: %s", p.Router.Focused(), p.Text())
	}
	p.CheckLayout("home")
	p.Press(input.Enter)
	if name := p.Games.Current().Mode().Saving().Name; name != mode.ClassicName {
		t.Errorf("the game is %s", name)
	}
}

func TestTheBrightButtonPlaysWhatIsChosenAndContinueTheOldGame(t *testing.T) {
	p := withUnfinishedGame(t)
	p.Expect("Continue", "3 × 3 · 0:07")
	if p.Router.Focused() != "continue" {
		t.Errorf("the focus is on %s", p.Router.Focused())
	}
	p.CheckLayout("home with a game to continue")

	p.Click("picture:koi", "4x4", "play")
	setup := p.Games.Current().Setup()
	if setup.Picture != "koi" || setup.Board.Size() != game.Square(4) {
		t.Errorf("Play began %+v", setup)
	}
	p = p.Reopen()
	p.Click("continue")
	p.ExpectBoard(screentest.FullDeal, 12)
}

func TestEachPlayerKeepsTheirOwnStyle(t *testing.T) {
	p := screentest.New(t)
	first := p.Profile.Player()
	p.Games.SwitchPlayer(p.Profile.Enrol("Ada"))
	p.Flush()
	p.Click("style:1")
	p = p.Reopen()
	p.Expect("8 tiles")
	p.Click("play")
	if name := p.Games.Current().Mode().Saving().Name; name != mode.RelaxedName {
		t.Errorf("Ada's game is %s", name)
	}

	p.GoHome()
	p.Games.SwitchPlayer(p.Profile.WithID(first.ID))
	if style := settings.Style.In(p.Profile.Settings); style != settings.Classic {
		t.Errorf("the first player's style is %s", style)
	}
}

func TestHomeShowsWhatIsChosenUnderCustom(t *testing.T) {
	p := screentest.New(t)
	p.Click("custom", "columns:more", "random_gap", "gentle_shuffle")
	p.CheckLayout("custom")
	p.Click("cancel")
	p.Expect("4 × 3 · Random gap · Gentle shuffle")
	p.CheckLayout("home with custom choices")

	p.Click("play")
	setup := p.Games.Current().Setup()
	if setup.Board.Size() != (game.Size{Cols: 4, Rows: 3}) || !setup.Practice {
		t.Errorf("Play began %+v", setup)
	}
}

func TestATypedBoardIsPlayedOrRefusedWithItsCause(t *testing.T) {
	p := screentest.New(t)
	p.Click("custom")
	p.Retype("typed", "2 1 3/4 5 6/7 8 0")
	p.Press(input.Enter)
	p.Expect("cannot be solved")
	p.CheckLayout("custom with a refusal")

	p.Wait(time.Second)
	p.Retype("typed", screentest.TwoAway)
	p.Press(input.Enter)
	p.ExpectBoard(screentest.TwoAway, 0)
}

func TestWhatWasSetInEarlierVersionsCarriesOver(t *testing.T) {
	dir := t.TempDir()
	const chosen = "size = 5x5\npicture = reef\nrandom_gap = yes\ngentle_shuffle = yes\ntheme = light\n"
	screentest.Must(t, os.CopyFS(dir, os.DirFS("../../../game/datadir/testdata/data-1.0")))
	screentest.WriteFile(t, filepath.Join(dir, "settings.txt"), chosen)

	p := screentest.Open(t, dir)
	p.Expect("Random gap · Gentle shuffle", "Continue")
	for _, id := range []string{"5x5", "picture:reef", "style:0"} {
		if control := p.Page.Find(id); control == nil || !control.Chosen {
			t.Errorf("%s is not chosen", id)
		}
	}

	p.Games.SwitchPlayer(p.Profile.Enrol("Ada"))
	if p.NextPage().Palette != theme.Light {
		t.Error("the theme that the household shared has not reached another player")
	}
}

func TestAYoungPlayerEarnsAStickerAndCanPlayRelaxed(t *testing.T) {
	p := screentest.New(t)
	p.BecomeYoung("Mia")
	hasSticker := func(picture string) bool { return p.Page.Find("picture:"+picture).Value != "" }

	p.Click("picture:koi")
	p.Win()
	p = p.Reopen()
	if !hasSticker("koi") || hasSticker("dog") {
		t.Errorf("koi has a sticker: %v; the dog: %v", hasSticker("koi"), hasSticker("dog"))
	}
	p.CheckLayout("a young player's home")

	p.Click("style:1", "picture:dog")
	if help := p.Games.Current().Display().Help; help != mode.Carrying {
		t.Errorf("the help is of kind %d", help)
	}
}

func TestAShelvedGameIsRemovedAtOnceAndComesBackWhole(t *testing.T) {
	p := withUnfinishedGame(t)
	id := p.Games.Unfinished()[0].ID
	p.Click("shelf")
	p.CheckLayout("the shelf")

	p.Click("remove:" + id)
	p.Expect("Nothing is waiting", "The game is in the bin.")
	p.CheckLayout("the empty shelf")
	p.Click("notice:undo")
	p.Await("the game", func() bool { return len(p.Games.Unfinished()) == 1 })

	p.Router.Focus(p.Page, "game:"+id)
	p.Press(input.Delete)
	p.Wait(time.Minute)
	p.Expect("Nothing is waiting")
	p.Ctrl("Z")
	p.Await("the game", func() bool { return len(p.Games.Unfinished()) == 1 })
	p.Click("game:" + id)
	p.ExpectBoard(screentest.FullDeal, 12)
}
