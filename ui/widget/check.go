package widget

import (
	"fmt"
	"slices"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
)

// tolerance forgives the rounding of lengths, in points.
const tolerance = 0.5

// placedText is a line that was laid out, whether or not it is scrolled into view.
type placedText struct {
	text     string
	rect     layout.Rect
	clip     layout.Rect
	viewport *Viewport
	layer    int
}

// Report notes a fault in the layout, for [Check] to tell.
func (p *Page) Report(problem string) {
	p.problems = append(p.problems, problem)
}

// Check lists what would keep somebody from reading or working a page: text
// that is clipped or lies on other text, and controls that are nameless, small
// or out of reach.
func Check(p *Page) []string {
	problems := slices.Clone(p.problems)
	problems = append(problems, checkTexts(p)...)
	return append(problems, checkControls(p)...)
}

func checkTexts(p *Page) []string {
	var problems []string
	for i, line := range p.texts {
		if !p.canShow(line.rect, line.viewport) {
			problems = append(problems, fmt.Sprintf("the text %q is clipped", line.text))
		}
		for _, earlier := range p.texts[:i] {
			if overlap(line, earlier) {
				problems = append(problems, fmt.Sprintf("the text %q overlaps %q", line.text, earlier.text))
			}
		}
	}
	return problems
}

func overlap(a, b placedText) bool {
	if a.layer != b.layer {
		return false
	}
	shared := a.rect.Intersect(b.rect)
	if a.viewport != b.viewport {
		shared = shared.Intersect(a.clip).Intersect(b.clip)
	}
	return shared.W > tolerance && shared.H > tolerance
}

// canShow reports whether the whole of r is in the window, or can be scrolled into it.
func (p *Page) canShow(r layout.Rect, viewport *Viewport) bool {
	room := p.Bounds
	if viewport != nil {
		room = viewport.content
	}
	shown := r.Intersect(room)
	return shown.W >= r.W-tolerance && shown.H >= r.H-tolerance
}

func checkControls(p *Page) []string {
	var problems []string
	seen := map[string]bool{}
	for _, c := range p.Controls {
		report := func(fault string) {
			problems = append(problems, fmt.Sprintf("the control %q %s", c.ID, fault))
		}
		if seen[c.ID] {
			report("shares its ID with another")
		}
		seen[c.ID] = true

		if !c.PointerOnly && (c.Name == "" || c.Role == access.Unknown) {
			report("has no name or no role")
		}
		if isSmallTarget(c) {
			report(fmt.Sprintf("is only %.0f by %.0f points", c.Rect.W, c.Rect.H))
		}
		if !p.canShow(c.Rect, c.viewport) {
			report("is clipped")
		}
	}
	return problems
}

// isSmallTarget excuses tiles, whose size follows from the board that the player has chosen.
func isSmallTarget(c Control) bool {
	isTarget := c.Press != nil || c.Pointer != nil
	return isTarget && c.Role != access.Tile && min(c.Rect.W, c.Rect.H) < theme.MinTarget-tolerance
}
