package gallery

import (
	"context"
	"image"
	"math"

	"slidepuzzle/assets/picture"
)

// A glimpse is a picture blurred to a few patches, by which two pictures are quickly compared.

// glimpseOf blurs the first of some files that can be read to a few patches, or returns nil.
func glimpseOf(ctx context.Context, paths ...string) *image.RGBA {
	const patchesAcross = 24
	thumbnail := readThumbnail(ctx, paths...)
	if thumbnail == nil {
		return nil
	}
	return picture.Thumbnail(thumbnail, patchesAcross)
}

// sameGlimpse allows for what compression and scaling do to a photo, and no more.
func sameGlimpse(a, b *image.RGBA) bool {
	// The differences allowed in a channel, out of 255.
	const (
		mostInOnePatch = 28
		mostOnAverage  = 4
	)
	if a == nil || b == nil {
		return false
	}
	total := 0
	for i := range a.Pix {
		difference := int(max(a.Pix[i], b.Pix[i]) - min(a.Pix[i], b.Pix[i]))
		if difference > mostInOnePatch {
			return false
		}
		total += difference
	}
	return total <= mostOnAverage*len(a.Pix)
}

// samePattern reports whether two glimpses are light and dark in the same places, by the
// correlation of their channels.
func samePattern(a, b *image.RGBA) bool {
	const (
		leastCorrelation = 0.9
		channels         = 4
		alpha            = 3 // the index of that channel
	)
	if a == nil || b == nil {
		return false
	}
	var count, sumA, sumB, squaresA, squaresB, products float64
	for i := range a.Pix {
		if i%channels == alpha {
			continue
		}
		x := float64(a.Pix[i])
		y := float64(b.Pix[i])
		count++
		sumA += x
		sumB += y
		squaresA += x * x
		squaresB += y * y
		products += x * y
	}
	covariance := count*products - sumA*sumB
	spread := math.Sqrt((count*squaresA - sumA*sumA) * (count*squaresB - sumB*sumB))
	return covariance > leastCorrelation*spread
}
