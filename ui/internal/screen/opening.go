package screen

import (
	"context"
	"path/filepath"
	"strconv"

	"github.com/adrg/xdg"

	"slidepuzzle/assets/picture"
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/core/words"
	"slidepuzzle/ui/internal/host/filedialog"
)

// opening is the state of bringing in the player's own files.
type opening struct {
	systemDialogOpen bool
	importing        *importJob
}

type importJob struct {
	cancel      context.CancelFunc
	name        string
	index, many int
}

func (job *importJob) describe(l words.Language) string {
	if job.many > 1 {
		return l.Say("pictures.adding", strconv.Itoa(job.index+1), strconv.Itoa(job.many))
	}
	return l.Say("pictures.opening", job.name)
}

func fileName(path string) string { return scores.Printable(filepath.Base(path)) }

func (a *App) askForPicture() {
	a.askForFile(filedialog.Request{
		Title: a.Say("pictures.open_title"), Kind: a.Say("pictures.title"), Extensions: picture.Extensions(),
		Folder: firstFolder(settings.Folder.In(a.profile.Settings), xdg.UserDirs.Pictures),
	}, func(path string) {
		a.profile.Set(settings.Folder.To(filepath.Dir(path)))
		a.openPictures(path)
	})
}

// firstFolder returns the first of the folders that exists, or else the home folder.
func firstFolder(dirs ...string) string {
	for _, dir := range append(dirs, xdg.Home) {
		if isFolder(dir) {
			return dir
		}
	}
	return string(filepath.Separator)
}

// askForFile uses the system's dialog where there is one that works, and otherwise our own browser.
func (a *App) askForFile(request filedialog.Request, chosen func(path string)) {
	if _, browsing := a.top().(*browser); browsing || a.systemDialogOpen {
		return
	}
	ask := a.host.FileDialog
	if ask == nil {
		a.open(newBrowser(a, request, chosen))
		return
	}
	a.systemDialogOpen = true
	a.profile.Loop.Go(context.Background(), func() func() {
		path, err := ask(request)
		return func() {
			a.systemDialogOpen = false
			if err != nil {
				a.host.FileDialog = nil
				a.closeDialog()
				a.askForFile(request, chosen)
			} else if path != "" {
				chosen(path)
			}
		}
	})
}

// openPictures imports files and folders. One picture goes on to be framed, or
// is played at once if a game is on the screen; several go to the gallery.
func (a *App) openPictures(paths ...string) {
	a.importPictures(paths, func(id string) {
		if p, playing := a.top().(*play); playing {
			a.startAtOnce(a.deal(p.game.Board().Size()))
			return
		}
		a.closeDownTo(1)
		a.open(newFraming(a, id))
	})
}

// importPictures calls single if the paths turn out to be one picture that opens.
func (a *App) importPictures(paths []string, single func(id string)) {
	if len(paths) == 0 {
		return
	}
	a.cancelImport()
	ctx, cancel := context.WithCancel(context.Background())
	job := &importJob{cancel: cancel, name: fileName(paths[0])}
	a.importing = job
	a.profile.Loop.Go(ctx, func() func() {
		files := gallery.Expand(ctx, paths)
		if len(files) != 1 {
			return a.importMany(ctx, job, files)
		}
		pic, err := gallery.Load(ctx, a.profile.Store, files[0])
		return func() {
			a.cancelImport()
			if err != nil {
				a.notifyNow(a.Say("trouble.picture", fileName(files[0]), a.Explain(err)))
				return
			}
			a.gallery.Adopt(pic, gallery.TitleOf(files[0]))
			a.profile.Set(settings.Picture.To(pic.ID))
			single(pic.ID)
		}
	})
}

// importMany runs off the loop, and returns what is left to do on it.
func (a *App) importMany(ctx context.Context, job *importJob, files []string) func() {
	var failed []string
	var firstErr error
	for i, path := range files {
		if ctx.Err() != nil {
			return nil
		}
		a.profile.Loop.Post(ctx, func() { job.index, job.many = i, len(files) })
		if _, err := gallery.Import(ctx, a.profile.Store, path); err != nil {
			failed = append(failed, path)
			if firstErr == nil {
				firstErr = err
			}
		}
	}
	return func() {
		a.cancelImport()
		report := a.Say("pictures.added", a.Count("pictures", len(files)-len(failed)))
		if failed != nil {
			report += " " + a.Say("pictures.not_added", a.Count("files", len(failed))) +
				"\n" + a.Say("trouble.picture", fileName(failed[0]), a.Explain(firstErr))
		}
		a.notifyNow(report)
		if _, playing := a.top().(*play); !playing {
			a.closeDownTo(1)
			a.open(newPictures(a))
		}
	}
}

func (a *App) cancelImport() {
	if a.importing != nil {
		a.importing.cancel()
		a.importing = nil
	}
}
