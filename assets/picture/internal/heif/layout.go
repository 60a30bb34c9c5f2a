package heif

import (
	"image"
	"math"
	"slices"
)

// Size returns the item's size as it is stored, before any crop or turn.
func (it *Item) Size() image.Point {
	ispe := fields(it.Property("ispe"))
	ispe.versionAndFlags()
	return image.Pt(int(min(ispe.number(4), math.MaxInt32)), int(min(ispe.number(4), math.MaxInt32)))
}

// Visible returns the part of the item to show: its "clean aperture". Codecs
// pad a picture to whole blocks, and this cuts the padding off.
func (it *Item) Visible() image.Rectangle {
	whole, clap := image.Rectangle{Max: it.Size()}, fields(it.Property("clap"))
	fraction := func() float64 { return float64(int32(clap.number(4))) / float64(max(clap.number(4), 1)) }
	width, height, right, down := fraction(), fraction(), fraction(), fraction()
	corner := image.Pt(int(right+(float64(whole.Dx())-width)/2), int(down+(float64(whole.Dy())-height)/2))
	if crop := image.Rect(0, 0, int(width), int(height)).Add(corner).Intersect(whole); !crop.Empty() {
		return crop
	}
	return whole
}

// A Tile is a coded picture and its place in a larger one.
type Tile struct {
	*Item
	Bounds image.Rectangle
}

// Tiles returns the tiles of a grid, row by row. Any other item is its own only tile.
func (f *File) Tiles(it *Item) ([]Tile, error) {
	if it.Kind != "grid" {
		return []Tile{{it, image.Rectangle{Max: it.Size()}}}, nil
	}
	grid, err := f.Data(it)
	if err != nil {
		return nil, err
	}
	ids := it.References["dimg"]
	if len(grid) < 4 || len(ids) != (int(grid[2])+1)*(int(grid[3])+1) || slices.ContainsFunc(ids, func(id ID) bool { return f.byID[id] == nil }) {
		return nil, ErrMalformed
	}
	columns, size := int(grid[3])+1, f.byID[ids[0]].Size()
	tiles := make([]Tile, len(ids))
	for i, id := range ids {
		corner := image.Pt(i%columns*size.X, i/columns*size.Y)
		tiles[i] = Tile{f.byID[id], image.Rectangle{corner, corner.Add(size)}}
		if tiles[i].Size() != size {
			return nil, ErrMalformed
		}
	}
	if covered, wanted := tiles[len(tiles)-1].Bounds.Max, it.Size(); covered.X < wanted.X || covered.Y < wanted.Y {
		return nil, ErrMalformed
	}
	return tiles, nil
}
