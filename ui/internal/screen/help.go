package screen

import (
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

// help says how to play, and lists the keys as they are bound.
type help struct {
	*App
	scroller widget.Scroller
}

func (s *help) handle(e input.Event) bool {
	way, isArrow := e.Arrow()
	if isArrow && e.Kind == input.KeyDown {
		s.page.ScrollBy(-input.Direction(way).Y)
	}
	return isArrow
}

func (s *help) view(p *widget.Page) {
	const headingHeight, keyHeight = 32, 30
	_, body := s.viewHeader(p, s.Say("help.title"), 760)
	p.Primary = "back"
	keys := s.keys()
	topics := [][2]string{
		{s.Say("play.how_title"), s.Say("help.play")},
		{s.Say("help.stuck_title"), s.Say("help.stuck")},
		{s.Say("scores.title"), s.Say("help.scores", scores.Printable(s.profile.Store.Dir()))},
		{s.Say("help.gamepad_title"), s.Say("help.gamepad")},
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
		p.Label(r.CutTop(headingHeight, 0), s.Say("settings.keys"), theme.Heading, p.Link, widget.Left)
		for i, cell := range r.Split(2, (len(keys)+1)/2, 4)[:len(keys)] {
			keycap := cell.CutLeft(108, theme.Gap)
			p.Fill(keycap, 6, p.Raised)
			p.Label(keycap.Inset(4, 0), keys[i][0], theme.Caption, p.Text, widget.Centre)
			p.Label(cell, keys[i][1], theme.Body, p.Text, widget.Left)
		}
	})
}

// keys pairs each key with what it does.
func (s *help) keys() [][2]string {
	slides := s.keyLabel(settings.SlideUp) + " " + s.keyLabel(settings.SlideLeft) + " " + s.keyLabel(settings.SlideDown) + " " + s.keyLabel(settings.SlideRight)
	keys := [][2]string{{"↑ ← ↓ →", s.Say("help.slide")}, {slides, s.Say("help.slide")}}
	for _, b := range settings.Bindings {
		if _, slides := slideActions[b.Action]; !slides {
			keys = append(keys, [2]string{s.keyLabel(b.Action), s.Say("action." + string(b.Action))})
		}
	}
	return append(keys,
		[2]string{"Ctrl+O", s.Say("pictures.open_title")}, [2]string{"F11", s.Say("setting.full_screen")},
		[2]string{"Tab, Enter", s.Say("help.focus")}, [2]string{"Esc", s.Say("common.back")},
	)
}
