package widget

import (
	"image/color"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/theme"
)

// Glass draws a surface with the theme's edge: a solid line, or a highlight along its top.
func (p *Page) Glass(r layout.Rect, radius float64, ink color.NRGBA) {
	const footOpacity = 0.1
	p.Fill(r, radius, ink)
	if p.Outlined {
		p.Outline(r, radius, theme.Border, p.Edge)
		return
	}
	p.Add(paint.Mark{
		Kind:      paint.Outline,
		Rect:      r,
		Radius:    radius,
		Thickness: theme.Hairline,
		Color:     p.Edge,
		Foot:      theme.Fade(p.Edge, footOpacity),
	})
}

// BrightFace draws a key in the accent colour, which sinks when it is pressed.
// It returns the key's top.
func (p *Page) BrightFace(r layout.Rect, radius float64, state State) layout.Rect {
	const (
		tallestLip     = 4
		lipShare       = 0.07
		hoverWhiteness = 0.3
	)
	lip := min(tallestLip, r.H*lipShare)
	top := r
	top.H -= lip

	p.Shadow(r, radius, theme.ButtonBlur, theme.LightShadow)
	p.Fill(top.Move(layout.Point{Y: lip}), radius, p.AccentLip)
	if state.Pressed() {
		top.Y += lip / 2
	}
	highlight := p.AccentLit
	if state.Hovered {
		highlight = theme.Mix(highlight, theme.White, hoverWhiteness)
	}
	p.Gradient(top, radius, highlight, p.Accent)
	return top
}

// FocusRing marks the control that the keyboard is on.
func (p *Page) FocusRing(state State, r layout.Rect, radius float64) {
	if !state.Focused {
		return
	}
	thickness := theme.Border
	if p.Outlined {
		thickness = theme.Tight
	}
	reach := theme.ChosenRing + thickness
	p.Outline(r.Inset(-reach, -reach), radius+reach, thickness, p.Text)
}

// ChosenRing marks the chosen one of several.
func (p *Page) ChosenRing(r layout.Rect, radius float64) {
	const reach = theme.Border
	thickness := theme.ChosenRing
	if p.Outlined { // every surface has a line, so this one must be far thicker
		thickness *= 2
	}
	p.Outline(r.Inset(-reach, -reach), radius+reach, thickness, p.Star)
}

// Tooltip shows the tip of the control under the pointer, or else of the one
// that the keyboard is on. Call it last.
func (p *Page) Tooltip() {
	c := p.tipped()
	if c == nil || c.Tip == "" || p.Router.down || !c.visible() {
		return
	}
	room := p.Bounds.Inset(theme.Tight, theme.Tight)
	style := p.Styled(theme.Caption)
	lines := p.Wrap(c.Tip, style, room.W-2*theme.Gap)

	box := layout.Rect{
		W: p.Widest(lines, style) + 2*theme.Gap,
		H: float64(len(lines))*style.Line() + 2*theme.Tight,
	}
	box.X = c.Rect.Centre().X - box.W/2
	box.Y = c.Rect.Y - box.H - theme.RingRoom
	if box.Y < room.Y {
		box.Y = c.Rect.Bottom() + theme.RingRoom
	}
	box = box.MoveInto(room)

	p.NewLayer()
	p.Fill(box.Inset(-theme.Border, -theme.Border), theme.SmallRadius+theme.Border, p.Ground)
	p.Fill(box, theme.SmallRadius, p.Text)
	p.WriteLines(box.Inset(theme.Gap, theme.Tight), lines, style, p.Ground, Centre)
}

func (p *Page) tipped() *Control {
	r := p.Router
	if hovered := p.Find(r.hovered); hovered != nil && r.aimed {
		return hovered
	}
	if r.byKeyboard {
		return p.Find(r.focus)
	}
	return nil
}
