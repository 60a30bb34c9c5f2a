package screen

import (
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
)

// This file holds the measurements that several screens share.

const HeaderHeight = 46.0

var HeaderType = theme.Type{Size: 30, Weight: theme.Bold}

func (p Page) cramped() bool { return min(p.Bounds.W, p.Bounds.H) < 660 }

// Inside is the page less its margins.
func (p Page) Inside() layout.Rect {
	if p.cramped() {
		return p.Bounds.Inset(16, 16)
	}
	return p.Bounds.Inset(theme.Margin, theme.Margin)
}

// Gap is the space between a screen's main parts.
func (p Page) Gap() float64 {
	if p.cramped() {
		return theme.Gap
	}
	return 20
}

// Spare runs from 0 for a length that is at its least to 1 for one that is ample.
func Spare(length, least, ample float64) float64 { return min(1, max(0, (length-least)/(ample-least))) }

// BesideBoard splits a wide page into room for a board of some aspect and a
// panel on its right, centred as a pair.
func BesideBoard(p Page, aspect float64) (room, panel layout.Rect) {
	const fullHeight = 672
	all := p.Inside()
	boardWidth := max(all.H*0.6, (all.H-2*board.TrayPad)*aspect+2*board.TrayPad)
	room = all.Middle(boardWidth+theme.Margin+theme.PanelWidth, all.H)
	panel = room.CutRight(theme.PanelWidth, theme.Margin)
	return room, panel.Middle(panel.W, max(fullHeight, room.Fit(aspect).H))
}
