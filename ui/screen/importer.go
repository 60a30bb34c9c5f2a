package screen

import (
	"context"
	"path/filepath"

	"github.com/adrg/xdg"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/assets/picture"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/desktop/filedialog"
)

// Importer brings the player's own pictures into the gallery. The player waits
// only for the first, and the gallery shows how the rest are coming on.
type Importer struct {
	*Env

	Running *Activity // nil unless the player is waiting for a picture
	batch   *gallery.Batch
}

// Ask lets the player choose a picture, or several where the dialog allows.
func (im *Importer) Ask(l words.Language) { im.AskFor(l, filedialog.Files) }

func (im *Importer) AskFor(l words.Language, pick filedialog.Pick) {
	im.Files.askForAny(im.request(l, pick), im.chosen)
}

// Browse is ask in the game's own browser, which can always choose several.
func (im *Importer) Browse(l words.Language) {
	im.Nav.ShowBrowser(im.request(l, filedialog.Files), im.chosen)
}

// request describes what is wanted, and readies the decoder while the player chooses it.
func (im *Importer) request(l words.Language, pick filedialog.Pick) filedialog.Request {
	im.Disk.Loop.Go(context.Background(), func() func() {
		picture.WarmUp(context.Background())
		return nil
	})
	title := l.Say("pictures.open_title")
	if pick == filedialog.WholeFolder {
		title = l.Say("pictures.add_folder")
	}
	return filedialog.Request{
		Title: title, Pick: pick, Kind: l.Say("pictures.title"), Extensions: picture.Extensions(),
		Folder: FirstFolder(settings.Folder.In(im.Profile.Settings), xdg.UserDirs.Pictures),
	}
}

func (im *Importer) chosen(paths []string) {
	im.Profile.Set(settings.Folder.To(filepath.Dir(paths[0])))
	im.Open(paths...)
}

// Open imports files and folders, and plays the first picture. A lone one that must be cut is framed first.
func (im *Importer) Open(paths ...string) { im.BringIn(paths, nil) }

// BringIn is open, with something else to do with the first picture if first is not nil.
func (im *Importer) BringIn(paths []string, first func(id string)) {
	if len(paths) > 0 {
		im.await(FileName(paths[0]), im.Gallery.AddFiles(paths, im.listener(first)))
	}
}

// OpenData imports the contents of a picture file, and gives it a title.
func (im *Importer) OpenData(title string, data []byte) {
	im.await(title, im.Gallery.AddData(title, data, im.listener(nil)))
}

func (im *Importer) await(name string, b *gallery.Batch) {
	im.Cancel()
	im.Running, im.batch = &Activity{Text: Line("pictures.opening", name), cancel: im.Cancel}, b
	im.Notices.Begin(im.Running)
}

func (im *Importer) listener(first func(id string)) gallery.Listener {
	return gallery.Listener{
		Playable: func(b *gallery.Batch, id string) {
			im.stopWaiting()
			im.Profile.Set(settings.Picture.To(id))
			size := ChosenSize(im.Profile)
			taker, wanted := im.Nav.Top().(pictureTaker)
			switch alone := b.Total == 1; {
			case first != nil:
				first(id)
			case alone && wanted:
				taker.TakePicture(id)
			case alone && b.NeedsFrame(size):
				im.Nav.GoHome()
				im.Nav.ShowFraming(id)
			default:
				im.Nav.Play(ChosenDeal(im.Profile, size))
			}
		},
		Finished: func(b *gallery.Batch) {
			if b == im.batch {
				im.stopWaiting()
			}
			if len(b.Failed)+len(b.Partial) > 0 { // good news is not worth covering a game
				im.Notices.Answer(report(b))
			}
		},
	}
}

func (im *Importer) stopWaiting() {
	im.Notices.End(im.Running)
	im.Running, im.batch = nil, nil
}

// Cancel gives up the picture that the player is waiting for.
func (im *Importer) Cancel() {
	if im.batch != nil {
		im.Gallery.Cancel(im.batch)
		im.stopWaiting()
	}
}

// Close gives up every import.
func (im *Importer) Close() {
	for _, b := range im.Gallery.Batches() {
		im.Gallery.Cancel(b)
	}
}

// report says what went wrong with a batch, and gives the first of each kind as the example.
func report(b *gallery.Batch) Message {
	return func(l words.Language) (text string) {
		if b.Total > 1 {
			text = l.Say("pictures.added", l.Count("pictures", b.Added)) + " "
		}
		if len(b.Failed) > 0 && b.Total > 1 {
			text += l.Say("pictures.not_added", l.Count("files", len(b.Failed))) + "\n"
		}
		if len(b.Failed) > 0 {
			text += Unusable(FileName(b.Failed[0].Path), b.Failed[0].Err)(l) + " "
		}
		if len(b.Partial) > 0 {
			text += l.Say("pictures.partial", FileName(b.Partial[0].Path))
		}
		return text
	}
}

func Unusable(name string, err error) Message {
	return func(l words.Language) string { return l.Say("trouble.picture", name, l.Explain(err)) }
}
