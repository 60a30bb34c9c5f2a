package gift

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// ErrNotAFile refuses a path that is taken by a folder or a device.
var ErrNotAFile = errors.New("it is not an ordinary file")

// Save writes a page to a file, whole or not at all. If there is a file already
// and replace is false, the error is [fs.ErrExist].
func Save(path string, page []byte, replace bool) error {
	old, err := os.Stat(path)
	exists := err == nil

	switch {
	case exists && !old.Mode().IsRegular():
		return ErrNotAFile
	case exists && replace:
		return withoutPath(replaceFile(path, page))
	default:
		return withoutPath(createFile(path, page))
	}
}

// replaceFile writes through a symbolic link, and leaves the link as it is.
func replaceFile(path string, page []byte) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return atomic.WriteFile(target, bytes.NewReader(page))
}

func createFile(path string, page []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}

	_, writeErr := file.Write(page)
	err = cmp.Or(writeErr, file.Close())
	if err != nil {
		_ = os.Remove(path) // the first failure is the one to tell
	}
	return err
}

// withoutPath leaves the path out of an error, since the caller knows it.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
