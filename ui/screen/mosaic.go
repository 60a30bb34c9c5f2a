package screen

import (
	"image"
	"slices"

	"golang.org/x/image/draw"

	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/player"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// Mosaic draws a chapter's picture so far as a player has uncovered it. The
// other pieces show its colours through frosted glass. The zero Mosaic is ready to use.
type Mosaic struct {
	frosted map[string]*image.RGBA // by the picture's ID
}

// MosaicGrid is how a chapter's nine levels lie on its picture.
var MosaicGrid = game.Square(3)

// Thumbnail is the mosaic in small.
func (m *Mosaic) Thumbnail(env *Env, chapter journey.Chapter) *view.Drawing {
	return view.Canvas(func(p *widget.Page, r layout.Rect) {
		grid := board.FitGrid(r, MosaicGrid, 1, p.Scale)
		m.Draw(p, grid, env.Gallery.Thumbnail(chapter.Picture), chapter, env.Profile.Player())
	}).Aspect(1)
}

// Draw fills a grid from the chapter's picture, which is nil until it has been read.
func (m *Mosaic) Draw(p *widget.Page, grid board.Grid, img *image.RGBA, chapter journey.Chapter, who *player.Player) {
	const seamShare, leastSeam = 0.018, 0.75
	seam := max(leastSeam, grid.Cell.X*seamShare)
	radius := min(theme.Radius, grid.Cell.X/6)

	for i, level := range chapter.Levels {
		cell := grid.CellRect(i)
		piece := paint.Mark{Kind: paint.Picture, Radius: radius, Color: theme.White, Whole: grid.Area().Size()}
		switch {
		case img == nil:
			p.Fill(cell.Inset(seam, seam), radius, p.Raised)
			continue
		case who.LevelStars(level.ID) > 0:
			piece.Image = img
			piece.Rect = cell
			piece.Square = ^outerCorners[i]
		default:
			piece.Image = m.frost(chapter.Picture, img)
			piece.Rect = cell.Inset(seam, seam)
		}
		piece.Offset = piece.Rect.Min().Sub(grid.Origin)
		p.Add(piece)
	}
}

// outerCorners are the corners of the whole picture, by the cell that has each.
var outerCorners = map[int]paint.Corners{
	0: paint.TopLeft,
	2: paint.TopRight,
	6: paint.BottomLeft,
	8: paint.BottomRight,
}

// frost blurs a picture until it can only be guessed at, by shrinking it to a few pixels and enlarging those.
func (m *Mosaic) frost(id string, img *image.RGBA) *image.RGBA {
	const fewPixels, smoothPixels = 15, 256
	if m.frosted[id] != nil {
		return m.frosted[id]
	}

	small := image.NewRGBA(image.Rect(0, 0, fewPixels, fewPixels))
	draw.BiLinear.Scale(small, small.Bounds(), img, img.Bounds(), draw.Src, nil)
	saturate(small)
	smooth := image.NewRGBA(image.Rect(0, 0, smoothPixels, smoothPixels))
	draw.CatmullRom.Scale(smooth, smooth.Bounds(), small, small.Bounds(), draw.Src, nil)

	if m.frosted == nil {
		m.frosted = map[string]*image.RGBA{}
	}
	m.frosted[id] = smooth
	return smooth
}

// saturate takes each colour further from grey, as blurring has mixed them dull.
func saturate(img *image.RGBA) {
	const gain, bytesPerPixel, brightest = 1.6, 4, 255
	for pixel := range slices.Chunk(img.Pix, bytesPerPixel) {
		colours := pixel[:3]
		grey := (float64(colours[0]) + float64(colours[1]) + float64(colours[2])) / 3
		for i, value := range colours {
			colours[i] = uint8(min(brightest, max(0, grey+gain*(float64(value)-grey))))
		}
	}
}
