// Package help is the screen that explains the game and its keys.
package help

import (
	"runtime"

	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Screen says how to play, and lists the keys as they are bound.
type Screen struct {
	*screen.Env

	dataDir  string
	scroller widget.Scroller
}

// New makes the help screen.
func New(env *screen.Env) *Screen {
	return &Screen{Env: env, dataDir: env.Disk.Store.Dir()}
}

type helpTopic struct {
	icon        icon.Icon
	title, text string
}

const topicHeadHeight, keyHeight = 34, 33

func (s *Screen) View(p screen.Page) {
	_, body := screen.ViewHeader(p, p.Say("help.title"), 1120, s.Nav.Back)
	p.Primary = "back"
	topics := []helpTopic{
		{icon.Touch, p.Say("play.how_title"), p.Say("help.play")},
		{icon.Hint, p.Say("help.stuck_title"), p.Say("help.stuck")},
		{icon.Star, p.Say("help.scores_title"), p.Say("help.scores", scores.Printable(s.dataDir))},
		{icon.Gamepad, p.Say("help.gamepad_title"), p.Say("help.gamepad")},
	}
	keys, width := keyTable(p), body.W
	keysHeight := topicHeadHeight + float64(len(keys))*keyHeight + 2*theme.Pad
	if p.Wide() {
		width -= 320 + theme.Gap
	}
	heights, height := make([]float64, len(topics)), -theme.Gap
	for i, topic := range topics {
		heights[i] = topicHeadHeight + p.HeightOf(topic.text, theme.Body, width-2*theme.Pad) + 2*theme.Pad - 8
		height += heights[i] + theme.Gap
	}
	total := height + theme.Gap + keysHeight
	if p.Wide() {
		total = max(height, keysHeight, min(body.H, 760))
	}
	p.Scroll(body, "help", &s.scroller, total, func(r layout.Rect) {
		if p.Wide() {
			viewKeyTable(p, r.CutRight(320, theme.Gap), keys)
		} else {
			viewKeyTable(p, r.CutBottom(keysHeight, theme.Gap), keys)
		}
		extra := (r.H - height) / float64(len(topics))
		for i, topic := range topics {
			inside := p.Surface(r.CutTop(heights[i]+extra, theme.Gap)).Inset(0, extra/2)
			viewTopicHead(p, inside.CutTop(topicHeadHeight, 0), topic.icon, topic.title)
			p.Paragraph(inside, topic.text, theme.Body, p.Text, widget.Left)
		}
	})
}

func viewTopicHead(p screen.Page, r layout.Rect, symbol icon.Icon, title string) {
	p.Icon(r.CutLeft(24, theme.Gap), symbol, p.Link)
	p.Label(r, title, theme.Heading, p.Text, widget.Left)
}

func viewKeyTable(p screen.Page, r layout.Rect, keys [][2]string) {
	r = p.Surface(r)
	viewTopicHead(p, r.CutTop(topicHeadHeight, 6), icon.Keyboard, p.Say("settings.keys"))
	for i, row := range r.Split(1, len(keys), 5) {
		keycap := row.CutLeft(100, 12)
		p.Glass(keycap, 7, p.Raised)
		p.Label(keycap.Inset(4, 0), keys[i][0], theme.Caption, p.Text, widget.Centre)
		p.Label(row, keys[i][1], theme.Body, p.Text, widget.Left)
	}
}

// keyTable pairs each key with what it does.
func keyTable(p screen.Page) [][2]string {
	slides := p.KeyLabel(settings.SlideUp) + " " + p.KeyLabel(settings.SlideLeft) + " " + p.KeyLabel(settings.SlideDown) + " " + p.KeyLabel(settings.SlideRight)
	keys := [][2]string{{p.Say("help.arrows"), p.Say("help.slide")}, {slides, p.Say("help.slide")}}
	for _, b := range settings.Bindings {
		if _, slides := screen.SlideActions[b.Action]; !slides {
			keys = append(keys, [2]string{p.KeyLabel(b.Action), p.Say("action." + string(b.Action))})
		}
	}
	fullScreen := "F11"
	if runtime.GOOS == "darwin" {
		fullScreen = "Ctrl+Cmd+F"
	}
	return append(keys,
		[2]string{screen.Shortcut("C"), p.Say("copy.help")}, [2]string{screen.Shortcut("V"), p.Say("paste.help")},
		[2]string{screen.Shortcut("O"), p.Say("pictures.open_title")}, [2]string{fullScreen, p.Say("setting.full_screen")},
		[2]string{"Tab, Enter", p.Say("help.focus")}, [2]string{"Esc", p.Say("common.back")},
	)
}
