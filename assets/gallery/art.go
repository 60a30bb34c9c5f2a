package gallery

import (
	"context"
	"image"
	"slices"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
)

// Art is a picture framed for a board. It changes when it becomes Ready, and
// again if it was cut from a preview.
type Art struct {
	ID    string
	Ready bool
	Frame datadir.Frame
	// Image is nil for the Numbers set, which also stands in if there is an Err.
	Image *image.RGBA
	Err   error

	twins [][]int // see picture.Twins
	size  game.Size
}

type artKey struct {
	id    string
	frame datadir.Frame
	size  game.Size
}

// Aspect is the board's width over its height.
func (a *Art) Aspect() float64 {
	if shape := a.Frame.Rect; !shape.Empty() && a.Err == nil {
		return float64(shape.Dx()) / float64(shape.Dy())
	}
	return float64(a.size.Cols) / float64(a.size.Rows)
}

// LooksAlike reports whether the tile whose home is a cell could be taken for
// another on a board. The tile that is missing confuses no one.
func (a *Art) LooksAlike(b game.Board, home int) bool {
	return a.twins != nil && home != b.GapHome() && slices.ContainsFunc(a.twins[home], func(twin int) bool { return twin != b.GapHome() })
}

// AreTwins reports whether the tiles whose homes are two cells could be taken for each other.
func (a *Art) AreTwins(home, other int) bool {
	return a.twins != nil && slices.Contains(a.twins[home], other)
}

// HasLookAlikes reports whether any tile could.
func (a *Art) HasLookAlikes(b game.Board) bool {
	for home := range a.twins {
		if a.LooksAlike(b, home) {
			return true
		}
	}
	return false
}

// OnlyLooksFinished reports whether a board is unsolved, although each tile that
// is astray resembles the one that belongs there, or one that resembles that.
func (a *Art) OnlyLooksFinished(b game.Board) bool {
	if a.twins == nil || b.GapCell() != b.GapHome() || b.IsSolved() {
		return false
	}
	for cell, twins := range a.twins {
		home := b.Home(cell)
		resembles := func(twin int) bool { return twin == home || slices.Contains(a.twins[twin], home) }
		if home != cell && !slices.ContainsFunc(twins, resembles) {
			return false
		}
	}
	return true
}

// Art returns a picture framed for a size, preparing it in the background if
// need be. With the zero frame, it takes the one from [FrameFor].
func (g *Gallery) Art(id string, frame datadir.Frame, size game.Size) *Art {
	key := artKey{id, frame, size}
	if art, ok := g.arts.get(key); ok {
		return art
	}
	art := &Art{ID: id, Frame: frame, size: size, Ready: id == Numbers}
	if art.Ready {
		return art
	}
	g.arts.put(key, art)
	source := g.Source(id)
	source.whenReady(func() {
		if source.Err != nil {
			art.Ready, art.Err = true, source.Err
			return
		}
		if g.previews[id] != nil {
			source.arts = append(source.arts, art)
		}
		g.cut(art, source)
	})
	return art
}

// cut makes an art's image from its source, in the background.
func (g *Gallery) cut(art *Art, source *Source) {
	own, _ := g.Find(art.ID)
	img, frame, size, builtIn := source.Image, art.Frame, art.size, IsBuiltIn(art.ID)
	g.disk.Loop.Go(context.Background(), func() func() {
		switch {
		case frame != (datadir.Frame{}):
		case builtIn: // ours are painted to be cut
			frame.Rect = picture.Propose(img, size.Cols, size.Rows)
		default:
			frame = FrameFor(img, own.Frame, size)
		}
		part := img
		if frame != (datadir.Frame{Rect: img.Rect}) {
			part = picture.Frame(frame).Cut(img)
		}
		part = ForDisplay(part)
		twins := picture.Twins(part, size.Cols, size.Rows)
		return func() {
			if img == source.Image { // or a sharper one is on its way
				art.Ready, art.Frame, art.Image, art.twins = true, frame, part, twins
			}
		}
	})
}

// sharpen puts a picture in the place of its preview, wherever that is shown.
func (g *Gallery) sharpen(source *Source, img *image.RGBA) {
	arts := source.arts
	source.Image, source.arts = img, nil
	for _, art := range arts {
		g.cut(art, source)
	}
}

// ForDisplay enlarges a small picture well, so that the window need not do it badly.
func ForDisplay(img *image.RGBA) *image.RGBA {
	const shortestLongSide = 1200
	return picture.Enlarge(img, shortestLongSide)
}
