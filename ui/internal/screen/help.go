package screen

import (
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

// help says how to play, and lists the keys as they are bound.
type help struct {
	nav *navigator

	dataDir  string
	scroller widget.Scroller
}

func (s *help) view(p page) {
	const headingHeight, keyHeight = 32, 30
	_, body := viewHeader(p, p.Say("help.title"), 760, s.nav.back)
	p.Primary = "back"
	keys := keyTable(p)
	topics := [][2]string{
		{p.Say("play.how_title"), p.Say("help.play")},
		{p.Say("help.stuck_title"), p.Say("help.stuck")},
		{p.Say("scores.title"), p.Say("help.scores", scores.Printable(s.dataDir))},
		{p.Say("help.gamepad_title"), p.Say("help.gamepad")},
	}
	keysHeight := float64((len(keys)+1)/2) * keyHeight
	height := headingHeight + keysHeight
	for _, topic := range topics {
		height += headingHeight + p.HeightOf(topic[1], theme.Body, body.W) + theme.Pad
	}
	p.Scroll(body, "help", &s.scroller, height, func(r layout.Rect) {
		for _, topic := range topics {
			p.Label(r.CutTop(headingHeight, 0), topic[0], theme.Heading, p.Link, widget.Left)
			p.Paragraph(r.CutTop(p.HeightOf(topic[1], theme.Body, r.W), theme.Pad), topic[1], theme.Body, p.Text, widget.Left)
		}
		p.Label(r.CutTop(headingHeight, 0), p.Say("settings.keys"), theme.Heading, p.Link, widget.Left)
		for i, cell := range r.Split(2, (len(keys)+1)/2, 4)[:len(keys)] {
			keycap := cell.CutLeft(108, theme.Gap)
			p.Fill(keycap, 6, p.Raised)
			p.Label(keycap.Inset(4, 0), keys[i][0], theme.Caption, p.Text, widget.Centre)
			p.Label(cell, keys[i][1], theme.Body, p.Text, widget.Left)
		}
	})
}

// keyTable pairs each key with what it does.
func keyTable(p page) [][2]string {
	slides := p.keyLabel(settings.SlideUp) + " " + p.keyLabel(settings.SlideLeft) + " " + p.keyLabel(settings.SlideDown) + " " + p.keyLabel(settings.SlideRight)
	keys := [][2]string{{"↑ ← ↓ →", p.Say("help.slide")}, {slides, p.Say("help.slide")}}
	for _, b := range settings.Bindings {
		if _, slides := slideActions[b.Action]; !slides {
			keys = append(keys, [2]string{p.keyLabel(b.Action), p.Say("action." + string(b.Action))})
		}
	}
	return append(keys,
		[2]string{"Ctrl+O", p.Say("pictures.open_title")}, [2]string{"F11", p.Say("setting.full_screen")},
		[2]string{"Tab, Enter", p.Say("help.focus")}, [2]string{"Esc", p.Say("common.back")},
	)
}
