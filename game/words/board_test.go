package words

import (
	"testing"

	"slidepuzzle/game"
)

func TestTheBoardIsSaidAloud(t *testing.T) {
	b, err := game.ParseBoard("1 2 3/0 4 6/7 5 8")
	if err != nil {
		t.Fatal(err)
	}
	l := English()
	said := map[string]string{
		"4 left, home. 6 left.":                                      l.Slides(b, game.Left, game.Left),
		"Row 1: 1, 2, 3. Row 2: Gap, 4, 6. Row 3: 7, 5, 8.":          l.BoardAloud(b),
		"The gap is in row 2, column 1.":                             l.GapAloud(b),
		"Tile 5 is in row 3, column 2. Its home is row 2, column 2.": l.TileAloud(b, 5),
		"Find tile 4, for row 2, column 1.":                          l.PlaceAloud(b.Size(), 3),
	}
	for want, got := range said {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
