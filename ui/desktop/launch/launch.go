// Package launch hands a file or a folder to the system's own program for it:
// a page to the browser, or a folder to the file manager.
package launch

import (
	"os"
	"path/filepath"
)

// Open opens a file or a folder as a double-click would. It may wait a second
// or two to learn whether that worked, so call it off the window's goroutine.
func Open(path string) error {
	absolute, err := existing(path)
	if err != nil {
		return err
	}
	return open(absolute)
}

// ShowInFolder opens the folder that holds a file, and selects the file on
// Windows and macOS. It may wait as Open does.
func ShowInFolder(path string) error {
	absolute, err := existing(path)
	if err != nil {
		return err
	}
	return showInFolder(absolute)
}

// existing returns the absolute path of something that exists. No program can
// mistake such a path for an option or a web address.
func existing(path string) (string, error) {
	if _, err := os.Stat(path); err != nil {
		return "", err
	}
	return filepath.Abs(path)
}
