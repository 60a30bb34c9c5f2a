package view

import (
	"math"
	"strconv"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Progress is a bar that shows how much of something is done, from 0 to 1.
func Progress(name string, share float64) Element {
	const percent = 100
	if math.IsNaN(share) { // none out of none
		share = 0
	}
	share = min(1, max(0, share))
	bar := Canvas(func(p *widget.Page, r layout.Rect) {
		drawBar(p, r, share)
		p.Describe(access.Node{
			Role:  access.Progress,
			Name:  name,
			Value: strconv.Itoa(int(share*percent)) + "%",
			Range: access.Range{Max: 1, Now: share},
			Rect:  r,
		})
	})
	return compose(func(p *widget.Page) Element {
		return AtLeast(theme.SliderWidth, 0, bar.Size(0, enlarged(p, theme.BarHeight)))
	})
}

func drawBar(p *widget.Page, r layout.Rect, share float64) {
	p.Fill(r, r.H/2, p.Hovered)
	outlineForContrast(p, r, r.H/2)
	if share > 0 {
		r.W = max(r.H, r.W*share)
		p.Fill(r, r.H/2, p.Star)
	}
}

// Stars is three stars, as high as a line of text in a style, of which some are
// earned. The name says so in words, such as "2 of 3 stars".
func Stars(name string, earned int, style theme.Type) Element {
	const most = 3
	stars := Canvas(func(p *widget.Page, r layout.Rect) {
		for i, cell := range r.Split(most, 1, 0) {
			if i < earned {
				p.Icon(cell, icon.Star, p.Star)
			} else {
				p.Icon(cell, icon.EmptyStar, p.Muted)
			}
		}
	})
	return compose(func(p *widget.Page) Element {
		side := math.Floor(p.Styled(style).Line())
		return stars.Size(most*side, side).Named(name)
	})
}

// Busy is a mark that turns while something is being worked out. The name says what.
func Busy(name string) Element {
	mark := Canvas(func(p *widget.Page, r layout.Rect) { p.Busy(r.Centre()) })
	return mark.Size(theme.Margin, theme.Margin).Named(name)
}

// Placeholder fills a place that has nothing in it with what to do about that. The button may be nil.
func Placeholder(symbol icon.Icon, title, text string, button Element) Element {
	const side = 84
	disc := Canvas(func(p *widget.Page, r layout.Rect) {
		p.Glass(r, r.H/2, p.Raised)
		p.Icon(r.Middle(r.W/2, r.H/2), symbol, p.Link)
	})
	return Middle(Width(theme.ColumnWidth, Column(
		disc.Size(side, side),
		Heading(title).Style(theme.Title).Centre(),
		Text(text).Muted().Centre(),
		Centred(button),
	)))
}
