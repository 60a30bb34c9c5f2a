// Package picture turns any picture file into an upright, opaque sRGB image of
// a handy size, and answers what a puzzle asks of it: which part to use, and
// which tiles look alike. It writes no files.
//
// A file travels in a straight line. Its first bytes choose a row of the table
// in formats.go; that row reads the header and decodes the pixels; develop
// reduces them, mends their colours and turns them upright.
package picture

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"image"
	"math"
)

// The limits on what is kept and on what is opened.
const (
	MaxSide   = 2048          // the long side of a loaded picture
	MaxPixels = 250_000_000   // larger pictures are refused from their header
	MaxBytes  = 512 << 20     // larger files are refused unread
	MaxMemory = 1_500_000_000 // pictures that would take more are refused from their header
)

// Picture is a picture ready to be played and stored.
type Picture struct {
	// Image is upright, sRGB and opaque, with its origin at 0,0. It is never
	// larger than the original.
	Image *image.RGBA
	// ID is 16 lower-case hex digits. It comes from the pixels, so renaming a
	// file or editing its caption does not make it another picture.
	ID string
	// Partial says that the end of the file is missing, and with it the last
	// rows or the finest detail.
	Partial bool
}

// Load reads the picture at path, reduced so that its long side is at most
// MaxSide. The error is an *Error, or ctx.Err() as soon as ctx is cancelled.
func Load(ctx context.Context, path string) (Picture, error) {
	return loading(wholePicture).onFile(ctx, path)
}

// Open is Load, except that a picture over twice as long as it is wide keeps
// half of MaxSide across, so that a part of it is still sharp on a board.
func Open(ctx context.Context, path string) (Picture, error) {
	return loading(sharpPicture).onFile(ctx, path)
}

// Decode is Open for the contents of a file.
func Decode(ctx context.Context, file []byte) (Picture, error) {
	return loading(sharpPicture).on(ctx, bytes.NewReader(file), int64(len(file)))
}

// LoadThumbnail returns the centre square of the picture at path, upright and
// side pixels wide. Its errors are those of Load.
func LoadThumbnail(ctx context.Context, path string, side int) (*image.RGBA, error) {
	pic, err := loading(squareOf(side)).onFile(ctx, path)
	return pic.Image, err
}

// wholePicture is the view that keeps everything, reduced to fit MaxSide.
func wholePicture(bounds image.Rectangle) (image.Rectangle, image.Point) {
	return bounds, withLongSide(bounds.Size(), min(longSideOf(bounds), MaxSide))
}

// sharpPicture is the view that keeps everything, and enough across a long picture.
func sharpPicture(bounds image.Rectangle) (image.Rectangle, image.Point) {
	const shortSide, longestSide = MaxSide / 2, 10 * MaxSide
	long := longSideOf(bounds)
	needed := int(math.Round(shortSide * float64(long) / float64(min(bounds.Dx(), bounds.Dy()))))
	return bounds, withLongSide(bounds.Size(), min(long, max(needed, MaxSide), longestSide))
}

// squareOf returns the view that keeps the centre square.
func squareOf(side int) view {
	side = max(side, 1)
	return func(bounds image.Rectangle) (image.Rectangle, image.Point) {
		return centreSquare(bounds), image.Pt(side, side)
	}
}

// identify returns a picture's ID: its format's fingerprint, or else a hash of img.
func identify(h header, img *image.RGBA) (id string, err error) {
	var sum []byte
	if h.fingerprint != nil {
		if sum, err = h.fingerprint(); err != nil {
			return "", err
		}
	} else {
		hash := sha256.New()
		hash.Write(fmt.Appendf(nil, "%dx%d", img.Rect.Dx(), img.Rect.Dy()))
		hash.Write(img.Pix)
		sum = hash.Sum(nil)
	}
	return hex.EncodeToString(sum[:8]), nil
}
