package screen

import (
	"context"
	"path/filepath"

	"github.com/adrg/xdg"

	"slidepuzzle/assets/gallery/folder"
	"slidepuzzle/scores"
	"slidepuzzle/ui/desktop/filedialog"
)

// FilePicker asks for a file with the system's dialog where there is one that
// works, and otherwise with our own browser.
type FilePicker struct {
	*Env
	System  filedialog.Func
	Waiting bool // for the system's dialog
}

// Ask calls chosen with the one file or folder that the player chooses, or not at all.
func (f *FilePicker) Ask(request filedialog.Request, chosen func(path string)) {
	f.askForAny(request, func(paths []string) { chosen(paths[0]) })
}

// askForAny calls chosen with at least one path, or not at all.
func (f *FilePicker) askForAny(request filedialog.Request, chosen func(paths []string)) {
	if f.Waiting {
		return
	}
	ask := f.System
	if ask == nil {
		f.Nav.ShowBrowser(request, chosen)
		return
	}

	// The dialog may fall behind the window, which would then seem to do nothing.
	waiting := &Activity{Text: Line("browser.dialog_open")}
	f.Waiting = true
	f.Notices.Begin(waiting)
	f.Disk.Loop.Go(context.Background(), func() func() {
		path, err := ask(request)
		return func() {
			f.Waiting = false
			f.Notices.End(waiting)
			if err != nil {
				f.System = nil
				f.askForAny(request, chosen)
			} else if path != "" {
				chosen([]string{path})
			}
		}
	})
}

// FileName is the last part of a path, made safe to show.
func FileName(path string) string { return scores.Printable(filepath.Base(path)) }

// FirstFolder returns the first of the folders that exists, or else the home folder.
func FirstFolder(dirs ...string) string {
	for _, dir := range append(dirs, xdg.Home) {
		if folder.Exists(dir) {
			return dir
		}
	}
	return string(filepath.Separator)
}
