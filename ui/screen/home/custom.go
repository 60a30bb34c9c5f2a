package home

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/game/record"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// custom asks for any size, or for a board typed in.
type custom struct {
	*screen.Env

	size    game.Size
	typed   *widget.Editor
	refusal error
}

func newCustom(env *screen.Env) *custom {
	const longestBoard = 600
	return &custom{Env: env, size: screen.ChosenSize(env.Profile), typed: widget.NewEditor("", longestBoard)}
}

func (s *custom) View(p screen.Page) {
	body, buttons := screen.ViewDialog(p, p.Say("custom.title"), 208)
	halves := body.CutTop(68, theme.Pad).Split(2, 1, theme.Pad)
	s.viewSide(p, halves[0], "custom.columns", &s.size.Cols)
	s.viewSide(p, halves[1], "custom.rows", &s.size.Rows)
	p.Label(body.CutTop(24, 2), p.Say("custom.board"), theme.Caption, p.Muted, widget.Left)
	p.Field(body.CutTop(theme.ButtonHeight, 8), widget.Field{ID: "typed", Editor: s.typed, Placeholder: p.Say("custom.example"), Enter: s.accept})
	if s.refusal != nil {
		p.Paragraph(body, p.Language.ExplainPaste(s.refusal), theme.Small, p.Warning, widget.Left)
	}
	p.Buttons(buttons, 2, theme.Gap,
		widget.Button{ID: "cancel", Label: p.Say("common.cancel"), Press: s.Nav.Back},
		widget.Button{ID: "ok", Label: p.Say("home.play"), Look: widget.Primary, Press: s.accept},
	)
}

func (s *custom) viewSide(p screen.Page, r layout.Rect, key string, side *int) {
	p.Label(r.CutTop(24, 0), p.Say(key), theme.Caption, p.Muted, widget.Left)
	p.Stepper(r, key, strconv.Itoa(*side), func(step int) { *side = min(game.MaxSide, max(game.MinSide, *side+step)) })
}

// TakeText plays a pasted solution, and puts anything else in the field with its rows kept apart.
func (s *custom) TakeText(text string) {
	if pasted, err := record.Parse(text); err == nil && pasted.Moves != nil {
		s.OpenSnippet(pasted)
		return
	}
	rows := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
	s.PasteInto(s.typed, strings.Join(rows, "/"))
}

func (s *custom) accept() {
	if strings.TrimSpace(s.typed.Text()) == "" {
		s.Nav.Back()
		s.Profile.Set(settings.Size.To(s.size))
		s.Nav.Play(screen.ChosenDeal(s.Profile, s.size))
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
	s.Nav.Back()
	s.OpenSnippet(typed)
}
