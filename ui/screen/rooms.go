package screen

import (
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
)

// This file holds the measurements that several screens share.

const headerHeight = 46.0

var headerType = theme.Type{Size: 30, Weight: theme.Bold}

func (p page) cramped() bool { return min(p.Bounds.W, p.Bounds.H) < 660 }

// inside is the page less its margins.
func (p page) inside() layout.Rect {
	if p.cramped() {
		return p.Bounds.Inset(16, 16)
	}
	return p.Bounds.Inset(theme.Margin, theme.Margin)
}

// gap is the space between a screen's main parts.
func (p page) gap() float64 {
	if p.cramped() {
		return theme.Gap
	}
	return 20
}

// spare runs from 0 for a length that is at its least to 1 for one that is ample.
func spare(length, least, ample float64) float64 { return min(1, max(0, (length-least)/(ample-least))) }

// besideBoard splits a wide page into room for a board of some aspect and a
// panel on its right, centred as a pair.
func besideBoard(p page, aspect float64) (room, panel layout.Rect) {
	const fullHeight = 672
	all := p.inside()
	boardWidth := max(all.H*0.6, (all.H-2*board.TrayPad)*aspect+2*board.TrayPad)
	room = all.Middle(boardWidth+theme.Margin+theme.PanelWidth, all.H)
	panel = room.CutRight(theme.PanelWidth, theme.Margin)
	return room, panel.Middle(panel.W, max(fullHeight, room.Fit(aspect).H))
}
