package picture

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"
	"runtime/debug"
)

// A view chooses the area of a picture to keep and the size to give it.
type view func(bounds image.Rectangle) (area image.Rectangle, size image.Point)

// maxShrink returns how many times smaller a picture may be decoded. A
// decoder's way of reducing is rough, so some is left for a proper filter.
func (v view) maxShrink(full image.Point) int {
	const margin = 1.2
	area, size := v(image.Rectangle{Max: full})
	return int(float64(longSideOf(area)) / (margin * float64(max(size.X, size.Y))))
}

// Decoding more pixels than this leaves enough garbage to be worth returning
// to the system at once. An idle game would otherwise hold it for minutes.
const manyPixels = 8_000_000

func loadFile(ctx context.Context, path string, v view) (*image.RGBA, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	// Look before opening: opening a named pipe would wait for ever.
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, &Error{Missing, err}
	case err != nil:
		return nil, &Error{Unreadable, err}
	case info.IsDir():
		return nil, &Error{Problem: Folder}
	case !info.Mode().IsRegular():
		return nil, &Error{Problem: NotAPicture}
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, &Error{Unreadable, err}
	}
	defer func() { _ = file.Close() }() // nothing was written, so nothing can be lost
	return load(ctx, file, info.Size(), v)
}

// load works on a goroutine of its own, because some decoders cannot be
// interrupted and a cancelled caller must not wait for them.
func load(ctx context.Context, r io.ReaderAt, size int64, v view) (*image.RGBA, error) {
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case size <= 0:
		return nil, &Error{Problem: Empty}
	}
	var (
		img  *image.RGBA
		err  error
		done = make(chan struct{})
	)
	go func() {
		var pixels int64
		img, pixels, err = decode(&source{ctx: ctx, r: r, size: size}, v)
		close(done)
		if pixels > manyPixels {
			debug.FreeOSMemory()
		}
	}()
	select {
	case <-done:
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return img, err
}

// decode returns the view of the picture in src, and how many pixels it set
// out to decode.
func decode(src *source, v view) (img *image.RGBA, pixels int64, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("decoder panicked: %v", cause)
		}
		if err != nil {
			img, err = nil, src.explain(err)
		}
	}()
	f, h, err := admit(src)
	if err != nil {
		return nil, 0, err
	}
	pixels = int64(h.size.X) * int64(h.size.Y)
	src.ranOut = false // odd metadata may have pointed past the end
	raw, err := f.decode(src, v.maxShrink(h.size))
	switch {
	case err != nil:
		return nil, pixels, err
	case src.ctx.Err() != nil:
		return nil, pixels, src.ctx.Err()
	case raw.Bounds().Empty():
		return nil, pixels, &Error{Problem: Damaged}
	}
	area, size := v(raw.Bounds())
	return develop(raw, h, area, size), pixels, nil
}

// admit finds a file's format and header, and holds them to the limits.
func admit(src *source) (format, header, error) {
	const longestLine = 1 << 20 // scaling takes memory for every pixel of a side
	f, refusal := recognise(src.peek(0, signatureLength))
	switch {
	case src.size > MaxBytes && refusal != Video: // a shorter film would not open either
		return f, header{}, &Error{Problem: TooManyBytes}
	case refusal != 0:
		return f, header{}, &Error{Problem: refusal}
	}
	h, err := f.inspect(src)
	switch {
	case err != nil:
		return f, h, err
	case h.size.X <= 0 || h.size.Y <= 0:
		return f, h, &Error{Problem: Damaged}
	case h.size.X > MaxPixels/h.size.Y:
		return f, h, &Error{Problem: TooManyPixels}
	case max(h.size.X, h.size.Y) > longestLine:
		return f, h, &Error{Problem: Unsupported}
	}
	return f, h, nil
}
