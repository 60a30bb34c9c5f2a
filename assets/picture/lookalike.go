package picture

import "image"

// LookAlike reports for each cell of a cols by rows grid over img, row by row,
// whether a person could confuse its tile with another.
func LookAlike(img *image.RGBA, cols, rows int) []bool {
	var alike []bool
	for _, twins := range Twins(img, cols, rows) {
		alike = append(alike, len(twins) > 0)
	}
	return alike
}

// Twins lists for each cell of a cols by rows grid over img, row by row, the
// other cells whose tiles a person could take for it.
func Twins(img *image.RGBA, cols, rows int) [][]int {
	if cols < 1 || rows < 1 {
		return nil
	}
	twins, glances := make([][]int, cols*rows), make([]glance, cols*rows)
	for cell := range glances {
		if !img.Rect.Empty() {
			glances[cell] = glanceAt(img, cell%cols, cell/cols, cols, rows)
		}
		for other := range cell {
			if confusable(&glances[cell], &glances[other]) {
				twins[cell], twins[other] = append(twins[cell], other), append(twins[other], cell)
			}
		}
	}
	return twins
}

func confusable(a, b *glance) bool {
	return sameDrawnPattern(a, b) || sameStuff(a, b) && (a.mottled && b.mottled || sameShading(a, b) && !hasLandmark(a, b))
}

// sameStuff reports whether two tiles have about the same colour and roughness.
func sameStuff(a, b *glance) bool {
	const tolerance = 26
	apart, rough, smooth := a.mean.minus(b.mean), max(a.texture, b.texture), min(a.texture, b.texture)
	return apart.size() <= tolerance && apart.tint() <= tolerance/2 && 2*rough <= 3*smooth+8
}

// sameShading reports whether two tiles are light and dark in the same corners.
func sameShading(a, b *glance) bool {
	const tolerance = 14
	for i := range a.quarters {
		if a.quarters[i].minus(b.quarters[i]).size() > tolerance+min(a.texture, b.texture)/3 {
			return false
		}
	}
	return true
}

// hasLandmark reports whether one tile has something where the other has not: a
// spot of another brightness or hue, or an edge. Rough ground hides the first
// and the last.
func hasLandmark(a, b *glance) bool {
	const spot, tint, edge, roughest, leastPatches = 20, 13, 8, 16, 3
	texture, differing := min(a.texture, b.texture, roughest), 0
	for i := range a.patches {
		change := a.patches[i].minus(b.patches[i])
		sharp, soft := max(a.contrast[i], b.contrast[i]), min(a.contrast[i], b.contrast[i])
		if change.size() > spot+2*texture || change.tint() > tint+texture/3 || sharp > 2*soft+edge+texture {
			differing++
		}
	}
	return differing >= leastPatches
}

// sameDrawnPattern finds checks and stripes, which the grid cuts at a different
// place in each tile. They have exactly the same few tones, as photographs do not.
func sameDrawnPattern(a, b *glance) bool {
	const colourTolerance, leastMatches, leastRange = 40, patchCount * 3 / 4, 24
	matches := 0
	for i := range a.tones {
		if a.tones[i] == b.tones[i] {
			matches++
		}
	}
	patterned := func(g *glance) bool { return g.tones[patchCount*3/4]-g.tones[patchCount/4] >= leastRange }
	return matches >= leastMatches && a.mean.minus(b.mean).size() <= colourTolerance && patterned(a) && patterned(b)
}
