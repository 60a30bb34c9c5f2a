package home

import (
	"cmp"
	"errors"
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/game/record"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

const exampleBoard = "8 2 0/4 6 1/3 7 5"

// custom is the dialog in which a deal is chosen: any size, how it is shuffled, or a board typed in.
// A choice holds at once, and stays for the games that follow.
type custom struct {
	*screen.Env

	playChosen func() // starts the game that is chosen on home
	typed      *widget.Editor
	refusal    error // of what was typed
}

func newCustom(env *screen.Env, playChosen func()) *custom {
	const longestBoard = 600
	return &custom{Env: env, playChosen: playChosen, typed: widget.NewEditor("", longestBoard)}
}

func (s *custom) View(p screen.Page) {
	size := screen.ChosenSize(s.Profile)
	columns := sideStepper(p, "columns", p.Say("custom.columns"), size.Cols, func(cols int) {
		s.Profile.Set(settings.Size.To(game.Size{Cols: cols, Rows: size.Rows}))
	})
	rows := sideStepper(p, "rows", p.Say("custom.rows"), size.Rows, func(rows int) {
		s.Profile.Set(settings.Size.To(game.Size{Cols: size.Cols, Rows: rows}))
	})

	var refusal string
	if s.refusal != nil {
		refusal = p.ExplainPaste(s.refusal)
	}
	field := view.Field("typed", p.Say("custom.board"), s.typed)
	view.Dialog{
		Title: p.Say("custom.title"),
		Body: view.Column(
			view.Even(columns, rows).Gap(theme.Section),
			s.SettingToggle(settings.RandomGap),
			s.SettingToggle(settings.Gentle),
			field.Placeholder(p.Say("custom.example", exampleBoard)).OnEnter(s.play),
			view.Text(refusal).Warning(),
		),
		Buttons: []view.Element{
			view.Button("cancel", p.Say("common.close"), s.Nav.Back),
			view.Button("ok", p.Say("home.play"), s.play).Primary(),
		},
	}.Show(p.Page)
}

func sideStepper(p screen.Page, id, name string, side int, set func(side int)) view.Element {
	stepper := view.Stepper(id, name, p.Number(side), func(step int) {
		set(min(game.MaxSide, max(game.MinSide, side+step)))
	})
	return view.Column(view.Text(name).Style(theme.Caption).Muted().Centre(), stepper).Gap(theme.Tight)
}

// TakeText plays a pasted solution, and puts anything else in the field with its rows kept apart.
func (s *custom) TakeText(text string) {
	pasted, err := record.Parse(text)
	if err == nil && pasted.Moves != nil {
		s.OpenSnippet(pasted)
		return
	}
	rows := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
	s.PasteInto(s.typed, strings.Join(rows, "/"))
}

func (s *custom) play() {
	if strings.TrimSpace(s.typed.Text()) == "" {
		s.Nav.Back()
		s.playChosen()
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
