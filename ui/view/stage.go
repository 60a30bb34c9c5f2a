package view

import (
	"cmp"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Stage is the frame of a screen with a board: the board is as large as it can
// be and never scrolls, and the rest stands beside it or round it. The board's
// place does not depend on the body, so it keeps still as hints come and go.
type Stage struct {
	Title  string  // for a screen reader
	Aspect float64 // the board's width over its height; 1 if it is left out
	Board  func(p *widget.Page, room layout.Rect)

	Back  Element // a [BackButton] or another way out, which stays in view however little room there is
	Head  Element // such as the picture's name and Pause
	Body  Element // scrolls; put what matters most first
	Tools Element // such as an [Even] of each [Tool]
}

// Show describes the screen on a page.
func (s Stage) Show(p *widget.Page) {
	p.Title = s.Title
	s.Aspect = cmp.Or(s.Aspect, 1)
	if p.Wide() {
		s.showBeside(p, roomOf(p))
	} else {
		s.showAround(p, roomOf(p))
	}
	p.ShowPopup()
}

func (s Stage) head() Element {
	if isAbsent(s.Back) {
		return s.Head
	}
	return Row(s.Back, Grow(orBlank(s.Head))).NoStack()
}

func (s Stage) body() Element {
	return Grow(Scroll("body", s.Body))
}

func heightOf(p *widget.Page, e Element, width float64) float64 {
	if isAbsent(e) {
		return 0
	}
	return e.Height(p, width).Natural
}

// showBeside puts the board at the left and the rest at the right, centred as a pair.
func (s Stage) showBeside(p *widget.Page, room layout.Rect) {
	const (
		mostPanelShare   = 0.45
		leastBoardAspect = 0.6
	)
	gap := SectionGap(p)
	panelWidth := min(theme.PanelWidth*p.TextScale(), room.W*mostPanelShare)
	boardWidth := room.H * max(leastBoardAspect, s.Aspect)
	room = room.Middle(boardWidth+gap+panelWidth, room.H)

	panel := room.CutRight(panelWidth, gap)
	s.Board(p, room)
	Scroll("panel", Column(s.head(), s.body(), s.Tools).Gap(min(gap, theme.Pad))).Draw(p, panel)
}

// showAround puts the head above the board, and the body and the tools below.
func (s Stage) showAround(p *widget.Page, room layout.Rect) {
	const (
		leastBoardShare = 0.5
		mostToolsShare  = 0.4
	)
	bodyHeight := leastScrollHeight * p.TextScale()
	toolsHeight := heightOf(p, s.Tools, room.W)
	foot := Column(s.body(), s.Tools)
	footHeight := bodyHeight + theme.Gap + toolsHeight
	shortOfHeight := room.H < room.W/s.Aspect+footHeight
	toolsAreNarrow := orBlank(s.Tools).Width(p).Natural <= room.W*mostToolsShare
	switch {
	case isAbsent(s.Body):
		foot = Column(s.Tools)
		footHeight = toolsHeight
	case shortOfHeight && toolsAreNarrow:
		foot = Row(s.body(), Centred(s.Tools)).Stretch()
		footHeight = max(bodyHeight, toolsHeight)
	}

	headHeight := heightOf(p, s.head(), room.W)
	boardHeight := room.H - headHeight - footHeight - 2*theme.Gap
	if boardHeight < room.H*leastBoardShare {
		s.showCrowded(p, room, room.H*leastBoardShare)
		return
	}
	orBlank(s.head()).Draw(p, room.CutTop(headHeight, theme.Gap))
	s.Board(p, room.CutTop(min(boardHeight, room.W/s.Aspect), theme.Gap))
	Scroll("panel", foot).Draw(p, room)
}

// showCrowded is for large text in a small window. The tools stand beside the
// board if they can, and all else scrolls under it, the body first.
func (s Stage) showCrowded(p *widget.Page, room layout.Rect, boardHeight float64) {
	const leastToolsWidth = 200
	top := room.CutTop(min(boardHeight, room.W/s.Aspect), theme.Gap)
	if !isAbsent(s.Back) {
		corner := top.CutLeft(s.Back.Width(p).Natural, theme.Gap)
		s.Back.Draw(p, corner.CutTop(heightOf(p, s.Back, corner.W), 0))
	}
	boardWidth := top.H * s.Aspect
	tools := s.Tools
	if isAbsent(tools) || top.W-boardWidth < leastToolsWidth {
		s.Board(p, top)
	} else {
		s.Board(p, top.CutLeft(boardWidth, theme.Gap))
		Scroll("tools", Middle(tools)).Draw(p, top)
		tools = nil
	}
	Scroll("panel", s.Body, tools, s.Head).Draw(p, room)
}
