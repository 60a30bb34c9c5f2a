package picture

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"
)

// A view chooses the area of a picture to keep and the size to give it.
type view func(bounds image.Rectangle) (area image.Rectangle, size image.Point)

// reduction returns how many times smaller the view makes a picture.
func (v view) reduction(full image.Point) float64 {
	area, size := v(image.Rectangle{Max: full})
	return float64(longSideOf(area)) / float64(max(size.X, size.Y))
}

// A task makes a picture of an open file.
type task func(*source) (Picture, error)

func (t task) onFile(ctx context.Context, path string) (Picture, error) {
	if err := ctx.Err(); err != nil {
		return Picture{}, err
	}
	// Look before opening: opening a named pipe would wait for ever.
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return Picture{}, &Error{Missing, err}
	case err != nil:
		return Picture{}, &Error{Unreadable, err}
	case info.IsDir():
		return Picture{}, &Error{Problem: Folder}
	case !info.Mode().IsRegular():
		return Picture{}, &Error{Problem: NotAPicture}
	}
	file, err := os.Open(path)
	if err != nil {
		return Picture{}, &Error{Unreadable, err}
	}
	defer func() { _ = file.Close() }() // nothing was written, so nothing can be lost
	return t.on(ctx, file, info.Size())
}

// on works on a goroutine of its own, so that a cancelled caller waits neither
// for a slow disk nor for the decoder to notice.
func (t task) on(ctx context.Context, r io.ReaderAt, size int64) (Picture, error) {
	switch {
	case ctx.Err() != nil:
		return Picture{}, ctx.Err()
	case size <= 0:
		return Picture{}, &Error{Problem: Empty}
	}
	var (
		pic  Picture
		err  error
		done = make(chan struct{})
	)
	go func() {
		src := &source{ctx: ctx, r: r, size: size, release: func() {}}
		pic, err = t.explained(src)
		close(done)
		src.release()
	}()
	select {
	case <-done:
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		return Picture{}, ctx.Err()
	}
	return pic, err
}

// explained runs the task, and turns whatever goes wrong into an *Error.
func (t task) explained(src *source) (pic Picture, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("decoder panicked: %v", cause)
		}
		if err != nil {
			pic, err = Picture{}, src.explain(err)
		}
	}()
	return t(src)
}

// loading is the task of decoding and identifying a view of a picture.
func loading(v view) task {
	return func(src *source) (Picture, error) {
		f, h, err := admit(src)
		if err != nil {
			return Picture{}, err
		}
		img, err := decode(src, f, h, v)
		if err != nil {
			return Picture{}, err
		}
		id, err := identify(h, img)
		return Picture{Image: img, ID: id, Partial: src.partial}, err
	}
}

// decode returns a view of a picture that has been admitted.
func decode(src *source, f format, h header, v view) (img *image.RGBA, err error) {
	if h.memory > decodersMemory {
		return nil, &Error{Problem: TooMuchMemory}
	}
	if src.release, err = reserve(src.ctx, h); err != nil {
		return nil, err
	}
	src.ranOut = false // odd metadata may have pointed past the end
	raw, err := f.decode(src, v.reduction(h.size))
	switch {
	case err != nil:
		return nil, err
	case src.ctx.Err() != nil:
		return nil, src.ctx.Err()
	case raw.Bounds().Empty():
		return nil, &Error{Problem: Damaged}
	}
	area, size := v(raw.Bounds())
	return develop(raw, h, area, size), nil
}

// admit finds a file's format and header, and holds them to the limits on size.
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
