package board

import (
	"image/color"
	"math"
	"strconv"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Numbering is which tiles of a picture show their numbers.
type Numbering int

// The numberings.
const (
	LookAlikes Numbering = iota // only those that could be taken for another
	Unfinished                  // all but the rows that are finished
	AllTiles
	Bare    // none, by the player's choice
	NoTiles // none, on a board that is only looked at
)

func (v View) showsNumber(t tile) bool {
	switch v.Numbers {
	case AllTiles:
		return true
	case Unfinished:
		// Whoever needs large numbers may not make out the picture.
		return !t.inFinishedRow || t.looksAlike || v.LargeNumbers
	case LookAlikes:
		return t.looksAlike
	default:
		return false
	}
}

// writeInMiddle writes the number of a tile that has no picture.
func (v View) writeInMiddle(p *widget.Page, r layout.Rect, number int, ink color.NRGBA) {
	const usualShare, largeShare = 0.42, 0.54
	share := usualShare
	if v.LargeNumbers {
		share = largeShare
	}
	p.Write(r, strconv.Itoa(number), bold(v.side()*share), ink, widget.Centre)
}

func bold(size float64) theme.Type {
	return theme.Type{Size: math.Round(size), Weight: theme.Bold}
}

// smallType is that of the usual numbers. It grows with the text size, as far as the tile has room.
func (v View) smallType(p *widget.Page) theme.Type {
	const least, most, share, mostShare = 11, 19, 0.12, 0.3
	usual := min(most, max(least, v.side()*share))
	enlarged := min(usual*p.TextScale(), v.side()*mostShare)
	return bold(max(usual, enlarged))
}

// drawBadge writes a tile's number in its top left corner.
func (v View) drawBadge(p *widget.Page, t tile) {
	const leastBrightness = 0.55
	fill := p.Badge
	ink := theme.Mix(theme.Dark.Tray, theme.White, leastBrightness+(1-leastBrightness)*t.brightness)
	if p.Outlined {
		ink = theme.White
	}
	if (p.Outlined || v.LargeNumbers) && v.Advice != nil && v.Advice.Tile == t.number {
		fill = p.AccentLit
		ink = theme.OnAccent
	}

	r := v.rectAt(p, t.place)
	number := strconv.Itoa(t.number)
	if v.LargeNumbers {
		v.drawLargeBadge(p, r, number, fill, ink)
	} else {
		v.drawSmallBadge(p, r, number, fill, ink)
	}
}

func (v View) drawSmallBadge(p *widget.Page, r layout.Rect, number string, fill, ink color.NRGBA) {
	const mostInset, insetShare, radiusShare = 7, 0.045, 0.32
	style := v.smallType(p)
	inset := min(mostInset, v.side()*insetShare)
	badge := badgeAt(p, r.Inset(inset, inset).Min(), number, style)
	p.Fill(badge, badge.H*radiusShare, fill)
	p.Write(badge, number, style, ink, widget.Centre)
}

// drawLargeBadge fills the corner of the tile.
func (v View) drawLargeBadge(p *widget.Page, r layout.Rect, number string, fill, ink color.NRGBA) {
	const share = 0.36
	style := bold(max(v.side()*share, v.smallType(p).Size))
	badge := badgeAt(p, r.Inset(theme.Border, theme.Border).Min(), number, style)
	p.Add(paint.Mark{
		Kind:   paint.Fill,
		Rect:   badge,
		Radius: v.radius(),
		Square: paint.TopRight | paint.BottomLeft,
		Color:  fill,
	})
	p.Write(badge, number, style, ink, widget.Centre)
}

// badgeAt is the rectangle that holds a number, from a top left corner.
func badgeAt(p *widget.Page, corner layout.Point, number string, style theme.Type) layout.Rect {
	const heightPerSize, marginPerSize = 1.5, 0.6
	height := math.Round(style.Size * heightPerSize)
	width := p.Ruler.Width(number, style) + style.Size*marginPerSize
	return layout.Rect{X: corner.X, Y: corner.Y, W: max(height, width), H: height}
}
