package gallery

import (
	"context"
	"image"
	"path/filepath"

	"slidepuzzle/assets/gallery/folder"
	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
)

// noFrame stands for a frame that nobody has chosen.
var noFrame = picture.Frame{}

// mostElongation is how much longer than wide a tile may be. It is a little over 3:2,
// as many cameras' pictures are.
const mostElongation = 1.53

// elongation is a shape's long side over its short one.
func elongation(width, height int) float64 {
	return float64(max(width, height)) / float64(min(width, height))
}

// PlaysWhole reports whether a picture of some width and height needs no frame. Any photo up to
// 3:2 does not, unless the board is so long the other way that its tiles would be slivers.
func PlaysWhole(whole image.Point, size game.Size) bool {
	tile := elongation(whole.X*size.Rows, whole.Y*size.Cols)
	isUsualPhoto := elongation(whole.X, whole.Y) <= mostElongation
	return tile <= mostElongation || isUsualPhoto && tile <= mostElongation*mostElongation
}

// Shape returns the proportions of a new frame in a picture. Where the picture
// must be cut, they cut the least. Otherwise they make square tiles.
func Shape(whole image.Point, size game.Size) image.Point {
	switch {
	case PlaysWhole(whole, size):
		return image.Pt(size.Cols, size.Rows)
	case whole.X*size.Rows > whole.Y*size.Cols:
		return image.Pt(3*size.Cols, 2*size.Rows)
	default:
		return image.Pt(2*size.Cols, 3*size.Rows)
	}
}

// FrameFor returns the part of a picture to play on a board. It never reaches outside the frame
// that the player has chosen: if that is too long for the board, it is a part of that.
func FrameFor(img *image.RGBA, chosen picture.Frame, size game.Size) picture.Frame {
	whole := img.Rect
	if chosen.Turns%2 == 1 {
		whole = image.Rect(0, 0, whole.Dy(), whole.Dx())
	}
	if chosen.Rect == whole {
		return chosen // the player wants all of it, however long it is
	}
	allowed := picture.Frame{Turns: chosen.Turns, Rect: chosen.Rect.Intersect(whole)}
	if allowed.Rect.Empty() {
		allowed.Rect = whole
	}
	if PlaysWhole(allowed.Rect.Size(), size) {
		return allowed
	}
	shape := Shape(allowed.Rect.Size(), size)
	part := picture.Propose(allowed.Cut(img), shape.X, shape.Y)
	return picture.Frame{Turns: chosen.Turns, Rect: part.Add(allowed.Rect.Min)}
}

// narrower returns the frame that a game began with, unless the player has since cropped away some of it.
func narrower(played, chosen picture.Frame) picture.Frame {
	isInside := played.Turns == chosen.Turns && !played.Rect.Empty() && played.Rect.In(chosen.Rect)
	if played != noFrame && (chosen == noFrame || isInside) {
		return played
	}
	return chosen
}

// frameOf is [FrameFor] for any picture. The built-in ones are painted to be cut to square tiles.
func frameOf(id string, img *image.RGBA, chosen picture.Frame, size game.Size) picture.Frame {
	if IsBuiltIn(id) && chosen == noFrame {
		return picture.Frame{Rect: picture.Propose(img, size.Cols, size.Rows)}
	}
	return FrameFor(img, chosen, size)
}

// cutForBoard returns the framed part of a picture, large enough to show.
func cutForBoard(img *image.RGBA, frame picture.Frame) *image.RGBA {
	if frame != (picture.Frame{Rect: img.Rect}) {
		img = frame.Cut(img)
	}
	return ForDisplay(img)
}

// ForDisplay enlarges a small picture well, so that the window need not do it badly.
func ForDisplay(img *image.RGBA) *image.RGBA {
	const shortestLongSide = 1200
	return picture.Enlarge(img, shortestLongSide)
}

// Framed returns a built-in or stored picture, cut for a board. It is nil for [Numbers].
func (l *Library) Framed(ctx context.Context, id string, size game.Size) (*image.RGBA, error) {
	if id == Numbers {
		return nil, nil
	}
	stored, _ := l.storedPicture(id)
	stored.ID = id
	decoded, err := decodePicture(ctx, stored)
	if err != nil {
		return nil, err
	}
	return cutForBoard(decoded.Image, frameOf(id, decoded.Image, stored.Frame, size)), nil
}

// FramedFile returns a file's picture, cut for a board. If the gallery has the same photo with
// a chosen frame, nothing outside that frame is in the result. The file does not join the gallery,
// and the ID is the one that it has there or would get.
func (l *Library) FramedFile(ctx context.Context, path string, size game.Size) (img *image.RGBA, id string, err error) {
	decoded, err := picture.Open(ctx, path)
	if err != nil {
		return nil, "", err
	}
	c := l.readCatalogue()
	known := c.identify(item{path: path}, decoded)
	chosen := known.Frame
	if chosen == noFrame {
		chosen = c.frameOfPixels(known.pixels)
	}
	if chosen == noFrame {
		// Saving a photo again changes its pixels a little, and so may a newer decoder.
		twin, found := l.framedLookAlike(ctx, c, path)
		if found {
			img, err = l.Framed(ctx, twin.ID, size)
			return img, twin.ID, err
		}
	}
	return cutForBoard(decoded.Image, FrameFor(decoded.Image, chosen, size)), known.ID, nil
}

// framedLookAlike finds a stored picture with a chosen frame that has a file's name and looks like it.
func (l *Library) framedLookAlike(ctx context.Context, c *catalogue, path string) (*storedCopy, bool) {
	var framed []*Picture
	for _, p := range c.noted {
		if p.Frame != noFrame {
			framed = append(framed, p)
		}
	}
	file := newCandidate(filepath.Dir(path), folder.File{Path: filepath.Base(path)})
	anyOfThem := func(*Picture) bool { return true } // it is safer to crop a gift too often than too seldom
	return l.newMatcher(framed).byTitle(ctx, file, anyOfThem)
}
