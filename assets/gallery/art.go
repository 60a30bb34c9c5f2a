package gallery

import (
	"errors"
	"image"
	"slices"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
)

// Art is a picture framed for a board. It changes when it becomes Ready, and
// again if it was cut from a preview.
type Art struct {
	ID    string
	Ready bool
	Frame picture.Frame
	// Image is nil for the Numbers set, which also stands in if there is an Err.
	Image *image.RGBA
	Err   error

	twins [][]int // see picture.Twins
	size  game.Size
}

type artKey struct {
	id     string
	played picture.Frame
	chosen picture.Frame
	size   game.Size
}

// Aspect is the board's width over its height.
func (a *Art) Aspect() float64 {
	shape := a.Frame.Rect
	if !shape.Empty() && a.Err == nil {
		return float64(shape.Dx()) / float64(shape.Dy())
	}
	return float64(a.size.Cols) / float64(a.size.Rows)
}

// LooksAlike reports whether the tile whose home is a cell could be taken for
// another on a board. The tile that is missing confuses no one.
func (a *Art) LooksAlike(b game.Board, home int) bool {
	if a.twins == nil || home == b.GapHome() {
		return false
	}
	return slices.ContainsFunc(a.twins[home], func(twin int) bool { return twin != b.GapHome() })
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

// Art returns a picture framed for a size, preparing it in the background if need be.
// The frame is the one that a game was played with, or zero for a new game. Either way,
// nothing shows from outside the frame that the player has chosen for the picture.
func (g *Gallery) Art(id string, played picture.Frame, size game.Size) *Art {
	art := &Art{ID: id, Frame: played, size: size}
	if id == Numbers {
		art.Ready = true
		return art
	}
	own, _ := g.Find(id)
	key := artKey{id: id, played: played, chosen: own.Frame, size: size}
	made, isRecent := g.arts.get(key)
	mayNoLongerBeSeen := isRecent && made.Image != nil && g.Ready() && !g.has(id)
	mayHaveComeBack := isRecent && errors.Is(made.Err, ErrGone) && g.has(id)
	if mayNoLongerBeSeen || mayHaveComeBack {
		g.forget(id)
	} else if isRecent {
		return made
	}

	g.arts.put(key, art)
	source := g.Source(id)
	source.whenReady(func() {
		if source.Err != nil {
			art.Ready = true
			art.Err = source.Err
			return
		}
		if source.preview {
			source.arts = append(source.arts, art)
		}
		g.cut(art, source)
	})
	return art
}

// ChosenFrame returns the frame that has been chosen for a picture whose source has arrived.
func (g *Gallery) ChosenFrame(id string, source *Source) picture.Frame {
	p := g.catalogue.pictures[id]
	switch {
	case p == nil:
		return noFrame
	case p.Frame == noFrame:
		return g.catalogue.frameOfPixels(source.pixels)
	default:
		return p.Frame
	}
}

// cut makes an art's image from its source, in the background.
func (g *Gallery) cut(art *Art, source *Source) {
	whole := source.Image
	allowed := narrower(art.Frame, g.ChosenFrame(art.ID, source))
	g.disk.Loop.Go(g.ctx, func() func() {
		frame := frameOf(art.ID, whole, allowed, art.size)
		part := cutForBoard(whole, frame)
		twins := picture.Twins(part, art.size.Cols, art.size.Rows)
		return func() {
			if whole != source.Image {
				return // a sharper one is on its way
			}
			art.Ready = true
			art.Frame = frame
			art.Image = part
			art.twins = twins
		}
	})
}

// sharpen puts a picture in the place of its preview, wherever that is shown.
func (g *Gallery) sharpen(source *Source, sharp *image.RGBA) {
	arts := source.arts
	source.Image = sharp
	source.preview = false
	source.arts = nil
	for _, art := range arts {
		g.cut(art, source)
	}
}
