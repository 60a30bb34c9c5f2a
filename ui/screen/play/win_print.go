package play

import (
	"time"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// viewPrint gives the picture the screen to itself, as a print with its title.
// The board is first finished where it was played, and then glides into the print.
func (s *Win) viewPrint(p screen.Page) {
	const glideTime = 450 * time.Millisecond
	played := s.finishedBoard(p.Page, s.boardRoom)
	glided := 1.0
	if !p.ReducedMotion {
		glided = p.Progress(s.wonAt.Add(board.WholeAfter), glideTime)
	}

	firstMark := len(p.Marks)
	picture := s.showPrint(p)
	if glided == 0 {
		p.Marks = p.Marks[:firstMark]
		keepFromPointer(p.Page) // a late click on a tile must not press a button that does not show yet
		played.Finish(p.Page, &s.motion, s.wonAt)
		return
	}

	// The print fades in round the picture.
	for i := firstMark; i < len(p.Marks); i++ {
		p.Marks[i].Shift(layout.Point{}, glided*glided)
	}
	area := between(played.Grid.Area(), picture.Area(), widget.EaseOut(glided))
	played.Grid = board.GridOver(area, picture.Size)
	clip := p.Clip
	if glided == 1 {
		p.Clip = s.printClip
	}
	played.Whole(p.Page)
	p.Clip = clip
}

func keepFromPointer(p *widget.Page) {
	p.Control(widget.Control{ID: "finishing", Rect: p.Bounds, PointerOnly: true})
}

// between is the rectangle that lies a share of the way from one to another.
func between(from, to layout.Rect, share float64) layout.Rect {
	corner := from.Min().Add(to.Min().Sub(from.Min()).Mul(share))
	size := from.Size().Add(to.Size().Sub(from.Size()).Mul(share))
	return layout.Rect{X: corner.X, Y: corner.Y, W: size.X, H: size.Y}
}

// showPrint lays out all but the picture itself, and returns where that goes.
func (s *Win) showPrint(p screen.Page) board.Grid {
	const leastPictureHeight = 150
	title := titleOf(s.Env, s.art)

	var grid board.Grid
	picture := view.Canvas(func(_ *widget.Page, r layout.Rect) {
		grid = board.FitGrid(r, s.motion.Board.Size(), s.art.Aspect(), p.Scale)
		s.printClip = p.Clip
		p.Describe(access.Node{Role: access.Picture, Name: title, Rect: r})
	})
	picture.Aspect(s.art.Aspect()).ShrinksTo(leastPictureHeight)

	caption := s.caption(p, title)
	buttons := s.printButtons(p)
	paper := view.Panel(view.Grow(picture), caption).Look(view.Paper)

	// The print is as wide as the picture that fits above its caption and the buttons.
	const leastWidth = 440
	room := p.Bounds.Inset(theme.Margin, theme.Margin)
	around := caption.Height(p.Page, room.W).Natural + buttons.Height(p.Page, room.W).Natural
	around += 2*theme.Pad + theme.Gap + view.SectionGap(p.Page)
	width := (room.H-around)*s.art.Aspect() + 2*theme.Pad

	column := view.Column(
		view.Width(width/p.TextScale(), paper),
		view.Width(max(leastWidth, width/p.TextScale()), buttons),
	)
	view.Show(p.Page, s.summary.Title, view.Middle(column.Gap(view.SectionGap(p.Page))))
	return grid
}

// caption is the picture's title, and beside it whatever else there is to tell.
func (s *Win) caption(p screen.Page, title string) view.Element {
	const mostLines = 2
	details := view.Column(
		view.Text(s.albumProgress(p)).Muted().Right().MaxLines(mostLines),
		view.Text(s.summary.Footnote).Muted().Right(),
	)
	return view.Row(view.Grow(view.Heading(title).Style(theme.Title).MaxLines(mostLines)), details.Gap(0))
}

// albumProgress says how much of the picture's album is solved, if it is in one.
func (s *Win) albumProgress(p screen.Page) string {
	album, inAlbum := s.Gallery.AlbumOf(s.art.ID)
	if !inAlbum {
		return ""
	}
	solved := p.Count("solved_of", len(album.Pictures), p.Number(s.Gallery.SolvedIn(album)))
	return album.Caption(p.Language) + " · " + solved
}

func (s *Win) printButtons(p screen.Page) view.Element {
	const nextWidth = 280
	tools := view.Even(
		exitButton(p, s.Nav, view.Tool),
		s.albumTool(p),
		s.sendTool(p),
	)
	next := s.nextButton(p)
	if !p.Cramped() {
		next.Large()
	}
	return view.Row(tools, view.Grow(view.Aligned(widget.Right, view.Width(nextWidth, next))))
}

// albumTool leads to the picture's album, or else to all the pictures.
func (s *Win) albumTool(p screen.Page) view.Element {
	album, inAlbum := s.Gallery.AlbumOf(s.art.ID)
	if !inAlbum {
		return view.Tool("pictures", p.Say("win.pictures"), icon.Album, func() {
			s.Nav.GoHome()
			s.Nav.ShowPictures()
		})
	}
	return view.Tool("album", p.Say("win.album"), icon.Album, func() {
		s.Nav.ShowAlbum(album.ID)
	})
}
