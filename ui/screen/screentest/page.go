package screentest

import (
	"strings"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
)

// Text is all the text in view, with a space after each line.
func (p *Driver) Text() string {
	var lines []string
	for _, m := range p.Page.Marks {
		if m.Kind == paint.Text {
			lines = append(lines, m.Text)
		}
	}
	return strings.Join(lines, " ")
}

// Expect ends the test unless the page says each of some texts.
func (p *Driver) Expect(texts ...string) {
	p.T.Helper()
	for _, text := range texts {
		if !strings.Contains(p.Text(), text) {
			p.T.Fatalf("the page does not say %q, but:\n%s", text, p.Text())
		}
	}
}

// Rect is where the control with an ID is.
func (p *Driver) Rect(id string) layout.Rect {
	p.T.Helper()
	c := p.Page.Find(id)
	if c == nil {
		p.T.Fatalf("there is no control %q on the page:\n%s", id, p.Text())
	}
	return c.Rect
}

// CountMarks counts the marks of a kind on the page.
func (p *Driver) CountMarks(kind paint.Kind) int {
	count := 0
	for _, m := range p.Page.Marks {
		if m.Kind == kind {
			count++
		}
	}
	return count
}
