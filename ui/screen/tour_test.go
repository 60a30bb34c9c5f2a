package screen

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/method"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/theme"
)

// tour visits every screen and dialog.
func tour(p *driver, visit func(name string)) {
	step := func(name string, ids ...string) {
		p.t.Helper()
		p.resizeWindow(1040, 720)
		p.click(ids...)
		p.wait(time.Second) // the screen has eased in, and no click is half of a double one
		p.pointer(input.PointerMove, layout.Point{})
		visit(name)
		p.resizeWindow(1040, 720)
	}
	p.profile.Set(settings.Folder.To(filepath.Dir(writePicture(p.t, filepath.Join(p.t.TempDir(), "a.png"), 90, 60))))
	step("home")
	step("custom", "custom")
	step("help", "cancel", "help")
	step("empty leaderboard", "back", "scores")
	p.click("back", "settings")
	for i := range optionPages {
		step("settings", fmt.Sprint("page:", i))
	}
	step("gallery", "back", "pictures")
	p.click("open")
	p.awaitText("a.png")
	step("browser")
	step("ticked files", "tick:a.png")
	p.click("untick", "file:a.png")
	p.awaitPlay()
	p.frame()
	step("framing")
	p.drop(writeAlbum(p.t))
	p.awaitBatches()
	p.openAlbum()
	step("album")
	step("renaming", "rename")
	step("removing an album", "cancel", "remove")
	step("gallery with an album", "no", "back")
	p.click("surprise")
	p.awaitArt()
	step("surprise")
	step("calendar", "pause", "menu", "picture:dog", "calendar")
	step("journey", "back", "journey")
	for _, chapter := range journey.Chapters() {
		step("idea", fmt.Sprint("chapter:", chapter.Number), "idea")
		p.await("the demo", func() bool { return p.top().(*idea).demo != nil })
		step("idea with advice")
		step("test level", "back", "level:"+chapter.Levels[8].ID)
		step("level with help at hand", "pause", "menu", fmt.Sprint("chapter:", chapter.Number), "level:"+chapter.Levels[3].ID)
		p.keys(input.Escape)
	}
	p.click("chapter:4", "level:4-2")
	for level := p.play().game; !level.Won(); {
		hint, _ := level.Hint()
		step("guided level")
		p.keys(arrowKeys[hint.Move])
	}
	p.wait(time.Minute)
	step("level done")
	step("journey under way", "menu")
	p.click("back")
	p.launch(game.NewDealer(1).Shuffle(game.Square(10), 99).String())
	step("10x10")
	step("board text", "pause", "share")
	p.launch(otherDeal)
	p.slide("DLUR DLUR DLUR")
	step("playing")
	step("hint", "hint")
	step("demo", "show_step")
	step("paused", "pause")
	step("continue", "menu")
	step("shelf", "shelf")
	p.launch(fullDeal)
	p.byHand(roundTrip + shortestWay)
	p.wait(time.Minute)
	step("win")
	step("send", "send")
	p.draft.folder = p.t.TempDir()
	writeFile(p.t, filepath.Join(p.draft.folder, p.language.Say("send.file")+".html"), "another gift")
	p.click("size:4", "message")
	p.Handle(input.Event{Kind: input.Typed, Text: "Happy birthday!"})
	p.saveGift("save")
	step("saving a gift")
	p.saveGift("ok")
	step("replacing a gift")
	p.saveGift("replace")
	step("gift saved")
	step("review", "ok", "back", "review")
	p.click("view:1")
	p.await("the review", func() bool { return len(p.top().(*replay).verdicts) == 38 })
	step("shortest way")
	step("practice", "back", "same_deal")
	p.slide(shortestWay)
	p.wait(time.Minute)
	step("practice win")
	step("leaderboard", "menu", "scores")
	step("removing", "remove")
	step("race", "no", "race")
	p.byHand(shortestWay)
	p.wait(time.Minute)
	step("race won")
	step("speed", "menu", "speed")
	for range 2 {
		p.byHand(game.FormatMoves(method.Solve(p.games.Current().Board(), method.Goal{})))
		p.disk.Loop.Settle()
		for panel := range 3 {
			p.top().(*speedScreen).panel = panel
			step("speed results")
		}
		p.keys(input.Space)
	}
	step("marathon", "event:2", "hover")
	step("players", "back", "players")
	step("new player", "add")
	p.click("name")
	p.Handle(input.Event{Kind: input.Typed, Text: "Mia"})
	step("young home", "young", "ok")
	step("young play", "play")
	p.followHints()
	p.wait(time.Minute)
	step("young win")
	step("young players", "menu", "players")
	step("household's daily", "player:first", "scores", "today:0")
}

func (p *driver) resizeWindow(width, height float64) {
	zoom := layout.Zoom(width, height)
	p.Resize(layout.Point{X: width / zoom, Y: height / zoom}, zoom)
	p.NextPage()
}

func TestEveryScreenFitsEveryWindowInBothLanguages(t *testing.T) {
	if testing.Short() {
		t.Skip(`it is left to "make full-test"`)
	}
	for _, language := range []string{"en", "zh"} {
		p := newPlayer(t)
		p.profile.Set(settings.Language.To(language))
		p.NextPage()
		p.disk.Loop.Settle()
		p.NextPage()
		if language == "zh" && p.language == words.English() && os.Getenv("SLIDEPUZZLE_FULL_TEST") == "" {
			t.Skip("there is no font for Chinese")
		} else if language == "zh" {
			p.expect("滑块拼图")
		}
		tour(p, func(name string) {
			for _, size := range [][2]float64{{480, 480}, {480, 900}, {650, 480}, {700, 660}, {1040, 720}, {1350, 672}, {1080, 1920}, {3840, 2160}} {
				p.resizeWindow(size[0], size[1])
				for _, fault := range p.layoutFaults() {
					t.Errorf("%s, %s, %v: %s", language, name, size, fault)
				}
			}
		})
	}
}

func (p *driver) layoutFaults() (faults []string) {
	page := p.page
	if page.Shortened != nil || strings.Contains(p.text(), "⟦") {
		faults = append(faults, fmt.Sprintf("cut or missing: %q in %s", page.Shortened, p.text()))
	}
	var texts []paint.Mark
	for _, m := range page.Marks {
		if m.Kind == paint.Fill && m.Rect == page.Bounds {
			texts = nil // a dialog covers them
		}
		if m.Kind != paint.Text {
			continue
		}
		ink := m.Rect.Inset(0, m.Rect.H*0.2).Intersect(m.Clip)
		if m.Clip == page.Bounds && ink.W*ink.H < m.Rect.W*m.Rect.H*0.59 {
			faults = append(faults, m.Text+" is off the page")
		}
		for _, other := range texts {
			if !other.Rect.Intersect(ink).Empty() {
				faults = append(faults, m.Text+" overlaps "+other.Text)
			}
		}
		m.Rect = ink
		texts = append(texts, m)
	}
	return faults
}

func TestEveryControlCanBeReachedByKeyboard(t *testing.T) {
	p := newPlayer(t)
	tour(p, func(name string) {
		reached := map[string]bool{}
		for range len(p.page.Controls) + 1 {
			p.keys(input.Tab)
			c := p.page.Find(p.router.Focused())
			reached[c.ID], reached["group "+c.Group] = true, true
			if p.page.Caret.Empty() && !p.hasFocusRing(c.Rect) {
				t.Errorf("%s: the focus on %s does not show", name, c.ID)
			}
		}
		for _, c := range p.page.Controls {
			if !c.PointerOnly && !reached[c.ID] && (c.Group == "" || !reached["group "+c.Group]) {
				t.Errorf("%s: Tab never reaches %s", name, c.ID)
			}
		}
	})
}

func (p *driver) hasFocusRing(around layout.Rect) bool {
	for _, m := range p.page.Marks {
		if m.Kind == paint.Outline && (m.Color == p.page.Text || m.Color == theme.Dark.Text) && m.Thickness == 2 && around.Contains(m.Rect.Centre()) {
			return true
		}
	}
	return false
}

func TestArrowsAndGamepadButtonsWorkTheMenus(t *testing.T) {
	p := newPlayer(t)
	p.keys(input.Up, input.Right, input.Up, input.Up, input.Up, input.Up, input.Up, input.Right, input.Right, input.Right, input.Left, input.Enter)
	p.expect("Hover to slide")
	p.keys(input.Down, input.Enter, input.Escape)
	if p.profile.On(settings.Numbers) || p.router.Focused() != "settings" {
		t.Fatalf("settings %v, with the focus on %s", p.profile.Settings, p.router.Focused())
	}
	p.launch(fullDeal)
	p.Handle(input.Event{Kind: input.KeyDown, Action: string(settings.Hint)})
	p.expect("Bring 1 to its place")
}
