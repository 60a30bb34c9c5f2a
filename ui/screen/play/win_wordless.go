package play

import (
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// viewWordless is the win of a player who cannot read: a sticker on the
// picture, and one bright button. It leads only home and to the next game.
func (s *Win) viewWordless(p screen.Page) {
	const starsHeight = 90
	stars := view.If(s.game.Grading().Stars.GivesStars(), s.stars(p, starsHeight))
	next := s.wordlessNextButton(p)

	var v board.View
	stage := view.Stage{
		Title:  s.summary.Title,
		Aspect: s.art.Aspect(),
		Board: func(_ *widget.Page, room layout.Rect) {
			v = s.finishedBoard(p.Page, room)
			v.Finish(p.Page, &s.motion, s.wonAt)
			s.drawSticker(p, v.Grid.Area())
		},
		Back: exitButton(p, s.Nav, view.IconButton),
	}
	if p.Wide() {
		stage.Body = view.Middle(view.Column(stars, next).Gap(view.SectionGap(p.Page)))
	} else {
		stage.Tools = view.Even(stars, next)
	}
	stage.Show(p.Page)
	v.Confetti(p.Page, s.wonAt)
}

func (s *Win) wordlessNextButton(p screen.Page) view.Element {
	const smallSide, largeSide = 64, 130
	side := float64(smallSide)
	if p.Wide() {
		side = largeSide
	}
	arrow := view.Canvas(func(p *widget.Page, r layout.Rect) { p.Icon(r, icon.Play, p.Text) })
	return view.Card("again", s.nextLabel(p), s.playNext, arrow.Size(side, side)).Primary().Large()
}

// drawSticker sticks the picture's sticker on its corner, after any stars have popped up.
func (s *Win) drawSticker(p screen.Page, picture layout.Rect) {
	const sideShare, marginShare = 0.26, 0.6
	side := min(picture.W, picture.H) * sideShare
	centre := layout.Point{X: picture.Right() - side*marginShare, Y: picture.Y + side*marginShare}
	p.Describe(access.Node{Role: access.Picture, Name: p.Say("win.sticker"), Rect: layout.Around(centre, side, side)})

	side *= s.popScale(p.Page, s.game.Entry().Stars)
	if side > 0 {
		screen.DrawSticker(p.Page, layout.Around(centre, side, side), s.art.ID)
	}
}
