package screen

import (
	"context"
	"path/filepath"

	"github.com/adrg/xdg"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/assets/picture"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/desktop/filedialog"
)

// importer brings the player's own pictures into the gallery. The player waits
// only for the first, and the gallery shows how the rest are coming on.
type importer struct {
	nav     *navigator
	disk    *disk.Disk
	profile *player.Profile
	gallery *gallery.Gallery
	files   *filePicker
	notices *notices

	running *activity // nil unless the player is waiting for a picture
	batch   *gallery.Batch
}

// ask lets the player choose a picture, or several where the dialog allows.
func (im *importer) ask(l words.Language) { im.askFor(l, filedialog.Files) }

func (im *importer) askFor(l words.Language, pick filedialog.Pick) {
	im.files.askForAny(im.request(l, pick), im.chosen)
}

// browse is ask in the game's own browser, which can always choose several.
func (im *importer) browse(l words.Language) {
	im.nav.showBrowser(im.request(l, filedialog.Files), im.chosen)
}

// request describes what is wanted, and readies the decoder while the player chooses it.
func (im *importer) request(l words.Language, pick filedialog.Pick) filedialog.Request {
	im.disk.Loop.Go(context.Background(), func() func() {
		picture.WarmUp(context.Background())
		return nil
	})
	title := l.Say("pictures.open_title")
	if pick == filedialog.WholeFolder {
		title = l.Say("pictures.add_folder")
	}
	return filedialog.Request{
		Title: title, Pick: pick, Kind: l.Say("pictures.title"), Extensions: picture.Extensions(),
		Folder: firstFolder(settings.Folder.In(im.profile.Settings), xdg.UserDirs.Pictures),
	}
}

func (im *importer) chosen(paths []string) {
	im.profile.Set(settings.Folder.To(filepath.Dir(paths[0])))
	im.open(paths...)
}

// open imports files and folders, and plays the first picture. A lone one that must be cut is framed first.
func (im *importer) open(paths ...string) { im.bringIn(paths, nil) }

// bringIn is open, with something else to do with the first picture if first is not nil.
func (im *importer) bringIn(paths []string, first func(id string)) {
	if len(paths) > 0 {
		im.await(fileName(paths[0]), im.gallery.AddFiles(paths, im.listener(first)))
	}
}

// openData imports the contents of a picture file, and gives it a title.
func (im *importer) openData(title string, data []byte) {
	im.await(title, im.gallery.AddData(title, data, im.listener(nil)))
}

func (im *importer) await(name string, b *gallery.Batch) {
	im.cancel()
	im.running, im.batch = &activity{text: line("pictures.opening", name), cancel: im.cancel}, b
	im.notices.begin(im.running)
}

func (im *importer) listener(first func(id string)) gallery.Listener {
	return gallery.Listener{
		Playable: func(b *gallery.Batch, id string) {
			im.stopWaiting()
			im.profile.Set(settings.Picture.To(id))
			size := chosenSize(im.profile)
			taker, wanted := im.nav.top().(pictureTaker)
			switch alone := b.Total == 1; {
			case first != nil:
				first(id)
			case alone && wanted:
				taker.takePicture(id)
			case alone && b.NeedsFrame(size):
				im.nav.home()
				im.nav.showFraming(id)
			default:
				im.nav.play(chosenDeal(im.profile, size))
			}
		},
		Finished: func(b *gallery.Batch) {
			if b == im.batch {
				im.stopWaiting()
			}
			if len(b.Failed)+len(b.Partial) > 0 { // good news is not worth covering a game
				im.notices.answer(report(b))
			}
		},
	}
}

func (im *importer) stopWaiting() {
	im.notices.end(im.running)
	im.running, im.batch = nil, nil
}

// cancel gives up the picture that the player is waiting for.
func (im *importer) cancel() {
	if im.batch != nil {
		im.gallery.Cancel(im.batch)
		im.stopWaiting()
	}
}

// close gives up every import.
func (im *importer) close() {
	for _, b := range im.gallery.Batches() {
		im.gallery.Cancel(b)
	}
}

// report says what went wrong with a batch, and gives the first of each kind as the example.
func report(b *gallery.Batch) message {
	return func(l words.Language) (text string) {
		if b.Total > 1 {
			text = l.Say("pictures.added", l.Count("pictures", b.Added)) + " "
		}
		if len(b.Failed) > 0 && b.Total > 1 {
			text += l.Say("pictures.not_added", l.Count("files", len(b.Failed))) + "\n"
		}
		if len(b.Failed) > 0 {
			text += unusable(fileName(b.Failed[0].Path), b.Failed[0].Err)(l) + " "
		}
		if len(b.Partial) > 0 {
			text += l.Say("pictures.partial", fileName(b.Partial[0].Path))
		}
		return text
	}
}

func unusable(name string, err error) message {
	return func(l words.Language) string { return l.Say("trouble.picture", name, l.Explain(err)) }
}
