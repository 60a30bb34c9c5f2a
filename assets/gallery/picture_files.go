package gallery

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"sync"

	"slidepuzzle/assets/gallery/sharing"
	"slidepuzzle/assets/picture"
	"slidepuzzle/game/datadir"
	"slidepuzzle/scores"
)

// Picture is one of the household's own pictures.
type Picture struct {
	ID    string
	Title string        // as the player gave it, or else the file's name
	Taken string        // the day, as 2019-07-14, if it is known
	Frame picture.Frame // as last chosen
	Path  string        // of the stored copy; empty until a followed photo has been played

	original      string // its file, in a folder that an album follows
	originalBytes int64
	albums        []*Album

	// pixels is the ID that its pixels give it. A followed photo needs an ID before it has ever
	// been decoded, so there the two differ. It is empty until there is a stored copy.
	pixels     string
	hasNote    bool
	single     bool // it was added by itself, so it outlasts its albums
	minor      bool // a screenshot or a thumbnail, which the game never picks unasked
	neverDaily bool
	sharedWith []string // the IDs of young players

	// formerAlbums has the IDs of the albums that still name a picture which was removed, and is now
	// coming in anew. It must not slip back into them: one may be shared with a young player.
	formerAlbums []string
}

// The keys of a picture's note. An album's file has the last two as well.
const (
	titleKey  = "title"
	takenKey  = "taken"
	frameKey  = "frame"
	pixelsKey = "pixels"
	singleKey = "single"
	dailyKey  = "daily"
	sharedKey = sharing.Key
)

const (
	picturesFolder   = sharing.PicturesFolder
	thumbnailsFolder = "thumbnails"
	textExtension    = ".txt"
)

var copyExtensions = []string{".jpg", ".png"}

func (l *Library) noteFile(id string) datadir.File {
	return l.store.File(picturesFolder, id+textExtension)
}

func (l *Library) copyFile(id, extension string) datadir.File {
	return l.store.File(picturesFolder, id+extension)
}

func (l *Library) thumbnailFile(id string) datadir.File {
	return l.store.File(thumbnailsFolder, id+".jpg")
}

// filesOf lists all the files that a picture may have. The note is last: while it is there, a
// followed photo is in the gallery.
func (l *Library) filesOf(id string) []datadir.File {
	var files []datadir.File
	for _, extension := range copyExtensions {
		files = append(files, l.copyFile(id, extension))
	}
	return append(files, l.thumbnailFile(id), l.noteFile(id))
}

// storedPicture finds a picture that has a stored copy. It knows nothing of albums.
func (l *Library) storedPicture(id string) (Picture, bool) {
	if !datadir.IsID(id) {
		return Picture{}, false
	}
	for _, extension := range copyExtensions {
		file := l.copyFile(id, extension)
		if file.Exists() {
			stored := Picture{ID: id, Path: file.Path(), pixels: id}
			_ = l.readNote(&stored) // it plays without its note, and listing the gallery reports the fault
			return stored, true
		}
	}
	return Picture{}, false
}

// readNote fills in what a picture's note says, and returns whatever is wrong with the note.
func (l *Library) readNote(p *Picture) []error {
	warnings, err := readPairs(l.noteFile(p.ID), p.accept)
	if err != nil {
		return []error{err}
	}
	return warnings
}

func (p *Picture) accept(key, value string) (err error) {
	switch key {
	case titleKey:
		p.Title = value
	case takenKey:
		p.Taken, err = parseDay(value)
	case frameKey:
		p.Frame, err = picture.ParseFrame(value)
	case pixelsKey:
		p.pixels, err = parseID(value)
	case singleKey:
		p.single, err = scores.ParseYesNo(value)
	case dailyKey:
		p.neverDaily, err = isNo(value)
	case sharedKey:
		p.sharedWith = sharing.Players(value)
	default:
		err = datadir.ErrUnknownKey
	}
	return err
}

func (l *Library) setNote(id, key, value string) error {
	return l.noteFile(id).Edit(func(note *datadir.Text) error {
		note.SetPair(key, value)
		return nil
	})
}

// markSingle notes that a picture was added by itself.
func (l *Library) markSingle(p *Picture) error {
	err := l.setNote(p.ID, singleKey, yesOrNo(true))
	if err == nil {
		p.single = true
	}
	return err
}

// encodedCopy is a picture ready to be stored.
type encodedCopy struct {
	extension string
	full      []byte
	thumbnail []byte
}

func encodeCopy(decoded picture.Picture) (encodedCopy, error) {
	encoded := encodedCopy{extension: decoded.Ext()}
	var thumbnailErr error
	var making sync.WaitGroup
	making.Go(func() {
		encoded.thumbnail, thumbnailErr = encodeThumbnail(picture.PrintThumbnail(decoded.Image, thumbnailSide))
	})
	var full bytes.Buffer
	err := decoded.Encode(&full)
	making.Wait()
	encoded.full = full.Bytes()
	return encoded, errors.Join(err, thumbnailErr)
}

func encodeThumbnail(thumbnail *image.RGBA) ([]byte, error) {
	const quality = 88
	var file bytes.Buffer
	err := jpeg.Encode(&file, thumbnail, &jpeg.Options{Quality: quality})
	return file.Bytes(), err
}

// keep stores a copy of a picture, unless it has one, and returns the copy's path.
func (l *Library) keep(p Picture, decoded picture.Picture) (string, error) {
	stored, isStored := l.storedPicture(p.ID)
	if isStored {
		return stored.Path, l.writeNote(p)
	}
	encoded, err := encodeCopy(decoded)
	if err != nil {
		return "", err
	}
	return l.writeCopy(p, encoded)
}

// writeCopy writes the picture itself last, so that it is listed only once it is whole.
func (l *Library) writeCopy(p Picture, encoded encodedCopy) (string, error) {
	for _, albumID := range p.formerAlbums {
		err := deletePictureLines(l.albumFile(albumID), p.ID)
		if err != nil {
			return "", err
		}
	}
	err := l.writeNote(p)
	if err != nil {
		return "", err
	}
	err = l.thumbnailFile(p.ID).Write(encoded.thumbnail)
	if err != nil {
		return "", err
	}
	file := l.copyFile(p.ID, encoded.extension)
	return file.Path(), file.Write(encoded.full)
}

// writeNote notes what is known of a picture as it comes in. A title from before stays.
func (l *Library) writeNote(p Picture) error {
	return l.noteFile(p.ID).Edit(func(note *datadir.Text) error {
		if note.Value(titleKey) == "" {
			note.SetPair(titleKey, p.Title)
		}
		if p.Taken != "" && note.Value(takenKey) == "" {
			note.SetPair(takenKey, p.Taken)
		}
		if p.pixels != "" && p.pixels != p.ID {
			note.SetPair(pixelsKey, p.pixels)
		}
		if p.single {
			note.SetPair(singleKey, yesOrNo(true))
		}
		return nil
	})
}
