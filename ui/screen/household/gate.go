package household

import (
	"strconv"
	"strings"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
)

const (
	keypadSide = 3
	mostMisses = 3 // before the gate closes
)

// gate asks for something that a child who cannot read cannot do.
type gate struct {
	*screen.Env
	then func()

	// Each has a code of its own, since Read aloud can be switched while the gate is open.
	reading *challenge
	sums    *challenge
	misses  int
}

// Gate is a dialog that calls then once a grown-up has shown that they are there.
func Gate(env *screen.Env, then func()) screen.Screen {
	return &gate{Env: env, then: then, reading: newReadingChallenge(), sums: newSumsChallenge()}
}

// isHeard reports whether the game's own voice or a screen reader is reading the gate out.
func (g *gate) isHeard() bool { return g.Voice.On() || g.Voice.Yielding }

func (g *gate) challenge() *challenge {
	if g.isHeard() {
		return g.sums
	}
	return g.reading
}

func (g *gate) View(p screen.Page) {
	asked := g.challenge()
	prompt := view.Text(asked.prompt(p)).Style(theme.Heading).Accent().Centre()

	var instruction view.Element
	if g.misses > 0 {
		instruction = view.Text(p.Say("gate.wrong")).Warning().Centre()
		prompt = prompt.Warning() // a warning is read out as soon as it appears
	} else if !g.isHeard() {
		instruction = view.Text(p.Say("gate.instruction")).Centre()
	}
	progress := p.Say("common.out_of", p.Number(asked.pressed), p.Number(codeLength))

	view.Dialog{
		Title: p.Say("gate.title"),
		Body: view.Column(
			instruction,
			prompt,
			view.Progress(progress, float64(asked.pressed)/codeLength),
			g.keypad(),
		),
		Buttons: []view.Element{g.CancelButton().StartFocus(true)},
	}.Show(p.Page)
}

func (g *gate) keypad() view.Element {
	var keys []view.Element
	for digit := 1; digit <= keypadDigits; digit++ {
		label := strconv.Itoa(digit)
		keys = append(keys, view.Button("digit:"+label, label, func() { g.press(digit) }))
	}
	return view.Grid(theme.MinTarget, keys...).Columns(keypadSide)
}

// Handle takes the digits' keys by their place, since on some layouts they give digits only with Shift.
func (g *gate) Handle(e input.Event) bool {
	if e.Kind != input.KeyDown || e.Ctrl {
		return false
	}
	name := strings.TrimPrefix(strings.TrimPrefix(e.Place, "Digit"), "Numpad")
	digit, err := strconv.Atoi(name)
	if err != nil {
		return false
	}

	if !e.Repeat {
		g.press(digit)
	}
	return true
}

func (g *gate) press(digit int) {
	asked := g.challenge()
	if digit != asked.code[asked.pressed] {
		g.miss()
		return
	}

	asked.pressed++
	if asked.pressed == codeLength {
		asked.pressed = 0 // the gate may be drawn once more as it closes
		g.Nav.Back()
		g.then()
	}
}

func (g *gate) miss() {
	g.misses++
	g.reading = newReadingChallenge()
	g.sums = newSumsChallenge()
	if g.misses == mostMisses {
		g.Nav.Back()
	}
}
