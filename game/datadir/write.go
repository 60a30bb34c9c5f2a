package datadir

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/natefinch/atomic"
)

var errBrokenLink = errors.New("it links to a file that is not there")

// replace gives a file new contents, all at once.
func replace(path string, data []byte) error {
	target, err := followLink(path)
	if err != nil {
		return NewError(Writing, path, errBrokenLink)
	}
	// Renaming over a read-only file would succeed, against the wish of whoever made it so.
	if isReadOnly(target) {
		return NewError(Writing, target, fs.ErrPermission)
	}

	err = retryOnWindows(func() error { return atomic.WriteFile(target, bytes.NewReader(data)) })
	if err != nil {
		return NewError(Writing, target, systemCause(err))
	}
	syncFolder(filepath.Dir(target))
	return nil
}

// move takes a file to another place in the data folder.
func move(from, to File) error {
	if err := to.MakeFolder(); err != nil {
		return err
	}
	err := retryOnWindows(func() error { return os.Rename(from.Path(), to.Path()) })
	if err == nil {
		syncFolder(filepath.Dir(to.Path()))
		return nil
	}

	// A folder may be a link to another drive, which a file can only be copied from.
	data, err := os.ReadFile(from.Path())
	if err != nil {
		return NewError(Reading, from.Path(), err)
	}
	if err := to.Write(data); err != nil {
		return err
	}
	return from.Remove()
}

// followLink lets people link their scores to a shared drive. Renaming over the link itself would cut it.
func followLink(path string) (string, error) {
	if isLink(path) {
		return filepath.EvalSymlinks(path)
	}
	return path, nil
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

func isReadOnly(path string) bool {
	const ownerMayWrite = 0o200
	info, err := os.Stat(path)
	return err == nil && info.Mode().Perm()&ownerMayWrite == 0
}

// retryOnWindows is needed because Windows refuses to rename a file while any program reads it.
func retryOnWindows(attempt func() error) error {
	const (
		mostRetries = 20
		pause       = 25 * time.Millisecond
	)
	err := attempt()
	for retry := 0; err != nil && runtime.GOOS == "windows" && retry < mostRetries; retry++ {
		time.Sleep(pause)
		err = attempt()
	}
	return err
}

// syncFolder makes a rename outlast a power cut, on the systems that can.
func syncFolder(path string) {
	folder, err := os.Open(path)
	if err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

func makeFolder(path string) error {
	if err := os.MkdirAll(path, privateFolder); err != nil {
		return NewError(Writing, path, err)
	}
	return nil
}
