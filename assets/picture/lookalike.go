package picture

import (
	"image"
	"slices"
)

// LookAlike reports for each cell of a cols by rows grid over img, row by row,
// whether a person could confuse its tile with another. It errs towards yes: a
// needless number costs little, but a board that only looks solved is unfair.
func LookAlike(img *image.RGBA, cols, rows int) []bool {
	if cols < 1 || rows < 1 {
		return nil
	}
	alike := make([]bool, cols*rows)
	glances := make([]glance, len(alike))
	for cell := range glances {
		if !img.Rect.Empty() {
			glances[cell] = glanceAt(img, cell%cols, cell/cols, cols, rows)
		}
		for other := range cell {
			if confusable(&glances[cell], &glances[other]) {
				alike[cell], alike[other] = true, true
			}
		}
	}
	return alike
}

const (
	patchesAcross = 8
	patchCount    = patchesAcross * patchesAcross
)

type rgb [3]uint8

// distance counts blue by half, as the eye is slow to see a change in it.
func (a rgb) distance(b rgb) int {
	return max(abs(int(a[0])-int(b[0])), abs(int(a[1])-int(b[1])), abs(int(a[2])-int(b[2]))/2)
}

// A glance is what the eye takes in of a tile without studying it.
type glance struct {
	patches  [patchCount]rgb // the tile, blurred
	mean     rgb
	tones    [patchCount]int // the brightness of its pixels from darkest to lightest, sampled evenly
	relief   int             // how far the patches are from the mean, on average
	lopsided int
}

func confusable(a, b *glance) bool {
	return mostlySame(a, b) || bothPlain(a, b) || samePattern(a, b)
}

// mostlySame finds copies, and tiles of one ground that differ in a corner.
func mostlySame(a, b *glance) bool {
	const tolerance, mayDiffer = 24, patchCount / 4
	differing := 0
	for i := range a.patches {
		if a.patches[i].distance(b.patches[i]) > tolerance {
			differing++
			if differing > mayDiffer {
				return false
			}
		}
	}
	return true
}

// bothPlain finds sky and walls. With no shapes to go by, a different shade
// does not tell a player which tile goes where.
func bothPlain(a, b *glance) bool {
	const plain, tolerance = 10, 40
	return a.relief <= plain && b.relief <= plain && a.mean.distance(b.mean) <= tolerance
}

// samePattern finds checks, stripes and gravel, which the grid cuts at a
// different place in each tile: the same tones in about the same amounts. The
// two halves of a face have that too, so a tile must also be even all over, or
// its tones must match exactly, as only a drawn pattern's do.
func samePattern(a, b *glance) bool {
	const (
		even, colourTolerance, toneTolerance = 12, 12, 6
		drawnColourTolerance, drawnMatches   = 40, patchCount * 3 / 4
	)
	total, matches := 0, 0
	for i := range a.tones {
		total += abs(a.tones[i] - b.tones[i])
		if a.tones[i] == b.tones[i] {
			matches++
		}
	}
	apart := a.mean.distance(b.mean)
	return apart <= drawnColourTolerance && matches >= drawnMatches ||
		apart <= colourTolerance && total <= toneTolerance*patchCount && max(a.lopsided, b.lopsided) <= even
}

// lopsidedness is how far the farthest quarter of a tile is from its mean colour.
func lopsidedness(g *glance) int {
	const half = patchesAcross / 2
	var sums [4][3]int
	for i, patch := range g.patches {
		for c, level := range patch {
			sums[i/patchesAcross/half*2+i%patchesAcross/half][c] += int(level)
		}
	}
	farthest := 0
	for _, sum := range sums {
		quarter := rgb{uint8(sum[0] / (half * half)), uint8(sum[1] / (half * half)), uint8(sum[2] / (half * half))}
		farthest = max(farthest, quarter.distance(g.mean))
	}
	return farthest
}

// glanceAt samples one tile. Every tile is sampled at the same places within
// it, so equal tiles give equal glances however fine their detail.
func glanceAt(img *image.RGBA, col, row, cols, rows int) glance {
	const samplesAcrossPicture = 384
	perPatch := max(samplesAcrossPicture/patchesAcross/max(cols, rows), 2)
	xs := samplePlaces(img.Rect.Dx(), col, cols, perPatch*patchesAcross)
	ys := samplePlaces(img.Rect.Dy(), row, rows, perPatch*patchesAcross)
	var (
		g         glance
		total     [3]int
		histogram [256]int
	)
	for i := range g.patches {
		var sum [3]int
		for _, y := range ys[i/patchesAcross*perPatch:][:perPatch] {
			for _, x := range xs[i%patchesAcross*perPatch:][:perPatch] {
				p := img.Pix[y*img.Stride+4*x:][:3]
				sum[0], sum[1], sum[2] = sum[0]+int(p[0]), sum[1]+int(p[1]), sum[2]+int(p[2])
				histogram[luma(p)]++
			}
		}
		for c := range sum {
			g.patches[i][c] = uint8(sum[c] / (perPatch * perPatch))
			total[c] += int(g.patches[i][c])
		}
	}
	g.mean = rgb{uint8(total[0] / patchCount), uint8(total[1] / patchCount), uint8(total[2] / patchCount)}
	for _, patch := range g.patches {
		g.relief += patch.distance(g.mean)
	}
	g.relief /= patchCount
	g.tones, g.lopsided = quantiles(histogram), lopsidedness(&g)
	return g
}

// samplePlaces spreads count coordinates over one of the cells along a side.
// They are uneven, or they could fall in step with stripes and see one colour.
func samplePlaces(side, cell, cells, count int) []int {
	const goldenRatio = 0.6180339887
	from, to := side*cell/cells, side*(cell+1)/cells
	places := make([]int, count)
	for i := range places {
		jitter := float64(i) * goldenRatio
		jitter -= float64(int(jitter))
		places[i] = from + int((float64(i)+jitter)/float64(count)*float64(to-from))
	}
	return places
}

// quantiles returns evenly spaced values from the sorted contents of a histogram.
func quantiles(histogram [256]int) (values [patchCount]int) {
	for level := 1; level < len(histogram); level++ {
		histogram[level] += histogram[level-1]
	}
	for i := range values {
		rank := histogram[255] * (2*i + 1) / (2 * patchCount)
		values[i], _ = slices.BinarySearch(histogram[:], rank+1)
	}
	return values
}
