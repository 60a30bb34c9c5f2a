package picture

import (
	"context"
	"image"
	"path/filepath"
	"time"
)

// Info is what the head of a file tells of its picture.
type Info struct {
	Format Format
	Size   image.Point // upright, and not reduced
	// Taken is what the camera's clock showed. Its zone is UTC wherever that
	// was, so its date is the photographer's. It is zero if the file does not say.
	Taken time.Time
	// Screenshot says that it looks like one, by its metadata, name or size.
	Screenshot bool
}

// Describe reads the header of the file at path, which as a rule is a few kilobytes.
// It searches a raw file that does not say where its JPEG is, and asks a child process
// about a format that needs the system's decoder. The error is the *Error that Open
// would give from the header.
func Describe(path string) (Info, error) {
	file, size, err := openFile(path)
	if err != nil {
		return Info{}, err
	}
	defer func() { _ = file.Close() }() // nothing was written, so nothing can be lost

	src := newSource(context.Background(), file, size)
	src.headerOnly = true

	var h header
	err = src.runAndExplain(func() error {
		h, err = inspect(src)
		return err
	})
	if err != nil {
		return Info{}, err
	}
	if h.memory > decodersMemory {
		return Info{}, &Error{Problem: TooMuchMemory}
	}

	return Info{
		Format:     h.format,
		Size:       h.upright(),
		Taken:      h.taken,
		Screenshot: looksLikeScreenshot(h, filepath.Base(path)),
	}, nil
}
