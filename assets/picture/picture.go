// Package picture turns any picture file into an upright, opaque sRGB image of
// a handy size, and answers what a puzzle asks of it: which part to use, and
// which tiles look alike. It writes no files.
//
// A file's first bytes choose a row of the table in formats.go. That row reads
// the header and decodes the pixels. Then develop reduces them, converts their
// colours and turns them upright.
package picture

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"image"
	"time"

	"slidepuzzle/assets/picture/internal/codec"
)

// The limits on what is kept and on what is opened.
const (
	MaxSide   = 2048            // the long side of an opened picture, unless it is a panorama
	MaxPixels = 250_000_000     // larger pictures are refused from their header
	MaxBytes  = 512 << 20       // larger files are refused unread
	MaxMemory = codec.MemoryCap // pictures that would take more are refused from their header
)

// Picture is a picture ready to be played and stored.
type Picture struct {
	// Image is upright, sRGB and opaque, with its origin at 0,0. It is never
	// larger than the original.
	Image *image.RGBA
	// ID is 16 lower-case hex digits. It comes from the pixels, so renaming a
	// file or editing its caption does not make it another picture.
	ID string
	// Taken is as in [Info].
	Taken time.Time
	// Partial says that part of the picture is missing or damaged.
	Partial bool
}

// Open reads the picture at path, reduced so that its long side is at most
// MaxSide. A picture over twice as long as it is wide keeps half of MaxSide
// across instead, so that a part of it is still sharp on a board.
//
// The error is an *Error, or ctx.Err() as soon as ctx is cancelled.
func Open(ctx context.Context, path string) (Picture, error) {
	return runOnFile(ctx, path, load)
}

// Decode is Open for the contents of a file.
func Decode(ctx context.Context, file []byte) (Picture, error) {
	return run(newSource(ctx, bytes.NewReader(file), int64(len(file))), load)
}

func load(src *source) (Picture, error) {
	h, err := inspect(src)
	if err != nil {
		return Picture{}, err
	}
	img, err := decode(src, h, wholePicture)
	if err != nil {
		return Picture{}, err
	}
	id, err := identify(h, img)
	if err != nil {
		return Picture{}, err
	}
	return Picture{Image: img, ID: id, Taken: h.taken, Partial: src.partial}, nil
}

// identify returns a picture's ID: its format's fingerprint, or else a hash of img.
func identify(h header, img *image.RGBA) (string, error) {
	const idBytes = 8

	hash := sha256.New()
	if h.fingerprint == nil {
		hash.Write(fmt.Appendf(nil, "%dx%d", img.Rect.Dx(), img.Rect.Dy()))
		hash.Write(img.Pix)
	} else if err := h.fingerprint(hash); err != nil {
		return "", err
	}
	return hex.EncodeToString(hash.Sum(nil)[:idBytes]), nil
}
