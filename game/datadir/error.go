package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"syscall"
)

// Fault is the kind of an [Error].
type Fault int

// The faults. The first two stand for any cause that the others do not name.
const (
	Reading Fault = iota
	Writing
	DiskFull
	ReadOnly
	Damaged  // cut off or garbled
	TooNew   // written by a newer version of the game
	NotAFile // a folder, a pipe or a device
	TooLarge // past MostBytes or MostLines
)

// Error is a failure to read or write one file. It never means that what the
// file held before is lost.
type Error struct {
	Fault Fault
	Path  string
	Cause error
}

func (e *Error) Error() string {
	switch e.Fault {
	case Reading, NotAFile:
		return fmt.Sprintf("cannot read %s: %v", e.Path, e.Cause)
	case DiskFull:
		return fmt.Sprintf("cannot write %s: the disk is full", e.Path)
	case ReadOnly:
		return fmt.Sprintf("cannot write %s: it or its folder is read-only", e.Path)
	case Damaged:
		return fmt.Sprintf("%s is damaged: %v", e.Path, e.Cause)
	case TooNew:
		return fmt.Sprintf("%s comes from a newer version of Slide Puzzle", e.Path)
	case TooLarge:
		return fmt.Sprintf("cannot use %s: %v, and is left as it is", e.Path, e.Cause)
	default:
		return fmt.Sprintf("cannot write %s: %v", e.Path, e.Cause)
	}
}

func (e *Error) Unwrap() error { return e.Cause }

func failed(fault Fault, path string, cause error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = pathErr.Err
	}
	switch {
	case fault == Writing && isDiskFull(cause):
		fault = DiskFull
	case fault == Writing && (errors.Is(cause, fs.ErrPermission) || errors.Is(cause, syscall.EROFS)):
		fault = ReadOnly
	case errors.Is(cause, errTooNew):
		fault = TooNew
	case errors.Is(cause, errNotAFile):
		fault = NotAFile
	case errors.Is(cause, errTooLarge):
		fault = TooLarge
	}
	return &Error{fault, path, cause}
}

func isDiskFull(err error) bool {
	const errorHandleDiskFull, errorDiskFull = syscall.Errno(39), syscall.Errno(112)
	if runtime.GOOS == "windows" {
		return errors.Is(err, errorHandleDiskFull) || errors.Is(err, errorDiskFull)
	}
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT)
}
