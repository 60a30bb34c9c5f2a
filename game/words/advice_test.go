package words

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/coach"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/method"
)

var (
	sides = map[string]game.Move{"above": game.Up, "below": game.Down, "leftOf": game.Left, "rightOf": game.Right}
	ways  = map[string]game.Move{"up": game.Up, "down": game.Down, "left": game.Left, "right": game.Right}

	// spaced makes one word of each thing that a sentence names, and unspaced mends its punctuation.
	spaced   = strings.NewReplacer("to the left of", "leftOf", "to the right of", "rightOf", ",", " ,", "'s", " 's")
	unspaced = strings.NewReplacer(" ,", ",", " 's", "'s")
)

// readSentence splits an English sentence into its form, which is a key of claims, and what it names.
func readSentence(sentence string) (form string, w said) {
	words := strings.Fields(spaced.Replace(strings.TrimSuffix(sentence, ".")))
	for i, word := range words {
		number, err := strconv.Atoi(word)
		side, isSide := sides[word]
		way, isWay := ways[word]
		switch {
		case err == nil && (w.a == 0 || w.a == number):
			words[i] = "A"
			w.a = number
		case err == nil && (w.b == 0 || w.b == number):
			words[i] = "B"
			w.b = number
		case isSide:
			words[i] = "SIDE"
			w.side = side
		case isWay:
			words[i] = "WAY"
			w.way = way
		}
	}
	return unspaced.Replace(strings.Join(words, " ")), w
}

func sceneOf(b game.Board, goal method.Goal, a method.Advice) scene {
	s := scene{Advice: a, goal: goal, now: b, next: b.After(a.Move), routeEnd: b, stepEnd: b.After(a.Moves...)}
	for _, cell := range a.Route[1:] {
		s.gapInFront = s.routeEnd
		s.routeEnd = slideTile(s.routeEnd, s.routeEnd.Tile(cell))
	}
	return s
}

// hintChecker holds hints to their boards, and notes the forms of sentence that it meets.
type hintChecker struct {
	t   *testing.T
	met map[string]bool
}

func (c hintChecker) check(b game.Board, goal method.Goal, a method.Advice) {
	c.t.Helper()
	hint := English().Advice(a)
	sentences := append(strings.Split(hint.Why, ". "), hint.Move, hint.Context, hint.Title, hint.How)
	for _, sentence := range sentences {
		if sentence == "" {
			continue
		}

		form, w := readSentence(sentence)
		isTrue := claims[form]
		if isTrue == nil || !isTrue(sceneOf(b, goal, a), w) {
			c.t.Fatalf("%v, tiles %v: %q (%s) is not known to be true", b, goal.Tiles(b), sentence, form)
		}
		c.met[form] = true
	}

	if slices.ContainsFunc(a.Finished, func(cell int) bool { return b.Home(cell) != cell }) {
		c.t.Fatalf("%v: %v are not finished", b, a.Finished)
	}
}

// checkGame follows the hints of a game. The player strays at about one move in ten, a few times.
func (c hintChecker) checkGame(b game.Board, goal method.Goal, d *game.Dealer) {
	c.t.Helper()
	straysLeft := 8
	adviser := method.NewAdviser(goal)
	for !goal.Reached(b) {
		a, _ := adviser.Advise(b)
		c.check(b, goal, a)
		if straysLeft == 0 || d.Pick(10) > 0 {
			b = b.After(a.Move)
			continue
		}

		straysLeft--
		for range 1 + d.Pick(4) {
			b = b.After(game.AllMoves()[d.Pick(4)])
		}
	}
}

func TestEverySentenceOfAHintIsTrue(t *testing.T) {
	games := 1000
	if testing.Short() {
		games = 150
	}

	checker := hintChecker{t: t, met: map[string]bool{}}
	d := game.NewDealer(1)
	for i := range games {
		size := game.Size{Cols: 2 + d.Pick(4), Rows: 2 + d.Pick(4)}
		if i%250 == 0 {
			size = game.Size{Cols: 2 + d.Pick(9), Rows: 2 + d.Pick(9)}
		}

		b := d.Shuffle(size, d.Pick(size.Cells()))
		var goal method.Goal
		switch i % 5 {
		case 1:
			b = d.Walk(size, b.GapHome(), 1+d.Pick(15))
		case 2:
			goal = method.GoalOf(1+d.Pick(size.Cells()), 1+d.Pick(size.Cells()))
		}
		checker.checkGame(b, goal, d)
	}

	for _, level := range journey.Levels() {
		for _, step := range level.Walkthrough().Steps {
			for i, a := range step.Advice {
				checker.check(step.BoardAfter(i), level.Goal, a)
			}
		}
	}

	for form := range claims {
		if !checker.met[form] {
			t.Errorf("%q is never said", form)
		}
	}
}

func TestTheWordsOfAHint(t *testing.T) {
	b, err := game.ParseBoard("1 2 3 4/5 9 12 7/14 11 6 15/8 10 13 0")
	if err != nil {
		t.Fatal(err)
	}

	a, _ := new(method.Adviser).Advise(b)
	want := Hint{
		Move:    "Slide 15 down.",
		Context: "Row 2",
		Title:   "Bring 6 to its place",
		Why:     "Take the gap round until it is above 6, so that 6 can slide up.",
	}
	if got := English().Advice(a); got != want {
		t.Errorf("%q", got)
	}

	var names []string
	for _, s := range method.Compare(b, method.Goal{}, method.Solve(b, method.Goal{})) {
		names = append(names, English().Stage(s))
	}
	if got := strings.Join(names, ", "); got != "Row 1, Row 2, Column 1, Column 2, The last three tiles" {
		t.Error(got)
	}
}

func TestTheWordsOfTheCoach(t *testing.T) {
	row := method.Part{Shape: method.Row, Number: 2}
	column := method.Part{Shape: method.Column, Number: 1}
	pair := method.Step{First: 2, Second: 3}
	notices := map[string]coach.Notice{
		"Row 2 was finished, and has come apart.":       {Kind: coach.Broken, Part: row},
		"Column 1 was finished, and has come apart.":    {Kind: coach.Broken, Part: column},
		"You seem to be going round in circles.":        {Kind: coach.Circling},
		"2 and 3 are a stuck pair. There is a way out.": {Kind: coach.Stuck, Pair: pair},
	}
	for want, notice := range notices {
		if got := English().Notice(notice); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
