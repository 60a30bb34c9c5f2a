// Package render draws lists of marks with Ebitengine, and only the parts that
// differ from the frame before.
//
// It is written for computers that render in software, where every pixel that is
// read from a texture or blended with another costs processor time.
package render

import (
	"image"
	"math"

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
	plain    *ebiten.Shader
	mesh     mesh

	shown   []paint.Mark
	surface surface
}

// surface is what, besides the marks, decides how a frame looks.
type surface struct {
	screen       *ebiten.Image
	scale        float64
	fontRevision int
	resizing     bool
}

// plainShader paints in the colours of the vertices. Ebitengine's own shader
// would also read a white texture for every pixel.
const plainShader = `//kage:unit pixels
package main

func Fragment(position vec4, source vec2, colour vec4) vec4 {
	return colour
}
`

// New returns a renderer that has drawn nothing.
func New(fonts *typeface.Fonts) (*Renderer, error) {
	plain, err := ebiten.NewShader([]byte(plainShader))
	if err != nil {
		return nil, err
	}
	return &Renderer{fonts: fonts, plain: plain, textures: textures{}, icons: icons{}}, nil
}

// Draw brings the screen up to date and reports whether that changed it. While
// resizing, pictures are drawn quickly rather than well.
func (r *Renderer) Draw(screen *ebiten.Image, marks []paint.Mark, scale float64, resizing bool) bool {
	damage := []image.Rectangle{screen.Bounds()}
	now := surface{screen: screen, scale: scale, fontRevision: r.fonts.Revision(), resizing: resizing}
	if now == r.surface {
		damage = paint.Damage(r.shown, marks, scale)
	}
	if len(damage) == 0 {
		return false
	}

	r.surface = now
	r.shown = append(r.shown[:0], marks...)
	r.textures.prepare(marks, scale, resizing)
	for _, area := range damage {
		for _, m := range paint.Uncovered(marks, area, scale) {
			if m.Reach(scale).Overlaps(area) {
				r.drawMark(subImage(screen, area.Intersect(paint.Pixels(m.Clip, scale))), &m)
			}
		}
	}
	return true
}

// Prepare makes the images of some marks' letters and icons ahead of drawing them. It needs no window.
func (r *Renderer) Prepare(marks []paint.Mark, scale float64) {
	for i := range marks {
		m := &marks[i]
		switch m.Kind {
		case paint.Text:
			text.AppendGlyphs(nil, r.fonts.Legible(m.Text), r.fonts.Face(m.Type), nil)
		case paint.Icon:
			r.icons.texture(iconKeyOf(m, scale))
		}
	}
}

// Touch makes Ebitengine present the screen again, unchanged, by painting a pixel with nothing.
func (r *Renderer) Touch(screen *ebiten.Image) {
	options := ebiten.DrawRectShaderOptions{}
	options.ColorScale.Scale(0, 0, 0, 0)
	screen.DrawRectShader(1, 1, r.plain, &options)
}

// Present copies the finished screen to the window. Ebitengine's own way blends
// it with what is there, which is slower and has no effect.
func Present(window ebiten.FinalScreen, screen *ebiten.Image, placement ebiten.GeoM) {
	isSameSize := placement.Element(0, 0) == 1
	if !isSameSize {
		ebiten.DefaultDrawFinalScreen(window, screen, placement)
		return
	}
	window.DrawImage(screen, &ebiten.DrawImageOptions{GeoM: placement, Blend: ebiten.BlendCopy})
}

func subImage(img *ebiten.Image, area image.Rectangle) *ebiten.Image {
	sub, _ := img.SubImage(area).(*ebiten.Image)
	return sub
}

func (r *Renderer) drawMark(dst *ebiten.Image, m *paint.Mark) {
	switch m.Kind {
	case paint.Text:
		r.drawText(dst, m)
	case paint.Picture:
		r.drawPicture(dst, m)
	case paint.Icon:
		r.drawIcon(dst, m)
	default:
		r.drawShape(dst, m)
	}
}

func (r *Renderer) drawShape(dst *ebiten.Image, m *paint.Mark) {
	scale := r.surface.scale
	box := paint.Pixels(m.Rect, scale)
	radius := m.Radius * scale
	thickness := m.Thickness * scale
	options := ebiten.DrawTrianglesShaderOptions{}

	r.mesh.reset(m, box)
	switch m.Kind {
	case paint.Fill:
		r.mesh.roundBox(box, radius)
	case paint.Outline:
		r.mesh.roundFrame(box, radius, max(1, math.Round(thickness)))
	case paint.Shadow:
		r.mesh.shadow(box, radius, thickness)
	case paint.Backdrop:
		r.mesh.lattice(box, dst.Bounds(), m.Image)
		options.Blend = ebiten.BlendCopy // nothing shows through it
	case paint.Line:
		r.mesh.line(m.Points[0].Mul(scale), m.Points[1].Mul(scale), thickness)
	default:
	}
	dst.DrawTrianglesShader(r.mesh.vertices, r.mesh.indices, r.plain, &options)
}

func (r *Renderer) drawText(dst *ebiten.Image, m *paint.Mark) {
	const halfCapHeight = 0.36 // as a share of the type's size; capitals are centred in the line
	const roundingError = 0.01 // which could otherwise lift a whole line by a pixel
	scale := r.surface.scale
	face := r.fonts.Face(m.Type)
	baseline := math.Round(m.Rect.Centre().Y*scale + r.fonts.Pixels(m.Type)*halfCapHeight)

	options := text.DrawOptions{}
	options.GeoM.Translate(math.Round(m.Rect.X*scale), baseline-face.Metrics().HAscent+roundingError)
	options.ColorScale.ScaleWithColor(m.Color)
	text.Draw(dst, r.fonts.Legible(m.Text), face, &options)
}

func iconKeyOf(m *paint.Mark, scale float64) iconKey {
	return iconKey{icon: m.Icon, side: max(1, int(math.Round(m.Rect.W*scale)))}
}

func (r *Renderer) drawIcon(dst *ebiten.Image, m *paint.Mark) {
	corner := paint.Pixels(m.Rect, r.surface.scale).Min

	options := ebiten.DrawImageOptions{}
	options.GeoM.Translate(float64(corner.X), float64(corner.Y))
	options.ColorScale.ScaleWithColor(m.Color)
	dst.DrawImage(r.icons.texture(iconKeyOf(m, r.surface.scale)), &options)
}

// drawPicture draws a part of a texture. Unless the window is being resized,
// the texture is the right size and its pixels are simply copied.
func (r *Renderer) drawPicture(dst *ebiten.Image, m *paint.Mark) {
	scale := r.surface.scale
	key := keyOf(m, scale)
	texture := r.textures.nearest(key)
	part := paint.Pixels(layout.Rect{X: m.Offset.X, Y: m.Offset.Y, W: m.Rect.W, H: m.Rect.H}, scale)
	box := image.Rectangle{Max: part.Size()}.Add(paint.Pixels(m.Rect, scale).Min)

	stretch := 1.0
	options := ebiten.DrawTrianglesOptions{
		Filter:         ebiten.FilterNearest,
		ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha,
		DisableMipmaps: true,
	}
	if texture.Bounds().Size() == key.size {
		texture = subImage(texture, part)
	} else {
		stretch = float64(texture.Bounds().Dx()) / float64(key.size.X)
		options.Filter = ebiten.FilterLinear
	}
	r.mesh.reset(m, box)
	r.mesh.roundBox(box, m.Radius*scale)
	r.mesh.mapTexture(part.Min.Sub(box.Min), stretch)
	dst.DrawTriangles(r.mesh.vertices, r.mesh.indices, texture, &options)
}
