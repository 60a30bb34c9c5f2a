package pictures

import (
	"context"
	"image"
	"math"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// Framing shows one of the player's pictures under the grid, to choose the part to play.
type Framing struct {
	cards

	id        string
	source    *gallery.Source
	preparing bool
	madeFrom  *image.RGBA // the source's image when shown was made; a preview is later replaced
	shown     *image.RGBA // turned and enlarged; nil until there is something to show
	closeUp   *image.RGBA // the framed part of shown

	crop     crop
	proposed picture.Frame // as the crop began
	grab     layout.Point  // from the pointer to the frame's centre, during a drag
}

// NewFraming opens a picture with the frame that was last chosen for it.
func NewFraming(env *screen.Env, id string) *Framing {
	return &Framing{cards: cards{Env: env}, id: id, source: env.Gallery.Source(id)}
}

// Picture is part of [screen.Pictured].
func (s *Framing) Picture() string { return s.id }

// Update is part of [screen.Updater].
func (s *Framing) Update(m screen.Moment) {
	_, exists := s.Gallery.Find(s.id)
	switch {
	case s.source.Err != nil:
		s.Notices.Answer(screen.Unusable(s.Gallery.Title(m.Language, s.id), s.source.Err))
		s.Nav.CloseTop()
	case !exists && s.shown != nil: // it has been removed from this screen's menu
		s.Nav.CloseTop()
	case s.shown == nil && s.source.Image != nil:
		s.startFrom(s.Gallery.ChosenFrame(s.id, s.source))
	case s.shown != nil && s.madeFrom != s.source.Image:
		s.startFrom(s.crop.frame())
	}
	if s.shown != nil && (s.closeUp == nil || s.closeUp.Rect != s.framedPart()) {
		s.closeUp, _ = s.shown.SubImage(s.framedPart()).(*image.RGBA)
	}
}

// startFrom turns the picture and fits a frame to the board, off the loop.
func (s *Framing) startFrom(frame picture.Frame) {
	if s.preparing {
		return
	}
	s.preparing = true
	whole := s.source.Image
	size := screen.ChosenSize(s.Profile)
	s.Disk.Loop.Go(context.Background(), func() func() {
		fitted := gallery.FrameFor(whole, frame, size)
		turned := picture.Turn(whole, frame.Turns)
		shown := gallery.ForDisplay(turned)
		return func() {
			s.preparing = false
			s.crop = newCrop(turned.Rect, fitted, size)
			if s.shown == nil {
				s.proposed = s.crop.frame()
			}
			s.madeFrom = whole
			s.shown = shown
			s.closeUp = nil
		}
	})
}

// framedPart is the frame in the pixels of shown, which may have been enlarged.
func (s *Framing) framedPart() image.Rectangle {
	r := s.crop.frame().Rect
	shown := s.shown.Rect.Dx()
	stored := s.crop.extent.Dx()
	return image.Rectangle{Min: r.Min.Mul(shown).Div(stored), Max: r.Max.Mul(shown).Div(stored)}
}

func (s *Framing) resize(size game.Size) {
	before := screen.ChosenSize(s.Profile)
	s.Profile.Set(settings.Size.To(size))
	sameShape := before.Cols*size.Rows == before.Rows*size.Cols
	if s.shown != nil && !sameShape {
		s.startFrom(s.crop.frame())
	}
}

// keepFrame stores the frame that is on the screen. A whole picture that the player has not touched
// gets none, so that each size of board can still frame it as it needs.
func (s *Framing) keepFrame() {
	if s.shown == nil {
		return
	}
	frame := s.crop.frame()
	if frame != s.proposed || !s.crop.whole {
		s.Gallery.SetFrame(s.id, frame)
	}
}

func (s *Framing) accept() {
	s.keepFrame()
	s.play(s.id)
}

// Cover is part of [screen.Coverable]. A gift that is made from here has the frame that was shown.
func (s *Framing) Cover() { s.keepFrame() }

// View is part of [screen.Screen].
func (s *Framing) View(p screen.Page) {
	title := s.Gallery.Title(p.Language, s.id)
	heading := view.Heading(title).Style(theme.Title).MaxLines(mostCaptionLines)
	menu := view.Menu(menuButton(p, "menu"), s.pictureMenu(p, s.id)...)
	stage := view.Stage{
		Title: p.Say("frame.title"),
		Board: func(page *widget.Page, room layout.Rect) { s.drawPicture(page, room, p.Say("frame.name")) },
		Head:  view.Row(s.BackButton(), view.Grow(heading), menu).NoStack(),
		Body:  s.controls(p),
		Tools: view.Button("accept", p.Say("frame.play"), s.accept).Icon(icon.Play).Primary(),
	}
	if s.shown != nil && !s.isVeryLong() {
		stage.Aspect = float64(s.crop.extent.Dx()) / float64(s.crop.extent.Dy())
	}
	stage.Show(p.Page)
}

func (s *Framing) controls(p screen.Page) view.Element {
	const stepsPerUnit = 10 // the slider counts in whole numbers
	sizes := p.SizeTabs(screen.MainSizes, screen.ChosenSize(s.Profile), s.resize)
	if s.shown == nil {
		return view.Column(sizes, view.Busy(p.Say("frame.loading")))
	}

	how := p.Say("frame.how")
	if s.crop.whole {
		how = p.Say("frame.how_whole")
	}
	scale := view.Scale{
		Min: stepsPerUnit,
		Max: mostZoom * stepsPerUnit,
		Now: int(math.Round(min(mostZoom, s.crop.zoom) * stepsPerUnit)),
	}
	zoom := view.Slider("zoom", p.Say("frame.zoom"), p.Decimal(s.crop.zoom, 1)+"×", scale, func(value int) {
		s.crop.zoomTo(float64(value) / stepsPerUnit)
	})
	return view.Column(
		sizes,
		view.Column(view.Text(p.Say("frame.zoom")).Style(theme.Strong), zoom).Gap(0),
		view.Toggle("whole", p.Say("frame.whole"), s.crop.whole, func() { s.crop.whole = !s.crop.whole }),
		view.Button("turn", p.Say("frame.turn"), func() { s.startFrom(s.crop.turned()) }).Icon(icon.Turn).Repeats(),
		view.Detail(how),
	)
}

// isVeryLong reports whether the frame would be too small to make out in the whole picture.
func (s *Framing) isVeryLong() bool {
	const longest = 3
	size := s.crop.extent.Size()
	return !s.crop.whole && max(size.X, size.Y) > longest*min(size.X, size.Y)
}

func (s *Framing) drawPicture(p *widget.Page, room layout.Rect, name string) {
	const zoomPerNotch = 1.1
	if s.shown == nil {
		p.Fill(room, theme.Radius, p.Well)
		return
	}
	p.OnWheel(room, func(e input.Event) { s.crop.zoomTo(s.crop.zoom * math.Pow(zoomPerNotch, e.Scroll)) })
	if s.isVeryLong() && s.closeUp != nil {
		room = s.drawCloseUp(p, room)
	}

	all := rectOf(s.crop.extent)
	whole := room.Fit(all.W / all.H)
	scale := whole.W / all.W
	state := p.Control(widget.Control{
		ID:      "frame",
		Rect:    layout.Around(whole.Centre(), max(theme.MinTarget, whole.W), max(theme.MinTarget, whole.H)),
		Role:    access.Button,
		Name:    name,
		Key:     s.nudge,
		Press:   s.accept,
		Pointer: func(e input.Event) { s.drag(e, e.At.Sub(whole.Min()).Mul(1/scale)) },
	})
	p.Picture(whole, 0, s.shown)
	p.FocusRing(state, whole, 0)

	part := s.crop.rect()
	frame := layout.Rect{X: whole.X + part.X*scale, Y: whole.Y + part.Y*scale, W: part.W * scale, H: part.H * scale}
	// Each cut shrinks whole, so the four shades round the frame do not overlap.
	p.Fill(whole.CutTop(frame.Y-whole.Y, 0), 0, theme.Shade)
	p.Fill(whole.CutBottom(whole.Bottom()-frame.Bottom(), 0), 0, theme.Shade)
	p.Fill(whole.CutLeft(frame.X-whole.X, 0), 0, theme.Shade)
	p.Fill(whole.CutRight(whole.Right()-frame.Right(), 0), 0, theme.Shade)
	s.drawGrid(p, frame)
}

// drawCloseUp gives most of the room to the framed part, and returns the rest.
func (s *Framing) drawCloseUp(p *widget.Page, room layout.Rect) layout.Rect {
	const share = 0.72
	var closeUp layout.Rect
	if s.crop.extent.Dx() > s.crop.extent.Dy() {
		closeUp = room.CutTop(room.H*share, theme.Gap)
	} else {
		closeUp = room.CutRight(room.W*share, theme.Gap)
	}
	closeUp = closeUp.Fit(s.crop.aspect)
	p.Picture(closeUp, 0, s.closeUp)
	s.drawGrid(p, closeUp)
	return room
}

// drawGrid edges its white lines with dark, so that they show on any picture.
func (s *Framing) drawGrid(p *widget.Page, frame layout.Rect) {
	const edgeOpacity = 0.4
	size := screen.ChosenSize(s.Profile)
	for _, cell := range frame.Split(size.Cols, size.Rows, 0) {
		p.Outline(cell, 0, theme.Border, theme.Fade(theme.Badge, edgeOpacity))
		p.Outline(cell, 0, theme.Hairline, theme.White)
	}
	p.Outline(frame, 0, theme.ChosenRing, theme.Accent)
}

// drag moves the frame with the pointer, which is at a point of the picture.
func (s *Framing) drag(e input.Event, at layout.Point) {
	if e.Kind == input.PointerDown {
		s.grab = s.crop.centre.Sub(at)
	}
	s.crop.moveTo(at.Add(s.grab))
}

// nudge moves the frame by the arrow keys.
func (s *Framing) nudge(e input.Event) bool {
	const stepsAcross = 25
	way, isArrow := e.Arrow()
	if isArrow && e.Kind == input.KeyDown {
		s.crop.moveTo(s.crop.centre.Add(way.Mul(s.crop.rect().W / stepsAcross)))
	}
	return isArrow
}
