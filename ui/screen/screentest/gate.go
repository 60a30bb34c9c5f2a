package screentest

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"slidepuzzle/ui/input"
)

var digitWords = []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}

// GateCode reads the digits that the grown-ups' gate asks for, as a grown-up would.
func (p *Driver) GateCode() string {
	p.T.Helper()
	word := "(" + strings.Join(digitWords, "|") + ")"
	found := regexp.MustCompile(word + "(, " + word + ")+").FindString(p.Text())
	if found == "" {
		p.T.Fatalf("the gate is not on the page:\n%s", p.Text())
	}

	var code strings.Builder
	for word := range strings.SplitSeq(found, ", ") {
		code.WriteString(strconv.Itoa(slices.Index(digitWords, word) + 1))
	}
	return code.String()
}

// PassGate types the code of the grown-ups' gate.
func (p *Driver) PassGate() {
	p.T.Helper()
	p.PressDigits(p.GateCode())
	p.Flush()
}

// PressDigits presses keys of the keyboard's top row.
func (p *Driver) PressDigits(digits string) {
	for _, digit := range digits {
		p.Handle(input.Event{Kind: input.KeyDown, Key: string(digit), Place: "Digit" + string(digit)})
	}
}
