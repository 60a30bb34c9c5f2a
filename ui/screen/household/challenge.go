package household

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"slidepuzzle/ui/screen"
)

// A child who presses the keys at random gets a code right once in 9⁴ = 6,561 tries.
const (
	keypadDigits = 9
	codeLength   = 4
)

// challenge is a code that the gate wants, and the way in which it is asked for.
// No digit comes twice in a code, so that a double-click is never taken for two digits.
type challenge struct {
	code    []int
	sums    []sum // whose answers make up the code; nil if it is spelt out
	pressed int   // how many digits of the code have been pressed
}

// newReadingChallenge spells a code out in words, which takes someone who can read.
func newReadingChallenge() *challenge {
	code := rand.Perm(keypadDigits)[:codeLength]
	for i := range code {
		code[i]++
	}
	return &challenge{code: code}
}

// newSumsChallenge is for when the screen is read out, since a small child can press numbers that they hear.
func newSumsChallenge() *challenge {
	for {
		first := newSum()
		second := newSum()
		code := slices.Concat(first.answer(), second.answer())
		if areAllDifferent(code) {
			return &challenge{code: code, sums: []sum{first, second}}
		}
	}
}

func areAllDifferent(digits []int) bool {
	different := slices.Compact(slices.Sorted(slices.Values(digits)))
	return len(different) == len(digits)
}

// prompt is the code in words, or the sum that is to be answered now.
func (c *challenge) prompt(p screen.Page) string {
	if c.sums != nil {
		current := c.sums[c.pressed/digitsInAnAnswer]
		return p.Say("gate.multiply", p.Number(current.left), p.Number(current.right))
	}

	var words []string
	for _, digit := range c.code {
		words = append(words, p.Say("gate.digit_"+strconv.Itoa(digit)))
	}
	return strings.Join(words, ", ")
}

// sum is a question from the times tables.
type sum struct {
	left  int
	right int
}

const digitsInAnAnswer = 2

// Any two of these factors give an answer of two digits without a 0, which the keypad lacks.
var factors = []int{3, 4, 6, 7, 8, 9}

func newSum() sum {
	order := rand.Perm(len(factors))
	return sum{left: factors[order[0]], right: factors[order[1]]}
}

// answer is the digits of the product.
func (s sum) answer() []int {
	product := s.left * s.right
	return []int{product / 10, product % 10}
}
