package play

import (
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// numbering needs no numbers on tiles that look alike, since any of them will do.
func (c *carrying) numbering() board.Numbering {
	if c.Profile.On(c.numbers()) {
		return board.Unfinished
	}
	return board.Bare
}

func (c *carrying) drawTiles(p screen.Page, v board.View) {
	v.Numbers = c.numbering()
	if !c.Motion.Scattering(p.Now) {
		v.Next = c.next
	}
	v.Tiles(p.Page, &c.Motion)

	if v.Next != nil && !c.Motion.Rippling() {
		v.MarkNext(p.Page, c.next.Cell)
	}
	v.RingCarried(p.Page, &c.Motion)
	if v.Next != nil && !c.glowSince.IsZero() {
		v.Glow(p.Page, &c.Motion, c.next.Tile, c.glowSince)
	}

	c.picker.Offer(p.Page, v, p.Language)
	if c.next != nil {
		wanted := p.PlaceAloud(v.Grid.Size, c.next.Cell)
		p.Describe(access.Node{Role: access.Picture, Name: wanted, Rect: v.Grid.CellRect(c.next.Cell)})
		p.Primary = board.TileID(c.Game.Board().Tile(c.next.Cell))
	}
}

func (c *carrying) drawWhole(p screen.Page, v board.View) {
	v.Numbers = board.Bare
	v.Whole(p.Page)
	if c.next != nil && c.Art.Ready {
		v.Spotlight(p.Page, c.next.Cell)
	}
}

func (c *carrying) headFigures(screen.Page) view.Element {
	return nil
}

func (c *carrying) body(p screen.Page) view.Element {
	const leastReference = 140
	reference := c.reference(p).ShrinksTo(leastReference)
	switch {
	case isRoomy(p):
		return view.Column(reference, c.question(p))
	case p.Wide() || hasRoomUnderBoard(p, c.Art):
		return view.Column(c.question(p), reference)
	default:
		return c.question(p) // Peek shows the picture
	}
}

// question asks for the next tile, beside a close-up of it where the reference shows it too small.
func (c *carrying) question(p screen.Page) view.Element {
	tiles := c.Game.Board().Size().Cells() - 1
	finished := tiles
	if c.next != nil {
		finished = len(c.next.Finished)
	}

	heading := view.Heading(p.Say("relaxed.which"))
	advice := view.Text(p.Say("relaxed.how"))
	progress := view.Progress(p.Say("play.tiles_home"), float64(finished)/float64(tiles))

	const smallCloseUp, largeCloseUp, wideAspect = 96, 120, 1.2
	switch {
	case !isRoomy(p):
		beside := view.Column(heading.Style(theme.Strong), advice.Style(theme.Small), progress).Gap(theme.Tight)
		return card(p, view.Row(c.closeUp(p, smallCloseUp, smallCloseUp), view.Grow(beside)).NoStack())
	case !c.needsCloseUp():
		return card(p, heading, advice, view.Padded(0, theme.Gap, progress))
	case c.Art.Aspect() > wideAspect: // its reference is low, and leaves room
		closeUp := c.closeUp(p, 2*largeCloseUp, largeCloseUp)
		return card(p, heading, closeUp, advice, view.Padded(0, theme.Tight, progress))
	default:
		beside := view.Column(heading, progress)
		return card(p, view.Row(c.closeUp(p, smallCloseUp, smallCloseUp), view.Grow(beside)).Gap(theme.Pad), advice)
	}
}

func (c *carrying) needsCloseUp() bool {
	const leastSideSeenWell = 50
	room := layout.Rect{W: theme.PanelWidth, H: theme.PanelWidth}
	cell := board.FitGrid(room, c.Game.Board().Size(), c.Art.Aspect(), 1).Cell
	return min(cell.X, cell.Y) < leastSideSeenWell || c.numbering() != board.Bare
}

// closeUp is the wanted tile by itself, as large as fits in a width and a height.
func (c *carrying) closeUp(p screen.Page, width, height float64) view.Element {
	grid := board.FitGrid(p.Bounds, c.Game.Board().Size(), c.Art.Aspect(), p.Scale)
	shape := layout.Rect{W: width, H: height}.Fit(grid.Cell.X / grid.Cell.Y)
	return view.Canvas(func(_ *widget.Page, r layout.Rect) {
		if c.next == nil {
			return
		}
		v := board.View{
			Grid:         grid,
			Art:          c.Art,
			Numbers:      c.numbering(),
			LargeNumbers: c.Profile.On(settings.LargeNumbers),
		}
		v.Piece(p.Page, r, c.next.Tile)
	}).Size(shape.W, shape.H)
}

func (c *carrying) tools(p screen.Page) []*view.Pressable {
	return []*view.Pressable{c.namedActionButton(p, settings.Hint, p.Say("play.show_me"), icon.Hint, c.toolKind())}
}

func (c *carrying) menuButtons(screen.Page) []view.Element {
	return nil
}
