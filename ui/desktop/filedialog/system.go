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

// System returns the system's dialog.
func System() Func { return open }

// dialogThread runs every dialog on one thread, as GTK and COM need. On the
// main thread a dialog freezes the game; on macOS the library moves it there regardless.
var dialogThread = sync.OnceValue(func() chan<- func() {
	calls := make(chan func())
	go func() {
		runtime.LockOSThread()
		for call := range calls {
			call()
		}
	}()
	return calls
})

// run shows a dialog on its thread, and waits for the answer.
func run(name string, show func() (string, error)) (path string, err error) {
	done := make(chan struct{})
	dialogThread() <- func() {
		defer close(done)
		defer func() {
			if cause := recover(); cause != nil { // GTK could not start
				err = fmt.Errorf("the %s dialog failed: %v", name, cause)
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

func open(r Request) (string, error) {
	return run("Open", func() (string, error) { return showOpen(r) })
}

func showOpen(r Request) (string, error) {
	file, folder := dialog.File().Title(r.Title), dialog.Directory().Title(r.Title)
	// On macOS the library has no "all files" to fall back on, and wants a URL for the folder.
	if runtime.GOOS != "darwin" {
		file = file.SetStartDir(r.Folder).Filter(r.Kind, patterns(r.Extensions)...).Filter("*", "*")
		folder = folder.SetStartDir(r.Folder)
	}
	if r.Pick == WholeFolder {
		return folder.Browse()
	}
	return file.Load()
}

// patterns makes GTK, whose filters heed case, offer IMG.JPG as well.
func patterns(extensions []string) []string {
	if runtime.GOOS != "linux" {
		return extensions
	}
	var anyCase []string
	for _, ext := range extensions {
		var pattern strings.Builder
		for _, r := range ext {
			fmt.Fprintf(&pattern, "[%c%c]", r, unicode.ToUpper(r))
		}
		anyCase = append(anyCase, pattern.String())
	}
	return anyCase
}
