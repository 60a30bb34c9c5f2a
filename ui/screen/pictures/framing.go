package pictures

import (
	"context"
	"image"
	"math"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

const mostZoom = 4.0

// Framing shows one of the player's pictures under the grid, to choose the part to play.
type Framing struct {
	*screen.Env

	id     string
	source *gallery.Source
	Turned *image.RGBA     // for display; nil until there is something to show
	extent image.Rectangle // of the turned picture, in the stored copy's pixels
	from   *image.RGBA     // what turned was made of, which may have been a preview
	part   *image.RGBA     // the framed part of a very long picture
	turns  int
	Busy   bool

	whole  bool
	shape  float64      // the frame's width over its height
	zoom   float64      // 1 is the largest frame that fits
	centre layout.Point // in the turned picture's pixels
	grab   layout.Point // from the pointer to the centre
}

// NewFraming lets the player choose the part of a picture to play.
func NewFraming(env *screen.Env, id string) *Framing {
	return &Framing{Env: env, id: id, source: env.Gallery.Source(id)}
}

func (s *Framing) Picture() string { return s.id }

func (s *Framing) Update(m screen.Moment) {
	switch {
	case s.source.Err != nil:
		s.Notices.Answer(screen.Unusable(screen.PictureTitle(m.Language, s.Gallery, s.id), s.source.Err))
		s.Nav.Back()
	case s.Turned == nil && s.source.Image != nil:
		own, _ := s.Gallery.Find(s.id)
		s.startFrom(own.Frame)
	case s.Turned != nil && s.from != s.source.Image:
		s.startFrom(s.chosen())
	}
	if s.Turned != nil && (s.part == nil || s.part.Rect != s.shownPart()) {
		s.part, _ = s.Turned.SubImage(s.shownPart()).(*image.RGBA)
	}
}

// startFrom turns the picture and proposes a frame, off the loop.
func (s *Framing) startFrom(last datadir.Frame) {
	if s.Busy {
		return
	}
	s.Busy = true
	img, size := s.source.Image, screen.ChosenSize(s.Profile)
	s.Disk.Loop.Go(context.Background(), func() func() {
		frame, turned := gallery.FrameFor(img, last, size), picture.Turn(img, last.Turns)
		shown := gallery.ForDisplay(turned)
		return func() {
			s.Busy, s.Turned, s.from, s.part, s.extent, s.turns = false, shown, img, nil, turned.Rect, frame.Turns
			chosen, shape := rectOf(frame.Rect), frame.Rect.Size()
			if s.whole = frame.Rect == s.extent; s.whole {
				shape = gallery.Shape(s.extent.Size(), size)
			}
			s.shape = float64(shape.X) / float64(shape.Y)
			s.centre, s.zoom = chosen.Centre(), min(mostZoom, max(1, s.largest().W/chosen.W))
		}
	})
}

func rectOf(r image.Rectangle) layout.Rect {
	return layout.Rect{X: float64(r.Min.X), Y: float64(r.Min.Y), W: float64(r.Dx()), H: float64(r.Dy())}
}

func (s *Framing) largest() layout.Rect { return rectOf(s.extent).Fit(s.shape) }

// Frame is the part chosen, in the turned picture's pixels.
func (s *Framing) Frame() layout.Rect {
	all := rectOf(s.extent)
	if s.whole {
		return all
	}
	r := layout.Around(s.centre, s.largest().W/s.zoom, s.largest().H/s.zoom)
	r.X, r.Y = max(0, min(r.X, all.W-r.W)), max(0, min(r.Y, all.H-r.H))
	return r
}

func (s *Framing) moveTo(centre layout.Point) {
	if !s.whole {
		s.centre = centre
		s.centre = s.Frame().Centre()
	}
}

func (s *Framing) ZoomTo(zoom float64) {
	s.whole, s.zoom = false, min(mostZoom, max(1, zoom))
	s.moveTo(s.centre)
}

// nudge moves the frame by the arrow keys.
func (s *Framing) nudge(e input.Event) bool {
	way, isArrow := e.Arrow()
	if isArrow && e.Kind == input.KeyDown {
		s.moveTo(s.centre.Add(way.Mul(s.Frame().W / 25)))
	}
	return isArrow
}

// chosen is the frame in whole pixels.
func (s *Framing) chosen() datadir.Frame {
	r := s.Frame()
	corner := image.Pt(int(r.X), int(r.Y))
	sides := image.Pt(max(1, int(math.Round(r.W))), max(1, int(math.Round(r.H))))
	return datadir.Frame{Turns: s.turns, Rect: image.Rectangle{corner, corner.Add(sides)}.Intersect(s.extent)}
}

// shownPart is the frame in the pixels of turned, which may have been enlarged.
func (s *Framing) shownPart() image.Rectangle {
	r, shown, stored := s.chosen().Rect, s.Turned.Rect.Dx(), s.extent.Dx()
	return image.Rectangle{r.Min.Mul(shown).Div(stored), r.Max.Mul(shown).Div(stored)}
}

// turn gives a quarter turn. A whole picture stays whole.
func (s *Framing) turn() {
	next := datadir.Frame{Turns: (s.turns + 1) % 4}
	if s.whole {
		next.Rect = image.Rect(0, 0, s.extent.Dy(), s.extent.Dx())
	}
	s.startFrom(next)
}

func (s *Framing) resize(size game.Size) {
	before := screen.ChosenSize(s.Profile)
	if s.Profile.Set(settings.Size.To(size)); s.Turned != nil && before.Cols*size.Rows != before.Rows*size.Cols {
		s.startFrom(s.chosen()) // the frame may not suit a board of another shape
	}
}

func (s *Framing) accept() {
	if s.Turned != nil { // what is on the screen, even if a turn or a sharper picture is on its way
		s.Gallery.SetFrame(s.id, s.chosen())
	}
	s.Profile.Set(settings.Picture.To(s.id))
	s.Nav.Play(screen.ChosenDeal(s.Profile, screen.ChosenSize(s.Profile)))
}

func (s *Framing) View(p screen.Page) {
	_, body := screen.ViewHeader(p, p.Say("frame.title"), 1300, s.Nav.Back)
	how := p.Say("frame.how")
	if s.whole {
		how = p.Say("frame.how_whole")
	}
	var panel layout.Rect
	if p.Wide() {
		panel = body.CutRight(theme.PanelWidth, p.Gap())
		panel = p.Surface(panel.Middle(panel.W, 370)).Inset(0, 4)
		p.Paragraph(panel.CutTop(72, theme.Gap), how, theme.Body, p.Muted, widget.Left)
	} else {
		panel = body.CutBottom(196, theme.Gap)
		p.Label(body.CutBottom(20, 6), how, theme.Small, p.Muted, widget.Centre)
	}
	if s.Turned == nil {
		p.Busy(body.Centre())
	} else {
		s.viewPicture(p, body)
	}
	s.viewControls(p, panel)
}

func (s *Framing) viewPicture(p screen.Page, room layout.Rect) {
	all := rectOf(s.extent)
	s.viewCloseUp(p, &room)
	shown := board.FitGrid(room, game.Square(1), all.W/all.H, p.Scale).Area()
	scale := shown.W / all.W
	state := p.Control(widget.Control{ID: "frame", Rect: shown, Key: s.nudge, Press: s.accept, Pointer: func(e input.Event) {
		at := e.At.Sub(shown.Min()).Mul(1 / scale)
		if e.Kind == input.PointerDown {
			s.grab = s.centre.Sub(at)
		}
		s.moveTo(at.Add(s.grab))
	}})
	p.OnWheel(room, func(e input.Event) { s.ZoomTo(s.zoom * math.Pow(1.1, e.Scroll)) })
	p.Picture(shown, 0, s.Turned)
	p.FocusRing(state, shown, 0)

	f := s.Frame()
	frame := layout.Rect{X: shown.X + f.X*scale, Y: shown.Y + f.Y*scale, W: f.W * scale, H: f.H * scale}
	for _, outside := range []layout.Rect{
		shown.CutTop(frame.Y-shown.Y, 0), shown.CutBottom(shown.Bottom()-frame.Bottom(), 0),
		shown.CutLeft(frame.X-shown.X, 0), shown.CutRight(shown.Right()-frame.Right(), 0),
	} {
		p.Fill(outside, 0, theme.Shade)
	}
	s.viewGrid(p, frame)
}

// viewCloseUp takes most of the room for the framed part, if the picture is too long to make out.
func (s *Framing) viewCloseUp(p screen.Page, room *layout.Rect) {
	const longest = 3
	var closeUp layout.Rect
	switch size := s.extent.Size(); {
	case s.whole || s.part == nil:
		return
	case size.X > longest*size.Y:
		closeUp = room.CutTop(room.H*0.72, theme.Gap)
	case size.Y > longest*size.X:
		closeUp = room.CutRight(room.W*0.72, theme.Gap)
	default:
		return
	}
	closeUp = closeUp.Fit(s.shape)
	p.Picture(closeUp, 0, s.part)
	s.viewGrid(p, closeUp)
}

func (s *Framing) viewGrid(p screen.Page, frame layout.Rect) {
	for _, cell := range frame.Split(screen.ChosenSize(s.Profile).Cols, screen.ChosenSize(s.Profile).Rows, 0) {
		p.Outline(cell, 0, 2, theme.Fade(theme.Badge, 0.4))
		p.Outline(cell, 0, 1, theme.White)
	}
	p.Outline(frame, 0, 3, theme.Accent)
}

func (s *Framing) viewControls(p screen.Page, r layout.Rect) {
	rows := r.Split(1, 4, theme.Gap)
	screen.ViewSizeChoice(p, rows[0], screen.MainSizes, screen.ChosenSize(s.Profile), s.resize)
	if s.Turned != nil {
		p.Label(rows[1].CutLeft(56, 0), p.Say("frame.zoom"), theme.Caption, p.Muted, widget.Left)
		p.Slider(rows[1], widget.Slider{
			ID: "zoom", Value: int(math.Round(s.zoom * 10)), Min: 10, Max: mostZoom * 10, Step: 1,
			Set: func(tenths int) { s.ZoomTo(float64(tenths) / 10) },
		})
		p.IconButton(rows[2].CutRight(rows[2].H, 2*theme.Pad), widget.Button{ID: "turn", Label: p.Say("frame.turn"), Icon: icon.Turn, Press: s.turn})
		screen.ViewToggle(p, rows[2].Middle(rows[2].W, 34), screen.Toggle{"whole", p.Say("frame.whole"), s.whole, func() { s.whole = !s.whole }})
	}
	p.Button(rows[3], widget.Button{ID: "accept", Label: p.Say("home.play"), Icon: icon.Play, Look: widget.Primary, Press: s.accept})
}
