package app_test

import (
	"slices"
	"testing"

	"slidepuzzle/assets"
	"slidepuzzle/ui/screen/screentest"
	"slidepuzzle/ui/typeface"
)

func TestCtrlWithPlusOrMinusStepsThroughTheTextSizes(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	var sizes []int
	for _, key := range []string{"-", "+", "=", "+", "+", "-", "0", "+"} {
		p.Ctrl(key)
		sizes = append(sizes, p.Page.TextSize)
	}
	if !slices.Equal(sizes, []int{100, 125, 160, 200, 200, 160, 100, 125}) {
		t.Errorf("the sizes are %v", sizes)
	}
	if kept := p.Reopen().Page.TextSize; kept != 125 {
		t.Errorf("the next start has text at %d%%", kept)
	}
}

func TestNoEnglishMessageNeedsAFontFromTheSystem(t *testing.T) {
	file, err := assets.MessageFile("en")
	screentest.Must(t, err)
	text := string(file) + "≤–×·…"
	if screentest.New(t).Fonts.Cover(text) != typeface.Covered {
		t.Error("a letter is missing from our own typeface")
	}
}
