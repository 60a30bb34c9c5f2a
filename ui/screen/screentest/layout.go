package screentest

import (
	"strings"

	"slidepuzzle/game/settings"
	"slidepuzzle/ui/widget"
)

// CheckLayout fails the test if the page, at the usual or the largest text in a
// small or a usual window, has clipped or overlapping text, a missing message,
// a small target or a nameless control.
func (p *Driver) CheckLayout(name string) {
	p.T.Helper()
	const usualText, largestText = 100, 200
	windows := []struct{ width, height float64 }{{480, 480}, {1040, 720}}
	for _, textSize := range []int{largestText, usualText} {
		p.Profile.Set(settings.TextSize.To(textSize))
		for _, window := range windows {
			p.ResizeWindow(window.width, window.height)
			faults := widget.Check(p.Page)
			if strings.Contains(p.Text(), "⟦") {
				faults = append(faults, "a message is missing: "+p.Text())
			}
			for _, fault := range faults {
				p.T.Errorf("%s, with text at %d%% in %v: %s", name, textSize, window, fault)
			}
		}
	}
}
