package words

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

var (
	sides = map[string]game.Move{"above": game.Up, "below": game.Down, "leftOf": game.Left, "rightOf": game.Right}
	ways  = map[string]game.Move{"up": game.Up, "down": game.Down, "left": game.Left, "right": game.Right}
	// spaced makes one word of each thing that a sentence names, and unspaced mends its punctuation.
	spaced   = strings.NewReplacer("left of", "leftOf", "right of", "rightOf", ",", " ,", ":", " :", "'s", " 's")
	unspaced = strings.NewReplacer(" ,", ",", " :", ":", " 's", "'s")
)

// read splits an English sentence into its form, which is a key of claims, and what it names.
func read(sentence string) (form string, w said) {
	words := strings.Fields(spaced.Replace(strings.TrimSuffix(sentence, ".")))
	for i, word := range words {
		number, err := strconv.Atoi(word)
		side, isSide := sides[word]
		way, isWay := ways[word]
		switch {
		case err == nil && (w.a == 0 || w.a == number):
			words[i], w.a = "A", number
		case err == nil && (w.b == 0 || w.b == number):
			words[i], w.b = "B", number
		case isSide:
			words[i], w.side = "SIDE", side
		case isWay:
			words[i], w.way = "WAY", way
		case strings.HasSuffix(word, "clockwise"):
			words[i], w.clockwise = "TURN", word == "clockwise"
		}
	}
	return unspaced.Replace(strings.Join(words, " ")), w
}

func sceneOf(b game.Board, goal method.Goal, a method.Advice) scene {
	s := scene{Advice: a, goal: goal, now: b, routeEnd: b, stepEnd: b}
	s.next, _ = b.Slide(a.Move)
	for _, cell := range a.Route[1:] {
		m, _ := s.routeEnd.Push(cell)
		s.beforeLast = s.routeEnd
		s.routeEnd, _ = s.routeEnd.Slide(m)
	}
	for _, m := range a.Moves {
		s.stepEnd, _ = s.stepEnd.Slide(m)
	}
	return s
}

// checkGame holds every hint of a game to its board, and notes the forms that
// it meets. The player strays at about one move in ten, as long as strays last.
func checkGame(t *testing.T, b game.Board, goal method.Goal, d *game.Dealer, strays int, met map[string]bool) {
	t.Helper()
	coach := method.NewCoach(goal)
	for a, ok := coach.Advise(b); ok; a, ok = coach.Advise(b) {
		s, hint := sceneOf(b, goal, a), English().Advice(a)
		for _, sentence := range append(strings.Split(hint.Why, ". "), hint.Context, hint.Title, hint.Next) {
			form, w := read(sentence)
			if isTrue := claims[form]; isTrue == nil || !isTrue(s, w) {
				t.Fatalf("%v, tiles %v: %q (%s) is not known to be true", b, goal.Tiles(b), sentence, form)
			}
			if !met[form] {
				met[form] = true
				checkTranslation(t, a)
			}
		}
		if slices.ContainsFunc(a.Finished, func(cell int) bool { return b.Home(cell) != cell }) {
			t.Fatalf("%v: %v are not finished", b, a.Finished)
		}
		if strays == 0 || d.Pick(10) > 0 {
			b = s.next
			continue
		}
		strays--
		for range 1 + d.Pick(4) {
			b, _ = b.Slide(game.Move(d.Pick(4)))
		}
	}
}

func checkTranslation(t *testing.T, a method.Advice) {
	t.Helper()
	hint := For("zh").Advice(a)
	if text := hint.Context + hint.Title + hint.Why + hint.Next; strings.ContainsAny(text, "⟦{abcdefghijklmnopqrstuvwxyz") {
		t.Errorf("not all Chinese: %s", text)
	}
}

func TestEverySentenceOfAHintIsTrue(t *testing.T) {
	if testing.Short() {
		t.Skip(`it is left to "make full-test"`)
	}
	d, met := game.NewDealer(1), map[string]bool{}
	for i := range 2500 {
		size := game.Size{Cols: 2 + d.Pick(4), Rows: 2 + d.Pick(4)}
		if i%250 == 0 {
			size = game.Size{Cols: 2 + d.Pick(9), Rows: 2 + d.Pick(9)}
		}
		b, goal := d.Shuffle(size, d.Pick(size.Cells())), method.Goal{}
		switch i % 5 {
		case 1:
			b = d.Walk(size, b.GapHome(), 1+d.Pick(15))
		case 2:
			goal = method.GoalOf(1+d.Pick(size.Cells()), 1+d.Pick(size.Cells()))
		}
		checkGame(t, b, goal, d, 8, met)
	}
	for form := range claims {
		if !met[form] {
			t.Errorf("%q is never said", form)
		}
	}
}

func TestATileAtHomeIsNotSaidToBeDisplaced(t *testing.T) {
	b, err := game.ParseBoard("1 2 3 4/5 6 7 8/9 13 11 15/14 0 12 10")
	if err != nil {
		t.Fatal(err)
	}
	checkGame(t, b, method.Goal{}, game.NewDealer(1), 0, map[string]bool{})
}

func TestTheWordsOfAHint(t *testing.T) {
	b, err := game.ParseBoard("1 2 3 4/5 9 12 7/14 11 6 15/8 10 13 0")
	if err != nil {
		t.Fatal(err)
	}
	a, _ := new(method.Coach).Advise(b)
	for code, want := range map[string]Hint{
		"en": {"Row 2", "Bring 6 to its place", "Take the gap round until it is above 6. Then 6 can slide up, towards its place.", "Slide 15 down."},
		"zh": {"第 2 行", "把 6 移到它的位置", "把空位绕到 6 的上方。这样 6 就能向上滑，靠近它的位置。", "把 15 向下滑。"},
	} {
		if got := For(code).Advice(a); got != want {
			t.Errorf("%s: %q", code, got)
		}
	}
	var names []string
	for _, s := range method.Compare(b, method.Goal{}, method.Solve(b, method.Goal{})) {
		names = append(names, English().Stage(s))
	}
	if got := strings.Join(names, ", "); got != "Row 1, Row 2, Column 1, Column 2, The last three tiles" {
		t.Error(got)
	}
}
