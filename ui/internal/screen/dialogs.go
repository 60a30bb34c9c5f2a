package screen

import (
	"strconv"
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/ui/internal/core/controller"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

const dialogWidth = 420.0 // inside its margins

// viewDialog draws a titled box, and returns room of a height for its body and room for its buttons.
func viewDialog(p *widget.Page, title string, height float64) (body, buttons layout.Rect) {
	const pad, titleHeight = 22, 34
	box := p.Bounds.Inset(12, 12).Middle(dialogWidth+2*pad, height+titleHeight+theme.ButtonHeight+2*theme.Pad+2*pad)
	p.Fill(box, theme.Radius+6, p.Panel)
	p.Outline(box, theme.Radius+6, 1, p.Hovered)
	body = box.Inset(pad, pad)
	p.Label(body.CutTop(titleHeight, 8), title, theme.Title, p.Text, widget.Left)
	return body, body.CutBottom(theme.ButtonHeight, 2*theme.Pad-8)
}

// confirm asks before something is thrown away.
type confirm struct {
	*App
	noKeys
	title, text, yes, no string
	yesIsPrimary         bool
	then                 func()
}

func (s *confirm) view(p *widget.Page) {
	body, buttons := viewDialog(p, s.title, p.HeightOf(s.text, theme.Body, dialogWidth))
	p.Paragraph(body, s.text, theme.Body, p.Muted, widget.Left)
	no := widget.Button{ID: "no", Label: s.no, Look: widget.Primary, Press: s.back}
	yes := widget.Button{ID: "yes", Label: s.yes, Press: func() {
		s.back()
		s.then()
	}}
	if s.yesIsPrimary {
		no.Look, yes.Look = yes.Look, no.Look
	}
	p.Buttons(buttons, 2, theme.Gap, no, yes)
}

func (a *App) askToRemove(title, text string, remove func()) {
	a.ask(&confirm{App: a, title: title, text: text, yes: a.Say("common.remove"), no: a.Say("common.keep"), then: remove})
}

// share shows a deal as text, for a friend to type in.
type share struct {
	*App
	noKeys
	board game.Board
}

func (a *App) shareButton(board game.Board) widget.Button {
	return widget.Button{ID: "share", Label: a.Say("share.button"), Press: func() { a.ask(&share{App: a, board: board}) }}
}

func (s *share) view(p *widget.Page) {
	text, how := strings.ReplaceAll(s.board.String(), "/", "  /  "), s.Say("share.how")
	if p.Ruler.Width(text, theme.Heading) > dialogWidth-2*theme.Pad {
		text = strings.ReplaceAll(text, "/  ", "/\n")
	}
	howHeight := p.HeightOf(how, theme.Body, dialogWidth)
	body, buttons := viewDialog(p, s.Say("share.title"), p.HeightOf(text, theme.Heading, dialogWidth)+howHeight+3*theme.Gap)
	p.Paragraph(body.CutBottom(howHeight, theme.Gap), how, theme.Body, p.Muted, widget.Left)
	p.Fill(body, theme.Radius, p.Ground)
	p.Paragraph(body.Inset(theme.Pad, theme.Gap), text, theme.Heading, p.Text, widget.Centre)
	p.Button(buttons, widget.Button{ID: "ok", Label: s.Say("common.ok"), Look: widget.Primary, Press: s.back})
}

// custom asks for any size, or for a board typed in.
type custom struct {
	*App
	noKeys
	size    game.Size
	typed   *widget.Editor
	refusal string
}

func newCustom(a *App) *custom {
	const longestBoard = 600
	return &custom{App: a, size: a.chosenSize(), typed: widget.NewEditor("", longestBoard)}
}

func (s *custom) view(p *widget.Page) {
	body, buttons := viewDialog(p, s.Say("custom.title"), 208)
	halves := body.CutTop(68, theme.Pad).Split(2, 1, theme.Pad)
	s.viewSide(p, halves[0], "custom.columns", &s.size.Cols)
	s.viewSide(p, halves[1], "custom.rows", &s.size.Rows)
	p.Label(body.CutTop(24, 2), s.Say("custom.board"), theme.Caption, p.Muted, widget.Left)
	p.Field(body.CutTop(theme.ButtonHeight, 8), widget.Field{ID: "typed", Editor: s.typed, Placeholder: s.Say("custom.example"), Enter: s.accept})
	p.Paragraph(body, s.refusal, theme.Small, p.Warning, widget.Left)
	p.Buttons(buttons, 2, theme.Gap,
		widget.Button{ID: "cancel", Label: s.Say("common.cancel"), Press: s.back},
		widget.Button{ID: "ok", Label: s.Say("home.play"), Look: widget.Primary, Press: s.accept},
	)
}

func (s *custom) viewSide(p *widget.Page, r layout.Rect, key string, side *int) {
	p.Label(r.CutTop(24, 0), s.Say(key), theme.Caption, p.Muted, widget.Left)
	p.Stepper(r, key, strconv.Itoa(*side), func(step int) { *side = min(game.MaxSide, max(game.MinSide, *side+step)) })
}

func (s *custom) accept() {
	if strings.TrimSpace(s.typed.Text()) == "" {
		s.back()
		s.profile.Set(settings.Size.To(s.size))
		s.start(s.deal(s.size))
		return
	}
	board, err := controller.ParseStart(s.typed.Text())
	if err != nil {
		s.refusal = s.ExplainBoard(err)
		return
	}
	s.back()
	s.start(s.withChosenPicture(controller.Setup{Board: board}))
}
