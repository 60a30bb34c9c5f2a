package app_test

import (
	"slices"
	"strings"
	"testing"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/screentest"
)

// offerUndos tells of a removal for each name, and returns the list that their undoing is noted in.
func offerUndos(p *screentest.Driver, names ...string) *[]string {
	var undone []string
	for _, name := range names {
		p.Notices.OfferUndo(screen.Line("settings.whose", name), func() { undone = append(undone, name) })
	}
	p.NextPage()
	return &undone
}

func TestRemovalsAreUndoneLatestFirstAndOnlyOnce(t *testing.T) {
	p := screentest.New(t)
	undone := offerUndos(p, "first", "second", "third")
	p.Expect("third", "Undo")
	p.CheckLayout("a notice with Undo")
	p.Click("notice:undo")
	p.Ctrl("Z", "Z", "Z")
	if !slices.Equal(*undone, []string{"third", "second", "first"}) || p.Page.Find("notice:undo") != nil {
		t.Errorf("undid %v, and the page says: %s", *undone, p.Text())
	}
}

func TestCtrlZUndoesNoRemovalInAGameOrForAnotherPlayer(t *testing.T) {
	p := screentest.New(t)
	undone := offerUndos(p, "before a game")
	p.StartBoard(screentest.FullDeal)
	p.Slide("D")
	p.Ctrl("Z")
	p.ExpectBoard(screentest.FullDeal, 2)

	p.GoHome()
	undoneLater := offerUndos(p, "before a child")
	p.BecomeYoung("Mia")
	p.Ctrl("Z")
	if len(*undone)+len(*undoneLater) > 0 {
		t.Errorf("undid %v and %v", *undone, *undoneLater)
	}
}

func TestANoticeStaysWhileTheFocusIsOnIt(t *testing.T) {
	p := screentest.New(t)
	offerUndos(p, "slowly")
	p.Handle(input.Event{Kind: input.FocusNode, Target: "notice:undo"})
	p.Wait(2 * screen.NoticeTime)
	p.Expect("slowly")

	p.Handle(input.Event{Kind: input.FocusNode, Target: "play"})
	p.Wait(screen.NoticeTime)
	if strings.Contains(p.Text(), "slowly") {
		t.Error("the notice never goes")
	}
}
