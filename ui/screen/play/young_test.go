package play_test

import (
	"slices"
	"testing"
	"time"

	"slidepuzzle/game/settings"
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
)

// youngPlaying starts a young player's first game in a style.
func youngPlaying(t *testing.T, style string) *screentest.Driver {
	t.Helper()
	p := screentest.New(t)
	p.Profile.Describe(p.Profile.Player(), 0, true)
	p.Profile.Set(settings.Style.To(style))
	p.Flush()
	p.Click("play")
	p.AwaitArt()
	p.Wait(2 * time.Second)
	return p
}

func finish(p *screentest.Driver, style string) {
	p.T.Helper()
	if style == settings.Relaxed {
		findAll(p)
		return
	}
	p.Solve()
	p.Wait(time.Minute)
}

func expectClosedWorld(p *screentest.Driver) {
	p.T.Helper()
	allowed := []string{"board", "reference", "undo", "hint", "peek", "resume", "again", "menu"}
	for _, control := range p.Page.Controls {
		if control.Role != access.Tile && !slices.Contains(allowed, control.ID) {
			p.T.Errorf("a young player is offered %q", control.ID)
		}
	}

	front := p.Front()
	p.Press(input.Help)
	p.Ctrl("O")
	p.Ctrl("V")
	if p.Front() != front || p.Text() != "" {
		p.T.Errorf("the page says: %s", p.Text())
	}
}

func TestAYoungPlayersGameHasNoWordsAndEndsWithASticker(t *testing.T) {
	for _, style := range []string{settings.Classic, settings.Relaxed} {
		p := youngPlaying(t, style)
		expectClosedWorld(p)
		p.CheckLayout("a young player's game")
		p.Press("P")
		expectClosedWorld(p)
		p.Click("resume")
		p.Wait(time.Second)

		finish(p, style)
		expectClosedWorld(p)
		p.CheckLayout("a young player's win")
		isSticker := func(node access.Node) bool { return node.Name == "A sticker for you" }
		if !slices.ContainsFunc(p.Page.Tree().Nodes, isSticker) {
			t.Errorf("%s: there is no sticker", style)
		}
	}
}
