// Package picture turns any picture file into an upright, opaque sRGB image of
// a handy size, and answers what a puzzle asks of it: which part to use, and
// which tiles look alike. It writes no files.
//
// A file travels in a straight line. Its first bytes choose a row of the table
// in formats.go; that row reads the header and decodes the pixels; develop
// reduces them, mends their colours and turns them upright.
package picture

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"image"
)

// The limits on what is kept and on what is opened.
const (
	MaxSide   = 2048        // the long side of a loaded picture
	MaxPixels = 250_000_000 // larger pictures are refused from their header
	MaxBytes  = 512 << 20   // larger files are refused unread
)

// Picture is a picture ready to be played and stored.
type Picture struct {
	// Image is upright, sRGB and opaque, with its origin at 0,0 and its long
	// side at most MaxSide. It is never larger than the original.
	Image *image.RGBA
	// ID is 16 lower-case hex digits. It comes from the pixels, so renaming a
	// file or editing its caption does not make it another picture.
	ID string
}

// Load reads the picture at path. The error is an *Error, or ctx.Err() as soon
// as ctx is cancelled.
func Load(ctx context.Context, path string) (Picture, error) {
	return identify(loadFile(ctx, path, wholePicture))
}

// LoadThumbnail returns the centre square of the picture at path, upright and
// side pixels wide. Its errors are those of Load.
func LoadThumbnail(ctx context.Context, path string, side int) (*image.RGBA, error) {
	side = max(side, 1)
	return loadFile(ctx, path, func(bounds image.Rectangle) (image.Rectangle, image.Point) {
		return centreSquare(bounds), image.Pt(side, side)
	})
}

// wholePicture is the view that keeps everything, reduced to fit MaxSide.
func wholePicture(bounds image.Rectangle) (image.Rectangle, image.Point) {
	return bounds, withLongSide(bounds.Size(), min(longSideOf(bounds), MaxSide))
}

func identify(img *image.RGBA, err error) (Picture, error) {
	if err != nil {
		return Picture{}, err
	}
	hash := sha256.New()
	hash.Write(fmt.Appendf(nil, "%dx%d", img.Rect.Dx(), img.Rect.Dy()))
	hash.Write(img.Pix)
	return Picture{Image: img, ID: hex.EncodeToString(hash.Sum(nil)[:8])}, nil
}
