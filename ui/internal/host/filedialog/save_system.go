//go:build windows || (darwin && cgo) || (linux && cgo && gtk)

package filedialog

import (
	"errors"
	"fmt"
	"runtime"

	"github.com/sqweek/dialog"
)

// SystemSave returns the system's Save dialog.
func SystemSave() SaveFunc { return save }

func save(r SaveRequest) (path string, err error) {
	done := make(chan struct{})
	dialogThread() <- func() {
		defer close(done)
		defer func() {
			if cause := recover(); cause != nil { // GTK could not start
				err = fmt.Errorf("the Save dialog failed: %v", cause)
			}
		}()
		builder := dialog.File().Title(r.Title).SetStartFile(r.Name).Filter(r.Kind, r.Extension)
		if runtime.GOOS != "darwin" { // where the library wants a URL for the folder
			builder = builder.SetStartDir(r.Folder)
		}
		path, err = builder.Save()
	}
	<-done
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
