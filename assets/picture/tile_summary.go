package picture

import (
	"image"
	"math"
	"slices"
)

// A tile is summed up in a square of patches.
const (
	patchesAcross = 8
	patchCount    = patchesAcross * patchesAcross

	// The places of three values in a sorted list that has one for each patch.
	lowerQuartile = patchCount / 4
	median        = patchCount / 2
	upperQuartile = patchCount * 3 / 4
)

// An rgb is a colour, or the difference between two.
type rgb struct {
	red   int
	green int
	blue  int
}

func (a rgb) plus(b rgb) rgb {
	return rgb{red: a.red + b.red, green: a.green + b.green, blue: a.blue + b.blue}
}

func (a rgb) minus(b rgb) rgb {
	return rgb{red: a.red - b.red, green: a.green - b.green, blue: a.blue - b.blue}
}

func (a rgb) dividedBy(n int) rgb {
	return rgb{red: a.red / n, green: a.green / n, blue: a.blue / n}
}

// size is how large a difference looks. Blue counts half, as the eye is slow to see a change in it.
func (a rgb) size() int {
	return max(abs(a.red), abs(a.green), abs(a.blue)/2)
}

// tint is how much of a difference is in hue, and not in brightness.
func (a rgb) tint() int {
	redAgainstGreen := abs(a.red - a.green)
	yellowAgainstBlue := abs(a.red + a.green - 2*a.blue)
	return max(redAgainstGreen, yellowAgainstBlue/4)
}

func average(colours []rgb) rgb {
	var sum rgb
	for _, colour := range colours {
		sum = sum.plus(colour)
	}
	return sum.dividedBy(len(colours))
}

// A tileSummary is what the eye takes in of a tile without studying it.
type tileSummary struct {
	mean     rgb
	quarters [4]rgb          // less the mean
	patches  [patchCount]rgb // the tile blurred, less the mean
	contrast [patchCount]int // the standard deviation of brightness within each patch
	texture  int             // the median contrast: high for grass, and low for a wire in the sky
	mottled  bool            // see isMottled
	tones    [patchCount]int // the brightness of its pixels from darkest to lightest, sampled evenly
}

// A histogram counts the pixels of each brightness.
type histogram [256]int

// summariseTile samples one tile. Every tile is sampled at the same places
// within it, so equal tiles give equal summaries however fine their detail.
func summariseTile(img *image.RGBA, col, row, cols, rows int) tileSummary {
	const samplesAcrossPicture = 384

	perPatch := max(samplesAcrossPicture/patchesAcross/max(cols, rows), 2)
	xs := samplePlaces(img.Rect.Dx(), col, cols, perPatch*patchesAcross)
	ys := samplePlaces(img.Rect.Dy(), row, rows, perPatch*patchesAcross)

	var tile tileSummary
	var counts histogram
	for i := range patchCount {
		left := i % patchesAcross * perPatch
		top := i / patchesAcross * perPatch
		tile.patches[i], tile.contrast[i] = samplePatch(img, xs[left:left+perPatch], ys[top:top+perPatch], &counts)
	}

	tile.mean = average(tile.patches[:])
	for i := range tile.patches {
		tile.patches[i] = tile.patches[i].minus(tile.mean)
	}
	tile.quarters = tile.averageQuarters()
	tile.tones = counts.quantiles()
	tile.texture = tile.sortedContrasts()[median]
	tile.mottled = tile.isMottled()
	return tile
}

// samplePatch measures the pixels at some columns and rows, and adds them to counts.
func samplePatch(img *image.RGBA, xs, ys []int, counts *histogram) (mean rgb, contrast int) {
	var sum rgb
	var levels, squares int
	for _, y := range ys {
		for _, x := range xs {
			pixel := img.Pix[y*img.Stride+bytesPerPixel*x:]
			sum = sum.plus(rgb{red: int(pixel[0]), green: int(pixel[1]), blue: int(pixel[2])})

			level := luma(pixel)
			levels += level
			squares += level * level
			counts[level]++
		}
	}

	n := len(xs) * len(ys)
	return sum.dividedBy(n), int(math.Sqrt(float64(n*squares-levels*levels))) / n
}

func (t *tileSummary) averageQuarters() [4]rgb {
	const half = patchesAcross / 2

	var quarters [4]rgb
	for i, patch := range t.patches {
		column := i % patchesAcross / half
		row := i / patchesAcross / half
		quarters[2*row+column] = quarters[2*row+column].plus(patch)
	}
	for i := range quarters {
		quarters[i] = quarters[i].dividedBy(half * half)
	}
	return quarters
}

func (t *tileSummary) sortedContrasts() []int {
	return slices.Sorted(slices.Values(t.contrast[:]))
}

// isMottled reports whether a tile is one material all over, like grass or moss:
// evenly rough, evenly lit, and in lighter and darker shades of a single colour.
func (t *tileSummary) isMottled() bool {
	const (
		leastTexture = 8
		mostShading  = 20
		redScatter   = 6
		blueScatter  = 18
	)

	contrasts := t.sortedContrasts()
	isEvenlyRough := t.texture >= leastTexture && 2*contrasts[lowerQuartile] >= contrasts[upperQuartile]
	isShaded := slices.ContainsFunc(t.quarters[:], func(quarter rgb) bool { return quarter.size() > mostShading })
	if !isEvenlyRough || isShaded {
		return false
	}

	return t.scatter(func(c rgb) int { return c.red }) <= redScatter &&
		t.scatter(func(c rgb) int { return c.blue }) <= blueScatter
}

// scatter returns how far a channel strays from rising and falling in step with
// green, which it does in shades of one colour. It fits a line by least squares.
func (t *tileSummary) scatter(channel func(rgb) int) float64 {
	var greenSquares, products, squares float64
	for _, patch := range t.patches {
		level := channel(patch)
		greenSquares += float64(patch.green * patch.green)
		products += float64(patch.green * level)
		squares += float64(level * level)
	}
	unexplained := squares - products*products/max(greenSquares, 1)
	return math.Sqrt(max(unexplained, 0) / patchCount)
}

// samplePlaces spreads count coordinates over one of the cells along a side.
// They are uneven, or they could fall in step with stripes and see one colour.
func samplePlaces(side, cell, cells, count int) []int {
	const goldenRatio = 0.6180339887

	from := side * cell / cells
	to := side * (cell + 1) / cells

	places := make([]int, count)
	for i := range places {
		_, jitter := math.Modf(float64(i) * goldenRatio)
		places[i] = from + int((float64(i)+jitter)/float64(count)*float64(to-from))
	}
	return places
}

// quantiles returns evenly spaced values from the sorted pixels.
func (h histogram) quantiles() [patchCount]int {
	atOrBelow := h
	for level := 1; level < len(atOrBelow); level++ {
		atOrBelow[level] += atOrBelow[level-1]
	}
	total := atOrBelow[len(atOrBelow)-1]

	var values [patchCount]int
	for i := range values {
		rank := total * (2*i + 1) / (2 * patchCount)
		values[i], _ = slices.BinarySearch(atOrBelow[:], rank+1)
	}
	return values
}
