package screen

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/game/player"
	"slidepuzzle/game/record"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

const dialogWidth, sheetPad = 420.0, 22.0 // inside its margins, and those

// viewSheet draws a titled box in the middle of room, and returns room of a height for its body.
func viewSheet(p page, room layout.Rect, title string, height float64) layout.Rect {
	const titleHeight = 44
	box := room.Inset(12, 12).Middle(dialogWidth+2*sheetPad, height+titleHeight+2*sheetPad)
	p.Control(widget.Control{ID: "sheet", Rect: box, PointerOnly: true})
	p.Shadow(box, theme.PanelRadius, 40, theme.Fade(theme.Shade, 0.7))
	p.Glass(box, theme.PanelRadius, p.Sheet)
	body := box.Inset(sheetPad, sheetPad)
	p.Label(body.CutTop(titleHeight-10, 10), title, theme.Title, p.Text, widget.Left)
	return body
}

// viewDialog is viewSheet with room for a row of buttons too.
func viewDialog(p page, title string, height float64) (body, buttons layout.Rect) {
	const gap, buttonHeight = 20, 48
	body = viewSheet(p, p.Bounds, title, height+gap+buttonHeight)
	buttons = body.CutBottom(buttonHeight, gap)
	return body, buttons
}

// confirm asks before something is thrown away.
type confirm struct {
	nav *navigator

	title, text, yes, no message
	then                 func()
}

func (s *confirm) view(p page) {
	body, buttons := viewDialog(p, s.title(p.Language), p.HeightOf(s.text(p.Language), theme.Body, dialogWidth))
	p.Paragraph(body, s.text(p.Language), theme.Body, p.Muted, widget.Left)
	no := widget.Button{ID: "no", Label: s.no(p.Language), Look: widget.Primary, Press: s.nav.back}
	yes := widget.Button{ID: "yes", Label: s.yes(p.Language), Press: func() {
		s.nav.back()
		s.then()
	}}
	p.Buttons(buttons, 2, theme.Gap, no, yes)
}

func askToRemove(nav *navigator, title, text message, remove func()) {
	nav.ask(&confirm{nav: nav, title: title, text: text, yes: line("common.remove"), no: line("common.keep"), then: remove})
}

// share shows a deal as text, for a friend to paste or type in.
type share struct {
	nav *navigator

	board game.Board
}

func shareButton(p page, nav *navigator, board game.Board) widget.Button {
	return widget.Button{ID: "share", Label: p.Say("share.button"), Icon: icon.Share, Press: func() { nav.ask(&share{nav: nav, board: board}) }}
}

func (s *share) view(p page) {
	text, how := strings.ReplaceAll(s.board.String(), "/", "  /  "), p.Say("share.how")
	if p.Ruler.Width(text, theme.Heading) > dialogWidth-2*theme.Pad {
		text = strings.ReplaceAll(text, "/  ", "/\n")
	}
	howHeight := p.HeightOf(how, theme.Body, dialogWidth)
	body, buttons := viewDialog(p, p.Say("share.title"), p.HeightOf(text, theme.Heading, dialogWidth)+howHeight+3*theme.Gap)
	p.Paragraph(body.CutBottom(howHeight, theme.Gap), how, theme.Body, p.Muted, widget.Left)
	p.Fill(body, theme.Radius, p.Ground)
	p.Paragraph(body.Inset(theme.Pad, theme.Gap), text, theme.Heading, p.Text, widget.Centre)
	p.Buttons(buttons, 2, theme.Gap,
		s.nav.copyButton(p.Say("copy.button"), s),
		widget.Button{ID: "ok", Label: p.Say("common.ok"), Look: widget.Primary, Press: s.nav.back},
	)
}

// custom asks for any size, or for a board typed in.
type custom struct {
	nav     *navigator
	profile *player.Profile

	size    game.Size
	typed   *widget.Editor
	refusal error
}

func newCustom(nav *navigator, p *player.Profile) *custom {
	const longestBoard = 600
	return &custom{nav: nav, profile: p, size: chosenSize(p), typed: widget.NewEditor("", longestBoard)}
}

func (s *custom) view(p page) {
	body, buttons := viewDialog(p, p.Say("custom.title"), 208)
	halves := body.CutTop(68, theme.Pad).Split(2, 1, theme.Pad)
	s.viewSide(p, halves[0], "custom.columns", &s.size.Cols)
	s.viewSide(p, halves[1], "custom.rows", &s.size.Rows)
	p.Label(body.CutTop(24, 2), p.Say("custom.board"), theme.Caption, p.Muted, widget.Left)
	p.Field(body.CutTop(theme.ButtonHeight, 8), widget.Field{ID: "typed", Editor: s.typed, Placeholder: p.Say("custom.example"), Enter: s.accept})
	if s.refusal != nil {
		p.Paragraph(body, record.Explain(p.Language, s.refusal), theme.Small, p.Warning, widget.Left)
	}
	p.Buttons(buttons, 2, theme.Gap,
		widget.Button{ID: "cancel", Label: p.Say("common.cancel"), Press: s.nav.back},
		widget.Button{ID: "ok", Label: p.Say("home.play"), Look: widget.Primary, Press: s.accept},
	)
}

func (s *custom) viewSide(p page, r layout.Rect, key string, side *int) {
	p.Label(r.CutTop(24, 0), p.Say(key), theme.Caption, p.Muted, widget.Left)
	p.Stepper(r, key, strconv.Itoa(*side), func(step int) { *side = min(game.MaxSide, max(game.MinSide, *side+step)) })
}

// takeText plays a pasted solution, and puts anything else in the field with its rows kept apart.
func (s *custom) takeText(text string) {
	if pasted, err := record.Parse(text); err == nil && pasted.Moves != nil {
		s.nav.openSnippet(pasted)
		return
	}
	rows := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
	s.nav.pasteInto(s.typed, strings.Join(rows, "/"))
}

func (s *custom) accept() {
	if strings.TrimSpace(s.typed.Text()) == "" {
		s.nav.back()
		s.profile.Set(settings.Size.To(s.size))
		s.nav.play(chosenDeal(s.profile, s.size))
		return
	}
	typed, err := record.Parse(s.typed.Text())
	if errors.Is(err, record.ErrNoBoard) { // the board's own reader can name the word that is wrong
		_, refusal := game.ParseBoard(s.typed.Text())
		err = cmp.Or(refusal, err)
	}
	if err != nil {
		s.refusal = err
		return
	}
	s.nav.back()
	s.nav.openSnippet(typed)
}

// renaming asks for a new name.
type renaming struct {
	nav *navigator

	title message
	name  *widget.Editor
	then  func(name string)
}

func askForName(nav *navigator, title message, present string, then func(name string)) {
	const longestTitle = 80
	nav.ask(&renaming{nav: nav, title: title, name: widget.NewEditor(present, longestTitle), then: then})
}

func (s *renaming) view(p page) {
	body, buttons := viewDialog(p, s.title(p.Language), theme.ButtonHeight)
	p.Primary = "name"
	p.Field(body, widget.Field{ID: "name", Editor: s.name, Enter: s.accept})
	p.Buttons(buttons, 2, theme.Gap,
		widget.Button{ID: "cancel", Label: p.Say("common.cancel"), Press: s.nav.back},
		widget.Button{ID: "ok", Label: p.Say("pictures.rename"), Look: widget.Primary, Press: s.accept},
	)
}

// accept keeps the old name if the new one is blank.
func (s *renaming) accept() {
	s.nav.back()
	if name := strings.TrimSpace(s.name.Text()); name != "" {
		s.then(name)
	}
}
