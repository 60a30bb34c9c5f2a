package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"strings"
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

// ErrTooNew is the cause of the fault TooNew.
var ErrTooNew = errors.New("unknown format version")

// Error is a failure to read or write one file. It never means that what the
// file held before is lost.
type Error struct {
	Fault Fault
	Path  string
	Cause error
}

// NewError makes an [*Error], with a more exact fault if the cause tells of one.
func NewError(fault Fault, path string, cause error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = pathErr.Err
	}

	switch {
	case fault == Writing && isOneOf(cause, diskFullErrors()):
		fault = DiskFull
	case fault == Writing && isOneOf(cause, readOnlyErrors()):
		fault = ReadOnly
	case errors.Is(cause, ErrTooNew):
		fault = TooNew
	case errors.Is(cause, errNotAFile):
		fault = NotAFile
	case errors.Is(cause, errTooLarge):
		fault = TooLarge
	}
	return &Error{Fault: fault, Path: path, Cause: cause}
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
	case Writing:
		return fmt.Sprintf("cannot write %s: %v", e.Path, e.Cause)
	}
	return fmt.Sprintf("%s: %v", e.Path, e.Cause)
}

func (e *Error) Unwrap() error { return e.Cause }

// Windows' own error numbers.
const (
	windowsAccessDenied   = syscall.Errno(5)
	windowsWriteProtected = syscall.Errno(19)
	windowsHandleDiskFull = syscall.Errno(39)
	windowsDiskFull       = syscall.Errno(112)
)

func diskFullErrors() []error {
	if runtime.GOOS == "windows" {
		return []error{windowsHandleDiskFull, windowsDiskFull}
	}
	return []error{syscall.ENOSPC, syscall.EDQUOT}
}

func readOnlyErrors() []error {
	if runtime.GOOS == "windows" {
		return []error{fs.ErrPermission, windowsAccessDenied, windowsWriteProtected}
	}
	return []error{fs.ErrPermission, syscall.EPERM, syscall.EROFS}
}

func isOneOf(err error, causes []error) bool {
	return slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) })
}

// systemCause recovers the system's error from one of the atomic package, which keeps only its words.
func systemCause(err error) error {
	parts := strings.Split(err.Error(), ": ")
	words := parts[len(parts)-1]
	for _, cause := range slices.Concat(diskFullErrors(), readOnlyErrors()) {
		if words == cause.Error() {
			return cause
		}
	}
	return errors.New(words)
}
