package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/method"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen/journeymap"
	"slidepuzzle/ui/screen/preferences"
	"slidepuzzle/ui/screen/replay"
	"slidepuzzle/ui/screen/screentest"
	"slidepuzzle/ui/screen/speed"
)

// tour visits every screen and dialog.
func tour(p *screentest.Driver, visit func(name string)) {
	step := func(name string, ids ...string) {
		p.T.Helper()
		p.ResizeWindow(1040, 720)
		p.Click(ids...)
		p.Wait(time.Second) // the screen has eased in, and no click is half of a double one
		p.Pointer(input.PointerMove, layout.Point{})
		visit(name)
		p.ResizeWindow(1040, 720)
	}
	p.Profile.Set(settings.Folder.To(filepath.Dir(screentest.WritePicture(p.T, filepath.Join(p.T.TempDir(), "a.png"), 90, 60))))
	step("home")
	step("custom", "custom")
	step("help", "cancel", "help")
	step("empty leaderboard", "back", "scores")
	p.Click("back", "settings")
	for i := range preferences.OptionPages {
		step("settings", fmt.Sprint("page:", i))
	}
	step("gallery", "back", "pictures")
	p.Click("open")
	p.AwaitText("a.png")
	step("browser")
	step("ticked files", "tick:a.png")
	p.Click("untick", "file:a.png")
	p.AwaitPlay()
	p.Frame()
	step("framing")
	p.Drop(screentest.WriteAlbum(p.T))
	p.AwaitBatches()
	p.OpenAlbum()
	step("album")
	step("renaming", "rename")
	step("removing an album", "cancel", "remove")
	step("gallery with an album", "no", "back")
	p.Click("surprise")
	p.AwaitArt()
	step("surprise")
	step("calendar", "pause", "menu", "picture:dog", "calendar")
	step("journey", "back", "journey")
	for _, chapter := range journey.Chapters() {
		step("idea", fmt.Sprint("chapter:", chapter.Number), "idea")
		p.Await("the demo", func() bool { return p.Top().(*journeymap.Idea).Demo != nil })
		step("idea with advice")
		step("test level", "back", "level:"+chapter.Levels[8].ID)
		step("level with help at hand", "pause", "menu", fmt.Sprint("chapter:", chapter.Number), "level:"+chapter.Levels[3].ID)
		p.Press(input.Escape)
	}
	p.Click("chapter:4", "level:4-2")
	for level := p.PlayScreen().Game; !level.Won(); {
		hint, _ := level.Hint()
		step("guided level")
		p.Press(screentest.ArrowKeys[hint.Move])
	}
	p.Wait(time.Minute)
	step("level done")
	step("journey under way", "menu")
	p.Click("back")
	p.StartBoard(game.NewDealer(1).Shuffle(game.Square(10), 99).String())
	step("10x10")
	step("board text", "pause", "share")
	p.StartBoard(otherDeal)
	p.Slide("DLUR DLUR DLUR")
	step("playing")
	step("hint", "hint")
	step("demo", "show_step")
	step("paused", "pause")
	step("continue", "menu")
	step("shelf", "shelf")
	p.StartBoard(screentest.FullDeal)
	p.ByHand(screentest.RoundTrip + screentest.ShortestWay)
	p.Wait(time.Minute)
	step("win")
	step("send", "send")
	p.Draft.Folder = p.T.TempDir()
	screentest.WriteFile(p.T, filepath.Join(p.Draft.Folder, p.Language.Say("send.file")+".html"), "another gift")
	p.Click("size:4", "message")
	p.Handle(input.Event{Kind: input.Typed, Text: "Happy birthday!"})
	p.SaveGift("save")
	step("saving a gift")
	p.SaveGift("ok")
	step("replacing a gift")
	p.SaveGift("replace")
	step("gift saved")
	step("review", "ok", "back", "review")
	p.Click("view:1")
	p.Await("the review", func() bool { return len(p.Top().(*replay.Screen).Verdicts) == 38 })
	step("shortest way")
	step("practice", "back", "same_deal")
	p.Slide(screentest.ShortestWay)
	p.Wait(time.Minute)
	step("practice win")
	step("leaderboard", "menu", "scores")
	step("removing", "remove")
	step("race", "no", "race")
	p.ByHand(screentest.ShortestWay)
	p.Wait(time.Minute)
	step("race won")
	step("speed", "menu", "speed")
	for range 2 {
		p.ByHand(game.FormatMoves(method.Solve(p.Games.Current().Board(), method.Goal{})))
		p.Disk.Loop.Settle()
		for panel := range 3 {
			p.Top().(*speed.Screen).Panel = panel
			step("speed results")
		}
		p.Press(input.Space)
	}
	step("marathon", "event:2", "hover")
	step("players", "back", "players")
	step("new player", "add")
	p.Click("name")
	p.Handle(input.Event{Kind: input.Typed, Text: "Mia"})
	step("young home", "young", "ok")
	step("young play", "play")
	p.FollowHints()
	p.Wait(time.Minute)
	step("young win")
	step("young players", "menu", "players")
	step("household's daily", "player:first", "scores", "today:0")
}

func TestEveryScreenFitsEveryWindowInBothLanguages(t *testing.T) {
	if testing.Short() {
		t.Skip(`it is left to "make full-test"`)
	}
	for _, language := range []string{"en", "zh"} {
		p := screentest.New(t)
		p.Profile.Set(settings.Language.To(language))
		p.NextPage()
		p.Disk.Loop.Settle()
		p.NextPage()
		if language == "zh" && p.Language == words.English() && os.Getenv("SLIDEPUZZLE_FULL_TEST") == "" {
			t.Skip("there is no font for Chinese")
		} else if language == "zh" {
			p.Expect("滑块拼图")
		}
		tour(p, func(name string) {
			for _, size := range [][2]float64{{480, 480}, {480, 900}, {650, 480}, {700, 660}, {1040, 720}, {1350, 672}, {1080, 1920}, {3840, 2160}} {
				p.ResizeWindow(size[0], size[1])
				for _, fault := range p.LayoutFaults() {
					t.Errorf("%s, %s, %v: %s", language, name, size, fault)
				}
			}
		})
	}
}

func TestEveryControlCanBeReachedByKeyboard(t *testing.T) {
	p := screentest.New(t)
	tour(p, func(name string) {
		reached := map[string]bool{}
		for range len(p.Page.Controls) + 1 {
			p.Press(input.Tab)
			c := p.Page.Find(p.Router.Focused())
			reached[c.ID], reached["group "+c.Group] = true, true
			if p.Page.Caret.Empty() && !p.HasFocusRing(c.Rect) {
				t.Errorf("%s: the focus on %s does not show", name, c.ID)
			}
		}
		for _, c := range p.Page.Controls {
			if !c.PointerOnly && !reached[c.ID] && (c.Group == "" || !reached["group "+c.Group]) {
				t.Errorf("%s: Tab never reaches %s", name, c.ID)
			}
		}
	})
}

func TestArrowsAndGamepadButtonsWorkTheMenus(t *testing.T) {
	p := screentest.New(t)
	p.Press(input.Up, input.Right, input.Up, input.Up, input.Up, input.Up, input.Up, input.Right, input.Right, input.Right, input.Left, input.Enter)
	p.Expect("Hover to slide")
	p.Press(input.Down, input.Enter, input.Escape)
	if p.Profile.On(settings.Numbers) || p.Router.Focused() != "settings" {
		t.Fatalf("settings %v, with the focus on %s", p.Profile.Settings, p.Router.Focused())
	}
	p.StartBoard(screentest.FullDeal)
	p.Handle(input.Event{Kind: input.KeyDown, Action: string(settings.Hint)})
	p.Expect("Bring 1 to its place")
}
