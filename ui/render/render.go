// Package render draws lists of marks with Ebitengine, and only the parts that
// differ from the frame before.
package render

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/typeface"
)

// Renderer keeps a screen that is never cleared in step with a list of marks.
type Renderer struct {
	fonts    *typeface.Fonts
	textures textures
	icons    icons
	white    *ebiten.Image
	mesh     mesh

	shown   []paint.Mark
	shownAs surface
}

// surface is what, besides the marks, decides how a frame looks.
type surface struct {
	screen   *ebiten.Image
	scale    float64
	fonts    int
	resizing bool
}

// New returns a renderer that has drawn nothing.
func New(fonts *typeface.Fonts) *Renderer {
	white := ebiten.NewImage(3, 3)
	white.Fill(color.White)
	return &Renderer{fonts: fonts, white: white, textures: textures{}, icons: icons{}}
}

// Draw brings the screen up to date and reports whether that changed it. While
// resizing, pictures are drawn quickly rather than well.
func (r *Renderer) Draw(screen *ebiten.Image, marks []paint.Mark, scale float64, resizing bool) bool {
	damage := []image.Rectangle{screen.Bounds()}
	if now := (surface{screen, scale, r.fonts.Revision(), resizing}); now == r.shownAs {
		damage = paint.Damage(r.shown, marks, scale)
	} else {
		r.shownAs = now
	}
	if len(damage) == 0 {
		return false
	}
	r.shown = append(r.shown[:0], marks...)
	r.textures.prepare(marks, scale, resizing)
	for _, area := range damage {
		for _, m := range marks[r.lastToHide(area, marks):] {
			if m.Reach(scale).Overlaps(area) {
				r.drawMark(subImage(screen, area.Intersect(paint.Pixels(m.Clip, scale))), &m)
			}
		}
	}
	return true
}

// lastToHide finds the topmost mark that hides everything under it in an area.
func (r *Renderer) lastToHide(area image.Rectangle, marks []paint.Mark) int {
	for i, m := range slices.Backward(marks) {
		solid := m.Rect.Inset(m.Radius/3+1, m.Radius/3+1).Intersect(m.Clip)
		if m.Kind == paint.Fill && m.Color.A == 0xFF && cmp.Or(m.Foot, m.Color).A == 0xFF && !solid.Empty() && area.In(paint.Pixels(solid, r.shownAs.scale)) {
			return i
		}
	}
	return 0
}

// Touch makes Ebitengine present the screen again, unchanged.
func (r *Renderer) Touch(screen *ebiten.Image) {
	options := ebiten.DrawImageOptions{}
	options.ColorScale.Scale(0, 0, 0, 0)
	screen.DrawImage(r.white, &options)
}

func subImage(img *ebiten.Image, area image.Rectangle) *ebiten.Image {
	sub, _ := img.SubImage(area).(*ebiten.Image)
	return sub
}

func (r *Renderer) drawMark(dst *ebiten.Image, m *paint.Mark) {
	scale := r.shownAs.scale
	box := paint.Pixels(m.Rect, scale)
	r.mesh.reset(m, box)
	switch m.Kind {
	case paint.Text:
		r.drawText(dst, m)
		return
	case paint.Picture:
		r.drawPicture(dst, m)
		return
	case paint.Icon:
		r.drawIcon(dst, m)
		return
	case paint.Fill:
		r.mesh.roundBox(box, m.Radius*scale)
	case paint.Outline:
		r.mesh.roundFrame(box, m.Radius*scale, max(1, math.Round(m.Thickness*scale)))
	case paint.Shadow:
		r.mesh.shadow(box, m.Radius*scale, m.Thickness*scale)
	case paint.Backdrop:
		r.mesh.lattice(box, dst.Bounds(), m.Image)
	case paint.Line:
		r.mesh.line(m.Points[0].Mul(scale), m.Points[1].Mul(scale), m.Thickness*scale)
	}
	r.mesh.draw(dst, r.white, ebiten.FilterNearest, func(layout.Point) layout.Point { return layout.Point{X: 1.5, Y: 1.5} })
}

func (r *Renderer) drawText(dst *ebiten.Image, m *paint.Mark) {
	const halfCapHeight = 0.36
	scale, face := r.shownAs.scale, r.fonts.Face(m.Type)
	baseline := math.Round(m.Rect.Centre().Y*scale + r.fonts.Pixels(m.Type)*halfCapHeight)
	options := text.DrawOptions{}
	options.GeoM.Translate(math.Round(m.Rect.X*scale), baseline-face.Metrics().HAscent+0.01)
	options.ColorScale.ScaleWithColor(m.Color)
	text.Draw(dst, r.fonts.Legible(m.Text), face, &options)
}

func (r *Renderer) drawIcon(dst *ebiten.Image, m *paint.Mark) {
	texture := r.icons.texture(iconKey{m.Icon, max(1, int(math.Round(m.Rect.W*r.shownAs.scale)))})
	corner := paint.Pixels(m.Rect, r.shownAs.scale).Min
	options := ebiten.DrawImageOptions{}
	options.GeoM.Translate(float64(corner.X), float64(corner.Y))
	options.ColorScale.ScaleWithColor(m.Color)
	dst.DrawImage(texture, &options)
}

// drawPicture draws a sub-image of a texture. Unless the window is being
// resized, the texture is the right size and its pixels are simply copied.
func (r *Renderer) drawPicture(dst *ebiten.Image, m *paint.Mark) {
	scale := r.shownAs.scale
	key := keyOf(m, scale)
	texture := r.textures.nearest(key)
	part := paint.Pixels(layout.Rect{X: m.Offset.X, Y: m.Offset.Y, W: m.Rect.W, H: m.Rect.H}, scale)
	box := part.Sub(part.Min).Add(paint.Pixels(m.Rect, scale).Min)
	shift, stretch, filter := pointOf(part.Min.Sub(box.Min)), 1.0, ebiten.FilterNearest
	if texture.Bounds().Size() == key.size {
		texture = subImage(texture, part)
	} else {
		stretch, filter = float64(texture.Bounds().Dx())/float64(key.size.X), ebiten.FilterLinear
	}
	r.mesh.roundBox(box, m.Radius*scale)
	r.mesh.draw(dst, texture, filter, func(p layout.Point) layout.Point { return p.Add(shift).Mul(stretch) })
}

func pointOf(p image.Point) layout.Point { return layout.Point{X: float64(p.X), Y: float64(p.Y)} }
