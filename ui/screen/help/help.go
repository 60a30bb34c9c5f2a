// Package help is the screen that explains the game in a few pictures, and lists its keys.
package help

import (
	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// exampleSize is that of the boards in the pictures.
var exampleSize = game.Square(3)

// Screen is the help screen.
type Screen struct {
	*screen.Env

	art *gallery.Art
}

// New makes the help screen.
func New(env *screen.Env) *Screen {
	return &Screen{Env: env}
}

// Update is part of [screen.Updater].
func (s *Screen) Update(screen.Moment) {
	s.art = s.Gallery.Art(settings.Picture.Default, screen.NoFrame, exampleSize)
}

// View is part of [screen.Screen].
func (s *Screen) View(p screen.Page) {
	const leastCardWidth = 290
	topics := view.Grid(leastCardWidth,
		topic(p.Say("help.slide_title"), p.Say("help.slide_text"), s.drawSlide),
		topic(p.Say("help.hint_title"), p.Say("help.hint_text"), s.drawHint),
		topic(p.Say("help.relaxed_title"), p.Say("help.relaxed_text"), s.drawRelaxed),
	)
	keys := view.Grid(leastCardWidth, playingKeys(p), speechKeys(p), otherKeys(p))

	p.Primary = "back"
	view.Screen{Title: p.Say("help.title"), Back: s.BackButton(), Body: view.Column(topics, keys)}.Show(p.Page)
}

func topic(title, text string, draw func(*widget.Page, layout.Rect)) view.Element {
	const pictureSide = 132
	explanation := view.Column(view.Heading(title), view.Text(text).Style(theme.Small)).Gap(theme.Tight)
	picture := view.Canvas(draw).Size(pictureSide, pictureSide)
	return view.Panel(view.Row(picture, view.Grow(explanation)).Gap(theme.Pad))
}

// drawExample draws the board that some moves make of a solved one, with only the given tiles lit, if any.
func (s *Screen) drawExample(p *widget.Page, r layout.Rect, moves []game.Move, lit ...int) (board.View, *board.Motion) {
	b := game.Solved(exampleSize, exampleSize.LastCell())
	for _, move := range moves {
		b = b.After(move)
	}
	motion := board.Still(b)

	v := board.Fit(p, r, exampleSize, s.art)
	v.Numbers = board.NoTiles
	v.Lit = lit
	v.Tray(p)
	v.Tiles(p, &motion)
	return v, &motion
}

func (s *Screen) drawSlide(p *widget.Page, r layout.Rect) {
	v, motion := s.drawExample(p, r, []game.Move{game.Right})
	v.Arrow(p, motion, game.Left)
}

func (s *Screen) drawHint(p *widget.Page, r layout.Rect) {
	const hinted = 5
	v, motion := s.drawExample(p, r, []game.Move{game.Down, game.Right}, hinted)
	v.Ring(p, motion, hinted)
	v.Arrow(p, motion, game.Left)
}

func (s *Screen) drawRelaxed(p *widget.Page, r layout.Rect) {
	const wanted = 5
	v, motion := s.drawExample(p, r, []game.Move{game.Down, game.Right, game.Up, game.Left})
	v.MarkNext(p, wanted-1)
	v.Ring(p, motion, wanted)
}
