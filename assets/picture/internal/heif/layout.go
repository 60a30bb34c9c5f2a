package heif

import (
	"bytes"
	"image"
	"math"
)

// Size returns the item's size as it is stored, before any crop or turn.
func (it *Item) Size() image.Point {
	ispe := fields(it.Property("ispe"))
	ispe.versionAndFlags()
	width := min(ispe.number(4), math.MaxInt32)
	height := min(ispe.number(4), math.MaxInt32)
	return image.Pt(int(width), int(height))
}

// Visible returns the part of the item to show: its "clean aperture". Codecs
// pad a picture to whole blocks, and this cuts the padding off.
func (it *Item) Visible() image.Rectangle {
	whole := image.Rectangle{Max: it.Size()}

	// The box gives a size, and how far that is moved from the centre.
	clap := fields(it.Property("clap"))
	width := clap.fraction()
	height := clap.fraction()
	left := clap.fraction() + (float64(whole.Dx())-width)/2
	top := clap.fraction() + (float64(whole.Dy())-height)/2

	crop := image.Rect(0, 0, int(width), int(height)).Add(image.Pt(int(left), int(top))).Intersect(whole)
	if crop.Empty() {
		return whole
	}
	return crop
}

func (f *fields) fraction() float64 {
	numerator := int32(f.number(4))
	denominator := max(f.number(4), 1)
	return float64(numerator) / float64(denominator)
}

// Alpha returns the item that holds the transparency of another, or nil.
func (f *File) Alpha(it *Item) *Item {
	const (
		hevcAlpha    = "urn:mpeg:hevc:2015:auxid:1\x00"
		generalAlpha = "urn:mpeg:mpegB:cicp:systems:auxiliary:alpha"
	)

	for _, auxiliary := range f.Referring(AuxiliaryTo, it) {
		purpose := auxiliary.Property("auxC")
		if bytes.Contains(purpose, []byte(hevcAlpha)) || bytes.Contains(purpose, []byte(generalAlpha)) {
			return auxiliary
		}
	}
	return nil
}

// A Tile is a coded picture and its place in a larger one.
type Tile struct {
	*Item
	Bounds image.Rectangle
}

// Tiles returns the tiles of a grid, row by row. Any other item is its own only tile.
func (f *File) Tiles(it *Item) ([]Tile, error) {
	if it.Kind != "grid" {
		return []Tile{{Item: it, Bounds: image.Rectangle{Max: it.Size()}}}, nil
	}

	data, err := f.Data(it)
	if err != nil {
		return nil, err
	}
	grid := fields(data)
	grid.number(2) // its version and flags
	rows := int(grid.number(1)) + 1
	columns := int(grid.number(1)) + 1

	ids := it.References[DerivedFrom]
	if len(ids) != rows*columns {
		return nil, ErrMalformed
	}

	size := f.named(ids[0]).Size()
	tiles := make([]Tile, len(ids))
	for i, id := range ids {
		tile := f.byID[id]
		if tile == nil || tile.Size() != size {
			return nil, ErrMalformed
		}
		corner := image.Pt(i%columns*size.X, i/columns*size.Y)
		tiles[i] = Tile{Item: tile, Bounds: image.Rectangle{Max: size}.Add(corner)}
	}

	if columns*size.X < it.Size().X || rows*size.Y < it.Size().Y {
		return nil, ErrMalformed
	}
	return tiles, nil
}
