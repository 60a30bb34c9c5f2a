package household

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
)

// A child who presses the keys at random gets a code right once in 9⁴ = 6,561
// tries, and has only a few tries each time that the gate is opened.
const (
	keypadDigits = 9
	keypadSide   = 3
	codeLength   = 4
	mostMisses   = 3
)

// gate asks for some digits that are written out as words, which takes someone who can read.
type gate struct {
	*screen.Env
	then func()

	code    []int
	pressed int // how many digits of the code have been
	misses  int
}

// Gate is a dialog that calls then once a grown-up has shown that they are there.
func Gate(env *screen.Env, then func()) screen.Screen {
	return &gate{Env: env, then: then, code: newCode()}
}

// newCode repeats no digit, so that neither a double-click nor a held key is mistaken.
func newCode() []int {
	code := rand.Perm(keypadDigits)[:codeLength]
	for i := range code {
		code[i]++
	}
	return code
}

func (g *gate) View(p screen.Page) {
	var words []string
	for _, digit := range g.code {
		words = append(words, p.Say("gate.digit_"+strconv.Itoa(digit)))
	}
	code := strings.Join(words, ", ")

	// A warning is read out as soon as it appears, and so brings a screen reader the new code.
	instruction := view.Text(p.Say("gate.instruction"))
	codeText := view.Text(code).Style(theme.Heading).Accent().Centre()
	if g.misses > 0 {
		instruction = view.Text(p.Say("gate.wrong")).Warning()
		codeText = codeText.Warning()
	}
	progress := p.Say("common.out_of", p.Number(g.pressed), p.Number(codeLength))

	view.Dialog{
		Title: p.Say("gate.title"),
		Body: view.Column(
			instruction.Centre(),
			codeText,
			view.Progress(progress, float64(g.pressed)/codeLength),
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
	if digit != g.code[g.pressed] {
		g.miss()
		return
	}

	g.pressed++
	if g.pressed == codeLength {
		g.Nav.Back()
		g.then()
	}
}

func (g *gate) miss() {
	g.misses++
	g.pressed = 0
	g.code = newCode()
	if g.misses == mostMisses {
		g.Nav.Back()
	}
}
