package play_test

import (
	"strings"
	"testing"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
)

// heardAfter is all that is announced in answer to a key.
func heardAfter(p *screentest.Driver, key string) string {
	p.Announced = nil
	p.Press(key)
	return strings.TrimSpace(strings.Join(p.Announced, " "))
}

func TestAGameCanBeFollowedByEar(t *testing.T) {
	p := playing(t, "1 2 3/0 4 6/7 5 8")
	g := p.PlayScreen().Game
	exchanges := []struct{ key, want string }{
		{key: "B", want: "Row 1: 1, 2, 3. Row 2: Gap, 4, 6. Row 3: 7, 5, 8."},
		{key: "R", want: "Row 1: 1, 2, 3."},
		{key: "R", want: "Row 2: Gap, 4, 6."},
		{key: "3", want: "Row 3: 7, 5, 8."},
		{key: "4", want: ""},
		{key: "G", want: "The gap is in row 2, column 1."},
		{key: "T", want: "Tile 4 is in row 2, column 2. Its home is row 2, column 1."},
		{key: input.Right, want: "No tile can slide that way."},
		{key: input.Left, want: "4 left, home."},
		{key: "Z", want: "4 right."},
		{key: input.Left, want: "4 left, home."},
		{key: input.Up, want: "5 up, home."},
		{key: input.Left, want: "8 left, home. Solved!"},
	}
	for _, e := range exchanges {
		if got := heardAfter(p, e.key); got != e.want {
			t.Errorf("%s: heard %q, want %q", e.key, got, e.want)
		}
	}
	if g.Moves() != 5 || g.Assisted() {
		t.Errorf("listening left %d moves, and assisted %v", g.Moves(), g.Assisted())
	}
}

func TestARowIsReadByItsKeysPlaceOnAnyLayout(t *testing.T) {
	p := playing(t, screentest.FullDeal)
	p.Announced = nil
	p.Handle(input.Event{Kind: input.KeyDown, Key: "É", Place: "Digit2"})
	if heard := strings.Join(p.Announced, " "); heard != "Row 2: 8, 3, 1." {
		t.Errorf("heard %q", heard)
	}
}

func TestAHintIsSpokenMoveFirstAndItsTitleOnce(t *testing.T) {
	const title = "Bring 1 to its place"
	p := withAHint(t)
	again := heardAfter(p, "H")
	if !strings.HasPrefix(again, "Slide ") || !strings.Contains(again, title) {
		t.Errorf("asking again says %q", again)
	}

	advice, _ := p.PlayScreen().Game.Hint()
	next := heardAfter(p, screentest.ArrowKeys[advice.Move])
	if !strings.Contains(next, "Slide ") || strings.Contains(next, title) {
		t.Errorf("the next move says %q", next)
	}
}
