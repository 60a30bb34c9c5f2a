//go:build windows || (darwin && cgo) || (linux && cgo && gtk)

package filedialog

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"unicode"

	"github.com/sqweek/dialog"
)

// On macOS the library wants a URL for the first folder, and has no "all files" to fall back on.
const takesFolderAndFilter = runtime.GOOS != "darwin"

// System returns the system's Open dialog.
func System() Func {
	return open
}

// SystemSave returns the system's Save dialog.
func SystemSave() SaveFunc {
	return save
}

func open(r Request) (string, error) {
	if r.Pick == WholeFolder {
		folder := dialog.Directory().Title(r.Title)
		if takesFolderAndFilter {
			folder = folder.SetStartDir(r.Folder)
		}
		return run(folder.Browse)
	}

	file := dialog.File().Title(r.Title)
	if takesFolderAndFilter {
		file = file.SetStartDir(r.Folder).Filter(r.Kind, patterns(r.Extensions)...).Filter("*", "*")
	}
	return run(file.Load)
}

func save(r SaveRequest) (string, error) {
	file := dialog.File().Title(r.Title).SetStartFile(r.Name).Filter(r.Kind, r.Extension)
	if takesFolderAndFilter {
		file = file.SetStartDir(r.Folder)
	}
	return run(file.Save)
}

// patterns makes GTK, whose filters heed case, offer IMG.JPG as well.
func patterns(extensions []string) []string {
	if runtime.GOOS != "linux" {
		return extensions
	}

	var anyCase []string
	for _, extension := range extensions {
		var pattern strings.Builder
		for _, letter := range extension {
			fmt.Fprintf(&pattern, "[%c%c]", letter, unicode.ToUpper(letter))
		}
		anyCase = append(anyCase, pattern.String())
	}
	return anyCase
}

// dialogThread runs every dialog on one thread, as GTK and COM need. On the main
// thread a dialog freezes the game; on macOS the library moves it there regardless.
var dialogThread = sync.OnceValue(func() chan<- func() {
	calls := make(chan func())
	go func() {
		runtime.LockOSThread()
		prepareThread()
		for call := range calls {
			call()
		}
	}()
	return calls
})

// run shows a dialog on its thread, and waits for the answer.
func run(show func() (string, error)) (string, error) {
	var path string
	var err error

	done := make(chan struct{})
	dialogThread() <- func() {
		defer close(done)
		defer func() {
			if cause := recover(); cause != nil { // GTK could not start
				err = fmt.Errorf("the system's dialog failed: %v", cause)
			}
		}()
		path, err = show()
		finishClosing()
	}
	<-done

	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
