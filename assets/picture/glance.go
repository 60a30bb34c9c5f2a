package picture

import (
	"image"
	"math"
	"slices"
)

const (
	patchesAcross = 8
	patchCount    = patchesAcross * patchesAcross
)

// A shade is red, green and blue, or a difference in them.
type shade [3]int

func (a shade) minus(b shade) shade { return shade{a[0] - b[0], a[1] - b[1], a[2] - b[2]} }

// size counts blue by half, as the eye is slow to see a change in it.
func (a shade) size() int { return max(abs(a[0]), abs(a[1]), abs(a[2])/2) }

// tint is how much of a difference is in hue, and not in brightness.
func (a shade) tint() int { return max(abs(a[0]-a[1]), abs(a[0]+a[1]-2*a[2])/4) }

func average(shades ...shade) (mean shade) {
	for _, s := range shades {
		mean = shade{mean[0] + s[0], mean[1] + s[1], mean[2] + s[2]}
	}
	return shade{mean[0] / len(shades), mean[1] / len(shades), mean[2] / len(shades)}
}

// A glance is what the eye takes in of a tile without studying it.
type glance struct {
	mean     shade
	quarters [4]shade          // less the mean
	patches  [patchCount]shade // the tile blurred, less the mean
	contrast [patchCount]int   // the standard deviation of brightness within each patch
	texture  int               // the median contrast: high for grass, and low for a wire in the sky
	mottled  bool              // see isMottled
	tones    [patchCount]int   // the brightness of its pixels from darkest to lightest, sampled evenly
}

// glanceAt samples one tile. Every tile is sampled at the same places within
// it, so equal tiles give equal glances however fine their detail.
func glanceAt(img *image.RGBA, col, row, cols, rows int) (g glance) {
	const samplesAcrossPicture = 384
	perPatch := max(samplesAcrossPicture/patchesAcross/max(cols, rows), 2)
	xs := samplePlaces(img.Rect.Dx(), col, cols, perPatch*patchesAcross)
	ys := samplePlaces(img.Rect.Dy(), row, rows, perPatch*patchesAcross)
	var histogram [256]int
	for i := range g.patches {
		var sum shade
		var levels, squares int
		for _, y := range ys[i/patchesAcross*perPatch:][:perPatch] {
			for _, x := range xs[i%patchesAcross*perPatch:][:perPatch] {
				p := img.Pix[y*img.Stride+4*x:][:3]
				level := luma(p)
				sum, levels, squares = shade{sum[0] + int(p[0]), sum[1] + int(p[1]), sum[2] + int(p[2])}, levels+level, squares+level*level
				histogram[level]++
			}
		}
		n := perPatch * perPatch
		g.patches[i] = shade{sum[0] / n, sum[1] / n, sum[2] / n}
		g.contrast[i] = int(math.Sqrt(float64(n*squares-levels*levels))) / n
	}
	g.mean, g.tones = average(g.patches[:]...), quantiles(histogram)
	g.texture = slices.Sorted(slices.Values(g.contrast[:]))[patchCount/2]
	const half = patchesAcross / 2
	var byQuarter [4][]shade
	for i := range g.patches {
		g.patches[i] = g.patches[i].minus(g.mean)
		quarter := i/patchesAcross/half*2 + i%patchesAcross/half
		byQuarter[quarter] = append(byQuarter[quarter], g.patches[i])
	}
	for i, patches := range byQuarter {
		g.quarters[i] = average(patches...)
	}
	g.mottled = g.isMottled()
	return g
}

// isMottled reports whether a tile is one stuff all over, like grass or moss:
// evenly rough, evenly lit, and in lighter and darker shades of a single colour.
func (g *glance) isMottled() bool {
	const rough, evenlyLit, strayColour = 8, 20, 6
	contrasts := slices.Sorted(slices.Values(g.contrast[:]))
	if g.texture < rough || 2*contrasts[patchCount/4] < contrasts[patchCount*3/4] ||
		slices.ContainsFunc(g.quarters[:], func(s shade) bool { return s.size() > evenlyLit }) {
		return false
	}
	// Shades of one colour lie on a line, so each channel follows from green.
	for _, channel := range []int{0, 2} {
		var greens, products, squares float64
		for _, p := range g.patches {
			greens, products, squares = greens+float64(p[1]*p[1]), products+float64(p[1]*p[channel]), squares+float64(p[channel]*p[channel])
		}
		if stray := math.Sqrt((squares - products*products/max(greens, 1)) / patchCount); stray > strayColour*float64(1+channel) {
			return false
		}
	}
	return true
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
