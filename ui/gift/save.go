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
	if old, err := os.Stat(path); err == nil && !old.Mode().IsRegular() {
		return ErrNotAFile
	} else if err == nil && replace {
		target, err := filepath.EvalSymlinks(path)
		if err != nil {
			return cause(err)
		}
		return atomic.WriteFile(target, bytes.NewReader(page))
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cause(err)
	}
	_, err = file.Write(page)
	if err = cmp.Or(err, file.Close()); err != nil {
		_ = os.Remove(path) // the first failure is the one to tell
	}
	return cause(err)
}

// cause leaves out the path, which the caller knows.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}
