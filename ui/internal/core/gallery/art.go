package gallery

import (
	"context"
	"image"
	"slices"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/scores/store"
)

// Art is a picture framed for a board. It changes once, when it becomes Ready.
type Art struct {
	ID    string
	Ready bool
	Frame store.Frame
	// Image is nil for the Numbers set, which also stands in if there is an Err.
	Image *image.RGBA
	Err   error

	lookAlike []bool
	size      game.Size
}

type artKey struct {
	id    string
	frame store.Frame
	size  game.Size
}

// Aspect is the board's width over its height.
func (a *Art) Aspect() float64 {
	if shape := a.Frame.Rect; !shape.Empty() && a.Err == nil {
		return float64(shape.Dx()) / float64(shape.Dy())
	}
	return float64(a.size.Cols) / float64(a.size.Rows)
}

// LooksAlike reports whether the tile whose home is a cell could be taken for another.
func (a *Art) LooksAlike(home int) bool { return a.lookAlike != nil && a.lookAlike[home] }

// HasLookAlikes reports whether any tile could.
func (a *Art) HasLookAlikes() bool { return slices.Contains(a.lookAlike, true) }

// Art returns a picture framed for a size, preparing it in the background if
// need be. With the zero frame, it takes the one from [FrameFor].
func (g *Gallery) Art(id string, frame store.Frame, size game.Size) *Art {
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
		own, _ := g.Find(id)
		g.disk.Loop.Go(context.Background(), func() func() {
			if frame == (store.Frame{}) {
				frame = FrameFor(source.Image, own.Frame, size)
			}
			cut := source.Image
			if frame != (store.Frame{Rect: cut.Rect}) {
				cut = picture.Frame(frame).Cut(cut)
			}
			cut = ForDisplay(cut)
			lookAlike := picture.LookAlike(cut, size.Cols, size.Rows)
			return func() { art.Ready, art.Frame, art.Image, art.lookAlike = true, frame, cut, lookAlike }
		})
	})
	return art
}

// ForDisplay enlarges a small picture well, so that the window need not do it badly.
func ForDisplay(img *image.RGBA) *image.RGBA {
	const shortestLongSide = 1200
	return picture.Enlarge(img, shortestLongSide)
}

// FrameFor returns the frame that the player last chose if it suits a board,
// and otherwise proposes one, turned the same way.
func FrameFor(img *image.RGBA, last store.Frame, size game.Size) store.Frame {
	whole := img.Rect
	if last.Turns%2 == 1 {
		whole = image.Rect(0, 0, whole.Dy(), whole.Dx())
	}
	misfit := last.Rect.Dx()*size.Rows - last.Rect.Dy()*size.Cols
	squareTiles := max(misfit, -misfit) <= size.Cols+size.Rows
	if last.Rect == whole || squareTiles && !last.Rect.Empty() && last.Rect.In(whole) {
		return last
	}
	return store.Frame{Turns: last.Turns, Rect: picture.Propose(picture.Turn(img, last.Turns), size.Cols, size.Rows)}
}
