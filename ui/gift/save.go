package gift

import (
	"bytes"
	"cmp"
	"crypto/rand"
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
	case exists:
		return fs.ErrExist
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

// createFile writes under a temporary name first. It does not use [atomic.WriteFile], whose new
// files only their owner can read, and whose errors hide their cause.
func createFile(path string, page []byte) error {
	temporary := filepath.Join(filepath.Dir(path), ".gift-"+rand.Text()+".tmp")
	defer func() { _ = os.Remove(temporary) }() // it is still there only after a failure

	err := writeAndSync(temporary, page)
	if err != nil {
		return err
	}
	// This is checked last, since another program may take the name during the write.
	_, err = os.Lstat(path)
	if err == nil {
		return fs.ErrExist
	}
	return os.Rename(temporary, path)
}

func writeAndSync(path string, page []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, writeErr := file.Write(page)
	syncErr := file.Sync()
	return cmp.Or(writeErr, syncErr, file.Close())
}

// withoutPath leaves the path out of an error, since the caller knows it.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if renameErr, ok := errors.AsType[*os.LinkError](err); ok {
		return renameErr.Err
	}
	return err
}
