package screen

import (
	"cmp"
	"context"
	"path/filepath"
	"strconv"

	"github.com/adrg/xdg"

	"slidepuzzle/assets/picture"
	"slidepuzzle/ui/internal/core/disk"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/core/words"
	"slidepuzzle/ui/internal/host/filedialog"
)

// importer brings the player's own pictures into the gallery.
type importer struct {
	nav     *navigator
	disk    *disk.Disk
	profile *profile.Profile
	gallery *gallery.Gallery
	files   *filePicker
	notices *notices

	running *activity // nil between imports
	stop    context.CancelFunc
}

func (im *importer) ask(l words.Language) {
	im.files.ask(filedialog.Request{
		Title: l.Say("pictures.open_title"), Kind: l.Say("pictures.title"), Extensions: picture.Extensions(),
		Folder: firstFolder(settings.Folder.In(im.profile.Settings), xdg.UserDirs.Pictures),
	}, func(path string) {
		im.profile.Set(settings.Folder.To(filepath.Dir(path)))
		im.open(path)
	})
}

// open imports files and folders, and shows what came of them.
func (im *importer) open(paths ...string) { im.bringIn(paths, im.nav.showPicture) }

// bringIn calls single if the paths turn out to be one picture that opens.
func (im *importer) bringIn(paths []string, single func(id string)) {
	if len(paths) == 0 {
		return
	}
	im.cancel()
	ctx, stop := context.WithCancel(context.Background())
	job := &activity{text: line("pictures.opening", fileName(paths[0])), cancel: im.cancel}
	im.running, im.stop = job, stop
	im.notices.begin(job)
	im.disk.Loop.Go(ctx, func() func() {
		files := gallery.Expand(ctx, paths)
		if len(files) != 1 {
			return im.importMany(ctx, job, files)
		}
		pic, err := gallery.Load(ctx, im.disk.Store, files[0])
		return func() {
			im.cancel()
			if err != nil {
				im.notices.answer(unusable(fileName(files[0]), err))
				return
			}
			im.gallery.Adopt(pic, gallery.TitleOf(files[0]))
			im.profile.Set(settings.Picture.To(pic.ID))
			single(pic.ID)
		}
	})
}

// importMany runs off the loop, and returns what is left to do on it.
func (im *importer) importMany(ctx context.Context, job *activity, files []string) func() {
	var failed []string
	var firstErr error
	for i, path := range files {
		if ctx.Err() != nil {
			return nil
		}
		im.disk.Loop.Post(ctx, func() { job.text = line("pictures.adding", strconv.Itoa(i+1), strconv.Itoa(len(files))) })
		if _, err := gallery.Import(ctx, im.disk.Store, path); err != nil {
			failed, firstErr = append(failed, path), cmp.Or(firstErr, err)
		}
	}
	return func() {
		im.cancel()
		im.notices.answer(func(l words.Language) string {
			report := l.Say("pictures.added", l.Count("pictures", len(files)-len(failed)))
			if failed != nil {
				report += " " + l.Say("pictures.not_added", l.Count("files", len(failed))) + "\n" + unusable(fileName(failed[0]), firstErr)(l)
			}
			return report
		})
		im.nav.showNewPictures()
	}
}

func (im *importer) cancel() {
	if im.running != nil {
		im.stop()
		im.notices.end(im.running)
		im.running = nil
	}
}

func unusable(name string, err error) message {
	return func(l words.Language) string { return l.Say("trouble.picture", name, l.Explain(err)) }
}
