//go:build windows || (darwin && cgo) || (linux && cgo && gtk)

package filedialog

import (
	"runtime"

	"github.com/sqweek/dialog"
)

// SystemSave returns the system's Save dialog.
func SystemSave() SaveFunc { return save }

func save(r SaveRequest) (string, error) {
	builder := dialog.File().Title(r.Title).SetStartFile(r.Name).Filter(r.Kind, r.Extension)
	if runtime.GOOS != "darwin" { // where the library wants a URL for the folder
		builder = builder.SetStartDir(r.Folder)
	}
	return run("Save", builder.Save)
}
