package picture

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// A task makes a picture of an open file.
type task func(*source) (Picture, error)

func runOnFile(ctx context.Context, path string, work task) (Picture, error) {
	if err := ctx.Err(); err != nil {
		return Picture{}, err
	}
	file, size, err := openFile(path)
	if err != nil {
		return Picture{}, err
	}
	defer func() { _ = file.Close() }() // nothing was written, so nothing can be lost

	return run(newSource(ctx, file, size), work)
}

// openFile looks before it opens, because opening a named pipe would wait for ever.
func openFile(path string) (*os.File, int64, error) {
	// Irregular files are not among these: on Windows, that is what a cloud drive's photos are.
	const special = fs.ModeNamedPipe | fs.ModeSocket | fs.ModeDevice

	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, 0, &Error{Problem: Missing, Cause: err}
	case err != nil:
		return nil, 0, &Error{Problem: Unreadable, Cause: err}
	case info.IsDir():
		return nil, 0, &Error{Problem: Folder}
	case info.Mode()&special != 0:
		return nil, 0, &Error{Problem: NotAPicture}
	}

	file, err := os.Open(path)
	if err != nil {
		return nil, 0, &Error{Problem: Unreadable, Cause: err}
	}
	return file, info.Size(), nil
}

// run works on a goroutine of its own, so that a cancelled caller waits neither
// for a slow disk nor for the decoder to notice.
func run(src *source, work task) (Picture, error) {
	var pic Picture
	var err error

	done := make(chan struct{})
	go func() {
		err = src.runAndExplain(func() error {
			pic, err = work(src)
			return err
		})
		close(done)
		src.releaseMemory()
	}()

	select {
	case <-done:
	case <-src.ctx.Done():
	}
	if src.ctx.Err() != nil {
		return Picture{}, src.ctx.Err()
	}
	return pic, err
}

// runAndExplain calls work, and turns whatever goes wrong in it into an *Error.
func (s *source) runAndExplain(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("decoder panicked: %v", cause)
		}
		if err != nil {
			err = s.explain(err)
		}
	}()
	return work()
}
