package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"slidepuzzle/assets/picture"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
)

// textures holds the pictures on the screen, each scaled once to the size that
// it is shown at. That is sharper, smaller and cheaper than scaling every frame.
type textures map[textureKey]*ebiten.Image

type textureKey struct {
	source *image.RGBA
	size   image.Point
}

func keyOf(m *paint.Mark, scale float64) textureKey {
	size := paint.Pixels(layout.Rect{W: m.Whole.X, H: m.Whole.Y}, scale).Size()
	return textureKey{source: m.Image, size: image.Pt(max(1, size.X), max(1, size.Y))}
}

// prepare makes the textures that marks need and frees the rest. While
// resizing, a texture of the wrong size will do.
func (t textures) prepare(marks []paint.Mark, scale float64, resizing bool) {
	used := map[*ebiten.Image]bool{}
	for i := range marks {
		if marks[i].Kind != paint.Picture {
			continue
		}
		key := keyOf(&marks[i], scale)
		if t[key] == nil && (!resizing || t.nearest(key) == nil) {
			t[key] = upload(key)
		}
		used[t.nearest(key)] = true
	}
	for key, texture := range t {
		if !used[texture] {
			texture.Deallocate()
			delete(t, key)
		}
	}
}

// nearest returns the texture asked for, or else the picture's closest in width, or nil.
func (t textures) nearest(want textureKey) *ebiten.Image {
	if t[want] != nil {
		return t[want]
	}
	var best textureKey
	miss := func(key textureKey) int { return max(key.size.X-want.size.X, want.size.X-key.size.X) }
	for key := range t {
		if key.source == want.source && (best.source == nil || miss(key) < miss(best)) {
			best = key
		}
	}
	return t[best]
}

func upload(key textureKey) *ebiten.Image {
	const largestInAtlas = 300 // larger ones would make the shared atlas grow for good
	whole := key.source.Bounds()
	aspect := float64(key.size.X) / float64(key.size.Y)
	crop := layout.Rect{W: float64(whole.Dx()), H: float64(whole.Dy())}.Fit(aspect)
	crop.W = max(1, crop.W)
	crop.H = max(1, crop.H)
	scaled := picture.Resize(key.source.SubImage(paint.Pixels(crop, 1).Add(whole.Min)), key.size.X, key.size.Y)
	options := ebiten.NewImageFromImageOptions{Unmanaged: key.size.X > largestInAtlas}
	return ebiten.NewImageFromImageWithOptions(scaled, &options)
}
