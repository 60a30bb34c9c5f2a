package gallery

import (
	"image"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
)

// oblong is how much longer than wide a tile may be. It is a little over 3:2,
// as many cameras' pictures are.
const oblong = 1.53

// elongation is a shape's long side over its short one.
func elongation(width, height int) float64 {
	return float64(max(width, height)) / float64(min(width, height))
}

func tileElongation(frame image.Point, size game.Size) float64 {
	return elongation(frame.X*size.Rows, frame.Y*size.Cols)
}

// playsWhole reports whether a picture needs no frame. Any photo up to 3:2 does
// not, unless the board is so long the other way that its tiles would be slivers.
func playsWhole(whole image.Point, size game.Size) bool {
	tile := tileElongation(whole, size)
	return tile <= oblong || elongation(whole.X, whole.Y) <= oblong && tile <= oblong*oblong
}

// Shape returns the proportions of a new frame in a picture. Where the picture
// must be cut, they cut the least. Otherwise they make square tiles.
func Shape(whole image.Point, size game.Size) image.Point {
	switch {
	case playsWhole(whole, size):
		return image.Pt(size.Cols, size.Rows)
	case whole.X*size.Rows > whole.Y*size.Cols:
		return image.Pt(3*size.Cols, 2*size.Rows)
	}
	return image.Pt(2*size.Cols, 3*size.Rows)
}

// FrameFor returns the frame that the player last chose if it suits a board.
// Otherwise it is the whole picture, or a proposed part of a long one, turned the same way.
func FrameFor(img *image.RGBA, last datadir.Frame, size game.Size) datadir.Frame {
	whole := img.Rect
	if last.Turns%2 == 1 {
		whole = image.Rect(0, 0, whole.Dy(), whole.Dx())
	}
	switch {
	case last.Rect == whole || !last.Rect.Empty() && last.Rect.In(whole) && tileElongation(last.Rect.Size(), size) <= oblong:
		return last
	case playsWhole(whole.Size(), size):
		return datadir.Frame{Turns: last.Turns, Rect: whole}
	}
	shape := Shape(whole.Size(), size)
	return datadir.Frame{Turns: last.Turns, Rect: picture.Propose(picture.Turn(img, last.Turns), shape.X, shape.Y)}
}
