package picture

import "image"

// Twins lists for each cell of a cols by rows grid over img, row by row, the
// other cells whose tiles a person could take for it.
func Twins(img *image.RGBA, cols, rows int) [][]int {
	if cols < 1 || rows < 1 {
		return nil
	}

	twins := make([][]int, cols*rows)
	tiles := make([]tileSummary, cols*rows)
	for cell := range tiles {
		if !img.Rect.Empty() {
			tiles[cell] = summariseTile(img, cell%cols, cell/cols, cols, rows)
		}
		for other := range cell {
			if areConfusable(&tiles[cell], &tiles[other]) {
				twins[cell] = append(twins[cell], other)
				twins[other] = append(twins[other], cell)
			}
		}
	}
	return twins
}

func areConfusable(a, b *tileSummary) bool {
	switch {
	case sameDrawnPattern(a, b):
		return true
	case !sameMaterial(a, b):
		return false
	case a.mottled && b.mottled:
		return true
	default:
		return sameShading(a, b) && !hasLandmark(a, b)
	}
}

// sameMaterial reports whether two tiles have about the same colour and roughness.
func sameMaterial(a, b *tileSummary) bool {
	const (
		colourTolerance = 26
		tintTolerance   = 13
		textureSlack    = 4
	)

	apart := a.mean.minus(b.mean)
	rougher := max(a.texture, b.texture)
	smoother := min(a.texture, b.texture)
	isAsRough := rougher <= smoother*3/2+textureSlack
	return apart.size() <= colourTolerance && apart.tint() <= tintTolerance && isAsRough
}

// sameShading reports whether two tiles are light and dark in the same corners.
func sameShading(a, b *tileSummary) bool {
	const smoothTolerance = 14

	tolerance := smoothTolerance + min(a.texture, b.texture)/3
	for i := range a.quarters {
		if a.quarters[i].minus(b.quarters[i]).size() > tolerance {
			return false
		}
	}
	return true
}

// hasLandmark reports whether one tile has something where the other has not: a
// spot of another brightness or hue, or an edge. Rough ground makes each harder to see.
func hasLandmark(a, b *tileSummary) bool {
	const (
		leastSpot    = 20
		leastTint    = 13
		leastEdge    = 8
		roughest     = 16
		leastPatches = 3
	)

	texture := min(a.texture, b.texture, roughest)
	differing := 0
	for i := range a.patches {
		change := a.patches[i].minus(b.patches[i])
		sharper := max(a.contrast[i], b.contrast[i])
		softer := min(a.contrast[i], b.contrast[i])

		isSpot := change.size() > leastSpot+2*texture
		isTinted := change.tint() > leastTint+texture/3
		isEdge := sharper > 2*softer+leastEdge+texture
		if isSpot || isTinted || isEdge {
			differing++
		}
	}
	return differing >= leastPatches
}

// sameDrawnPattern finds checks and stripes, which the grid cuts at a different
// place in each tile. They have exactly the same few tones, as photographs do not.
func sameDrawnPattern(a, b *tileSummary) bool {
	const (
		colourTolerance = 40
		leastMatches    = patchCount * 3 / 4
	)

	matches := 0
	for i := range a.tones {
		if a.tones[i] == b.tones[i] {
			matches++
		}
	}
	sameColour := a.mean.minus(b.mean).size() <= colourTolerance
	return matches >= leastMatches && sameColour && a.isPatterned() && b.isPatterned()
}

func (t *tileSummary) isPatterned() bool {
	const leastRange = 24
	return t.tones[upperQuartile]-t.tones[lowerQuartile] >= leastRange
}
