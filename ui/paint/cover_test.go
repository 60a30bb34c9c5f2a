package paint

import (
	"image"
	"testing"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
)

func TestOnlyASolidFillHidesWhatIsUnderIt(t *testing.T) {
	canvas := Canvas{Clip: layout.Rect{W: 100, H: 100}}
	canvas.Fill(canvas.Clip, 0, theme.White)
	canvas.Fill(layout.Rect{X: 20, Y: 20, W: 60, H: 60}, 12, theme.White)
	canvas.Fill(canvas.Clip, 0, theme.Fade(theme.White, 0.5))
	for area, want := range map[image.Rectangle]int{
		image.Rect(40, 40, 60, 60): 2, // in the middle of the second mark
		image.Rect(20, 20, 30, 30): 3, // at its round corner
	} {
		if got := len(Uncovered(canvas.Marks, area, 1)); got != want {
			t.Errorf("%d marks show in %v, want %d", got, area, want)
		}
	}
}
