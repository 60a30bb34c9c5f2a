package screen

import (
	"context"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/assets/gallery/folder"
	"slidepuzzle/assets/picture"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/desktop/filedialog"
)

// Importer brings the player's own pictures into the gallery. The player waits
// only for the first, and the gallery shows how the rest are coming on.
type Importer struct {
	*Env

	Running *Activity // nil unless the player is waiting
	giveUp  func()    // stops what they are waiting for
}

// Ask lets the player choose a picture, or several where the dialog allows.
func (im *Importer) Ask(l words.Language) {
	im.Files.askForAny(im.request(l, filedialog.Files), im.openChosen)
}

// AskForFolder lets the player choose a folder for an album to follow.
func (im *Importer) AskForFolder(l words.Language) {
	im.Files.askForAny(im.request(l, filedialog.WholeFolder), im.openChosen)
}

// Browse is Ask in the game's own browser, which can always choose several.
func (im *Importer) Browse(l words.Language) {
	im.Nav.ShowBrowser(im.request(l, filedialog.Files), im.openChosen)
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
		Title:      title,
		Pick:       pick,
		Kind:       l.Say("pictures.title"),
		Extensions: append(picture.Extensions(), "zip"),
		Folder:     FirstFolder(settings.Folder.In(im.Profile.Settings), xdg.UserDirs.Pictures),
	}
}

func (im *Importer) openChosen(paths []string) {
	im.Profile.Set(settings.Folder.To(filepath.Dir(paths[0])))
	im.Open(paths...)
}

// Open brings in pictures, folders and zips. It plays the first picture, or else shows the first album.
func (im *Importer) Open(paths ...string) { im.BringIn(paths, nil) }

// BringIn is Open, but hands the first picture to first, unless that is nil.
func (im *Importer) BringIn(paths []string, first func(id string)) {
	if len(paths) > 0 {
		im.Cancel()
		im.await(FileName(paths[0]), func(l gallery.Listener) *gallery.Batch {
			return im.Gallery.AddFiles(paths, l)
		}, first)
	}
}

// OpenData imports the contents of a picture file, and gives it a title.
func (im *Importer) OpenData(title string, data []byte) {
	im.Cancel()
	im.await(title, func(l gallery.Listener) *gallery.Batch { return im.Gallery.AddData(title, data, l) }, nil)
}

// OpenPasted is Open for paths from the clipboard. They may have been copied for some other
// purpose, so it asks before it takes in a whole folder or zip, and says how much that is.
func (im *Importer) OpenPasted(paths []string) {
	im.Cancel()
	ctx, stop := context.WithCancel(context.Background())
	im.startWaiting(Line("pictures.counting"), stop)
	im.Disk.Loop.Go(ctx, func() func() {
		firstAlbum := slices.IndexFunc(paths, isFolderOrZip)
		count := gallery.NewLibrary(im.Disk.Store).Count(ctx, paths)
		return func() {
			im.Cancel()
			if firstAlbum < 0 || count == 0 {
				im.Open(paths...)
				return
			}
			im.askToAdd(paths, FileName(paths[firstAlbum]), count)
		}
	})
}

func isFolderOrZip(path string) bool { return folder.Exists(path) || folder.IsZip(path) }

func (im *Importer) askToAdd(paths []string, name string, count int) {
	im.Nav.Ask(&Question{
		Nav:   im.Nav,
		Title: func(l words.Language) string { return l.Count("add_pictures_question", count) },
		Text:  Line("pictures.pasted_folder", name),
		Yes:   Line("pictures.add"),
		No:    Line("common.cancel"),
		Then:  func() { im.Open(paths...) },
	})
}

// await starts a batch, and waits for its first picture or album.
func (im *Importer) await(name string, start func(gallery.Listener) *gallery.Batch, first func(id string)) {
	var waiting *Activity
	stopWaiting := func() {
		if im.Running == waiting { // by now the player may be waiting for a later batch
			im.stopWaiting()
		}
	}
	batch := start(gallery.Listener{
		Playable: func(b *gallery.Batch, id string, whole image.Point) {
			stopWaiting()
			im.Profile.Set(settings.Picture.To(id))
			if first != nil {
				first(id)
				return
			}
			im.usePicture(id, whole, b.Total == 1)
		},
		Listed: func(_ *gallery.Batch, albumID string) {
			stopWaiting()
			im.useAlbum(albumID, first)
		},
		Finished: func(b *gallery.Batch) {
			stopWaiting()
			if len(b.Failed)+len(b.Partial)+len(b.LeftOut) > 0 { // good news is not worth covering a game
				im.Notices.Answer(report(b))
			}
		},
	})
	im.startWaiting(Line("pictures.opening", name), func() { im.Gallery.Cancel(batch) })
	waiting = im.Running
}

// usePicture plays a picture that has just come in. A lone one that must be cut is framed first.
func (im *Importer) usePicture(id string, whole image.Point, alone bool) {
	size := ChosenSize(im.Profile)
	taker, isWanted := im.Nav.Top().(pictureTaker)
	needsFrame := !gallery.PlaysWhole(whole, size) && !im.Profile.Player().Young()
	switch {
	case alone && isWanted:
		taker.TakePicture(id)
	case alone && needsFrame:
		im.Nav.GoHome()
		im.Nav.ShowFraming(id)
	default:
		im.Nav.Play(ChosenDeal(im.Profile, size))
	}
}

// useAlbum shows an album that has just come in. If first is not nil, it gets the album's next picture instead.
func (im *Importer) useAlbum(albumID string, first func(id string)) {
	album, isShown := im.Gallery.Album(albumID)
	switch {
	case !isShown:
		im.Notices.Answer(Line("album.not_shared"))
	case first != nil && im.Gallery.NextIn(album) != "":
		id := im.Gallery.NextIn(album)
		im.Profile.Set(settings.Picture.To(id))
		first(id)
	default:
		im.Nav.ShowAlbum(albumID)
	}
}

func (im *Importer) startWaiting(text Message, giveUp func()) {
	im.Running = &Activity{Text: text, cancel: im.Cancel}
	im.giveUp = giveUp
	im.Notices.Begin(im.Running)
}

func (im *Importer) stopWaiting() {
	im.Notices.End(im.Running)
	im.Running = nil
	im.giveUp = nil
}

// Cancel gives up what the player is waiting for.
func (im *Importer) Cancel() {
	if im.Running != nil {
		im.giveUp()
		im.stopWaiting()
	}
}

// Close gives up every import, and stops looking for new photos.
func (im *Importer) Close() {
	im.Cancel()
	im.Gallery.Close()
}

// report says what a batch could not bring in whole, with the first of each kind as the example.
func report(b *gallery.Batch) Message {
	return func(l words.Language) string {
		var sentences []string
		if b.Done() > 1 && b.Added > 0 {
			sentences = append(sentences, l.Count("pictures_added", b.Added))
		}
		if b.Done() > 1 && len(b.Failed) > 0 {
			sentences = append(sentences, l.Count("files_not_added", len(b.Failed)))
		}
		if len(b.Failed) > 0 {
			sentences = append(sentences, Unusable(FileName(b.Failed[0].Path), b.Failed[0].Err)(l))
		}
		if len(b.Partial) > 0 {
			sentences = append(sentences, l.Count("pictures_partial", len(b.Partial), FileName(b.Partial[0].Path)))
		}
		for _, omission := range b.LeftOut {
			sentences = append(sentences, omission.Say(l))
		}
		return strings.Join(sentences, "\n")
	}
}

// Unusable says that a picture cannot be used, and why.
func Unusable(name string, err error) Message {
	return func(l words.Language) string { return l.Say("trouble.picture", name, l.Explain(err)) }
}
