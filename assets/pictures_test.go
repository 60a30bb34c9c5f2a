package assets

import (
	"image"
	"image/color"
	"image/draw"
	"io/fs"
	"math"
	"slices"
	"testing"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game/testenv"
)

const (
	tilesPerSide = 5
	cellsPerSide = 8 // a tile is reduced to this many cells a side, about what a glance takes in

	// minTileDistance is the least root-mean-square difference, in levels out
	// of 255, at which two tiles count as easy to tell apart.
	minTileDistance = 20
)

func TestEveryBuiltInFileIsAPictureOrAThumbnailThatIsListed(t *testing.T) {
	var listed []string
	for _, id := range allPictureIDs() {
		listed = append(listed, "pictures/"+id+".jpg", "pictures/"+id+"-thumb.jpg")
	}
	slices.Sort(listed)

	files, err := fs.Glob(pictureFiles, "pictures/*")
	if err != nil || !slices.Equal(files, listed) {
		t.Errorf("the files are %v (%v), but the lists name %v", files, err, listed)
	}
}

func TestNoPictureHasLookAlikeTilesUpTo5x5(t *testing.T) {
	for _, id := range allPictureIDs() {
		t.Run(id, func(t *testing.T) {
			decoded, err := Picture(id)
			if err != nil {
				t.Fatal(err)
			}
			pixels := image.NewRGBA(decoded.Bounds())
			draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
			for side := 3; side <= tilesPerSide; side++ {
				for tile, twins := range picture.Twins(pixels, side, side) {
					if len(twins) > 0 {
						t.Errorf("at %dx%[1]d, tile %d looks like another", side, tile)
					}
				}
			}
		})
	}
}

func TestPicturesMakeFairPuzzles(t *testing.T) {
	testenv.OnlyInFull(t)
	for _, id := range allPictureIDs() {
		t.Run(id, func(t *testing.T) {
			picture, err := Picture(id)
			if err != nil {
				t.Fatal(err)
			}
			if size := picture.Bounds().Size(); size.X != size.Y || size.X < 1200 {
				t.Fatalf("size is %v, want a square of at least 1200 px", size)
			}
			a, b, distance := closestTiles(picture)
			t.Logf("closest tiles are %d and %d, %.1f apart", a, b, distance)
			if distance < minTileDistance {
				t.Errorf("those tiles look alike: want at least %d apart", minTileDistance)
			}
		})
	}
}

// The sky brightens downwards and to the right, so no two of its tiles are
// equal: it is the threshold that has to catch it.
func TestAnEmptySkyCountsAsAlike(t *testing.T) {
	picture, err := Picture("dog")
	if err != nil {
		t.Fatal(err)
	}
	bounds := picture.Bounds()
	withSky := image.NewRGBA(bounds)
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			colour := picture.At(x, y)
			if y < bounds.Dy()*2/tilesPerSide {
				haze := uint8(x/16 + y/5)
				colour = color.RGBA{R: 40 + haze, G: 120 + haze/2, B: 235, A: 255}
			}
			withSky.Set(x, y, colour)
		}
	}
	if _, _, distance := closestTiles(withSky); distance == 0 || distance >= minTileDistance {
		t.Errorf("closest tiles are %.1f apart, want above 0 and below %d", distance, minTileDistance)
	}
}

func TestThumbnailSizes(t *testing.T) {
	for _, id := range allPictureIDs() {
		thumbnail, err := Thumbnail(id)
		if err != nil {
			t.Fatal(err)
		}
		if size := thumbnail.Bounds().Size(); size != image.Pt(256, 256) {
			t.Errorf("%s thumbnail is %v, want 256 px square", id, size)
		}
	}
}

func TestUnknownIDIsAnError(t *testing.T) {
	for _, id := range []string{"", "cat", "Dog", "dog-thumb"} {
		if _, err := Picture(id); err == nil {
			t.Errorf("Picture(%q) gave no error", id)
		}
		if _, err := Thumbnail(id); err == nil {
			t.Errorf("Thumbnail(%q) gave no error", id)
		}
	}
}

func TestIconSizes(t *testing.T) {
	var got []image.Point
	for _, icon := range Icons() {
		got = append(got, icon.Bounds().Size())
	}
	want := []image.Point{{16, 16}, {32, 32}, {48, 48}, {64, 64}, {128, 128}}
	if !slices.Equal(got, want) {
		t.Errorf("icon sizes are %v, want %v", got, want)
	}
}

// reducedTile holds the mean red, green and blue of each cell.
type reducedTile [cellsPerSide * cellsPerSide * 3]float64

func (a *reducedTile) distance(b *reducedTile) float64 {
	var sum float64
	for i := range a {
		sum += (a[i] - b[i]) * (a[i] - b[i])
	}
	return math.Sqrt(sum / float64(len(a)))
}

func reduceTiles(picture image.Image) []reducedTile {
	tiles := make([]reducedTile, tilesPerSide*tilesPerSide)
	const cells = tilesPerSide * cellsPerSide
	cellSize := picture.Bounds().Dx() / cells
	for y := range cells * cellSize {
		for x := range cells * cellSize {
			column, row := x/cellSize, y/cellSize
			tile := &tiles[row/cellsPerSide*tilesPerSide+column/cellsPerSide]
			cell := row%cellsPerSide*cellsPerSide + column%cellsPerSide
			r, g, b, _ := picture.At(x, y).RGBA()
			for channel, level := range [...]uint32{r, g, b} {
				tile[cell*3+channel] += float64(level>>8) / float64(cellSize*cellSize)
			}
		}
	}
	return tiles
}

// closestTiles finds the most alike pair, numbered from 0 in reading order.
func closestTiles(picture image.Image) (a, b int, distance float64) {
	tiles := reduceTiles(picture)
	distance = math.Inf(1)
	for i := range tiles {
		for j := range i {
			if d := tiles[i].distance(&tiles[j]); d < distance {
				a, b, distance = j, i, d
			}
		}
	}
	return a, b, distance
}
