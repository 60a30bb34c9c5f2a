package screen

import (
	"context"
	"path/filepath"

	"github.com/adrg/xdg"

	"slidepuzzle/game/work"
	"slidepuzzle/scores"
	"slidepuzzle/ui/desktop/filedialog"
)

// filePicker asks for a file with the system's dialog where there is one that
// works, and otherwise with our own browser.
type filePicker struct {
	nav     *navigator
	loop    *work.Loop
	notices *notices
	system  filedialog.Func
	waiting bool // for the system's dialog
}

func (f *filePicker) ask(request filedialog.Request, chosen func(path string)) {
	f.askForAny(request, func(paths []string) { chosen(paths[0]) })
}

// askForAny calls chosen with at least one path, or not at all.
func (f *filePicker) askForAny(request filedialog.Request, chosen func(paths []string)) {
	if f.waiting {
		return
	}
	ask := f.system
	if ask == nil {
		f.nav.showBrowser(request, chosen)
		return
	}
	// The dialog may fall behind the window, which would then seem to do nothing.
	waiting := &activity{text: line("browser.dialog_open")}
	f.waiting = true
	f.notices.begin(waiting)
	f.loop.Go(context.Background(), func() func() {
		path, err := ask(request)
		return func() {
			f.waiting = false
			f.notices.end(waiting)
			if err != nil {
				f.system = nil
				f.askForAny(request, chosen)
			} else if path != "" {
				chosen([]string{path})
			}
		}
	})
}

func fileName(path string) string { return scores.Printable(filepath.Base(path)) }

// firstFolder returns the first of the folders that exists, or else the home folder.
func firstFolder(dirs ...string) string {
	for _, dir := range append(dirs, xdg.Home) {
		if isFolder(dir) {
			return dir
		}
	}
	return string(filepath.Separator)
}
