package gallery

import (
	"cmp"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game/datadir"
)

// catalogue is the household's pictures and albums, as read at one moment.
type catalogue struct {
	pictures map[string]*Picture
	noted    []*Picture           // those with files in the data folder, latest first
	albums   []*Album             // last changed first
	removed  map[string]bool      // the IDs in removed-photos.txt; see isRemoved
	daily    map[dailySlot]string // the photo that each day has been given

	troubles       []error
	albumsAreWhole bool // none was passed over as unreadable
}

func newCatalogue() *catalogue {
	return &catalogue{
		pictures:       map[string]*Picture{},
		removed:        map[string]bool{},
		daily:          map[dailySlot]string{},
		albumsAreWhole: true,
	}
}

// readCatalogue reads the data folder, and nothing outside it.
func (l *Library) readCatalogue() *catalogue {
	c := newCatalogue()
	l.readPictures(c)
	l.readRemoved(c)
	l.readDailyPhotos(c)
	for _, info := range l.store.List(albumsFolder) {
		id, isText := strings.CutSuffix(info.Name(), textExtension)
		if !isText || !datadir.IsID(id) {
			continue
		}
		album, warnings, err := l.readAlbum(id)
		c.report(append(warnings, err)...)
		if err != nil {
			c.albumsAreWhole = false
			continue
		}
		c.addAlbum(album)
	}

	// A note with neither a copy nor an original is left from a photo that has gone.
	for _, p := range c.noted {
		if p.Path == "" && p.original == "" {
			delete(c.pictures, p.ID)
		}
	}
	c.noted = slices.DeleteFunc(c.noted, func(p *Picture) bool { return c.pictures[p.ID] == nil })
	return c
}

func (l *Library) readPictures(c *catalogue) {
	for _, info := range l.store.List(picturesFolder) {
		extension := filepath.Ext(info.Name())
		id := strings.TrimSuffix(info.Name(), extension)
		isCopy := slices.Contains(copyExtensions, extension)
		if !datadir.IsID(id) || !isCopy && extension != textExtension {
			continue
		}
		p := c.pictures[id]
		if p == nil {
			p = &Picture{ID: id, hasNote: true}
			c.pictures[id] = p
			c.noted = append(c.noted, p)
			c.report(l.readNote(p)...)
		}
		if isCopy {
			p.Path = l.copyFile(id, extension).Path()
			p.pixels = cmp.Or(p.pixels, id)
			p.minor = isMinorCopy(p)
		}
	}
}

// isMinorCopy tells a screenshot or a thumbnail by its stored copy. Both are stored as PNG as a
// rule, so the far more usual JPEGs need not be opened.
func isMinorCopy(p *Picture) bool {
	if picture.HasScreenshotName(p.Title) {
		return true
	}
	if filepath.Ext(p.Path) != ".png" {
		return false
	}
	info, err := picture.Describe(p.Path)
	return err == nil && isMinor(info)
}

// isMinor reports whether a picture is a screenshot, or so small that it must be a thumbnail.
func isMinor(info picture.Info) bool {
	const longestThumbnail = 400
	return info.Screenshot || max(info.Size.X, info.Size.Y) <= longestThumbnail
}

func (c *catalogue) report(troubles ...error) {
	for _, trouble := range troubles {
		if trouble != nil {
			c.troubles = append(c.troubles, trouble)
		}
	}
}

// addAlbum works out which pictures an album that has just been read holds.
func (c *catalogue) addAlbum(album *Album) {
	var members []*Picture
	onlyThis := []*Album{album} // shared by the many photos that are in no other album
	join := func(p *Picture) {
		switch {
		case slices.Contains(p.albums, album):
			return
		case p.albums == nil:
			p.albums = onlyThis
		default:
			p.albums = slices.Concat(p.albums, onlyThis)
		}
		members = append(members, p)
	}

	for _, id := range album.imported {
		if c.isStored(id) {
			join(c.pictures[id])
		}
	}
	for _, e := range album.listing {
		if c.isRemoved(e.id) || e.kind == goneEntry && !c.isStored(e.id) {
			continue
		}
		join(c.listedPicture(album, e))
	}

	album.Pictures = inOrderOfDays(members)
	c.albums = append(c.albums, album)
}

// inOrderOfDays lists the IDs of some pictures, oldest first and the undated last. Within a day they
// keep their order. It sorts only the days, which are few however many the pictures are.
func inOrderOfDays(pictures []*Picture) []string {
	const afterAnyDay = "9999"
	byDay := map[string][]string{}
	for _, p := range pictures {
		day := cmp.Or(p.Taken, afterAnyDay)
		byDay[day] = append(byDay[day], p.ID)
	}
	ids := make([]string, 0, len(pictures))
	for _, day := range slices.Sorted(maps.Keys(byDay)) {
		ids = append(ids, byDay[day]...)
	}
	return ids
}

// listedPicture returns the picture of a listing's entry, with what the entry adds to its note.
func (c *catalogue) listedPicture(album *Album, e entry) *Picture {
	p := c.pictures[e.id]
	if p == nil {
		p = &Picture{ID: e.id}
		c.pictures[e.id] = p
	}
	p.Title = cmp.Or(p.Title, stemOf(path.Base(e.path)))
	p.Taken = cmp.Or(p.Taken, e.taken)
	p.minor = p.minor || e.kind == minorEntry || e.kind == cloudEntry && picture.HasScreenshotName(e.path)
	if e.kind != goneEntry {
		p.original = album.fileOf(e)
		p.originalBytes = e.stamp.bytes
	}
	return p
}

func (c *catalogue) isStored(id string) bool {
	p := c.pictures[id]
	return p != nil && p.Path != ""
}

func (c *catalogue) album(id string) (*Album, bool) {
	for _, album := range c.albums {
		if album.ID == id {
			return album, true
		}
	}
	return nil, false
}

// albumsNaming lists the IDs of the albums whose files name a picture, which may have been removed.
func (c *catalogue) albumsNaming(pictureID string) []string {
	var ids []string
	for _, album := range c.albums {
		if slices.Contains(album.imported, pictureID) {
			ids = append(ids, album.ID)
		}
	}
	return ids
}

// withPixels finds the stored picture that has certain pixels.
func (c *catalogue) withPixels(pixels string) (*Picture, bool) {
	for _, p := range c.noted {
		if p.pixels == pixels {
			return p, true
		}
	}
	return nil, false
}

// withOriginal finds the followed photo that a file is.
func (c *catalogue) withOriginal(file string, bytes int64) (*Picture, bool) {
	for _, album := range c.albums {
		if album.Folder == "" || !strings.HasPrefix(file, album.Folder) {
			continue
		}
		for _, id := range album.Pictures {
			p := c.pictures[id]
			if p.originalBytes == bytes && p.original == file {
				return p, true
			}
		}
	}
	return nil, false
}

// frameOfPixels returns a frame that has been chosen for some pixels, under whatever ID.
// The same photo may lie in two folders, and what was cropped from one must not show in the other.
func (c *catalogue) frameOfPixels(pixels string) picture.Frame {
	for _, p := range c.noted {
		if p.pixels == pixels && p.Frame != noFrame {
			return p.Frame
		}
	}
	return noFrame
}

// onlyIn lists the pictures that leave the gallery with an album.
func (c *catalogue) onlyIn(album *Album) []*Picture {
	var leaving []*Picture
	for _, id := range album.Pictures {
		p := c.pictures[id]
		if len(p.albums) == 1 && !p.single {
			leaving = append(leaving, p)
		}
	}
	return leaving
}

// addToNoted records that a picture has, or is about to have, files in the data folder.
func (c *catalogue) addToNoted(p *Picture) {
	if !p.hasNote {
		p.hasNote = true
		c.noted = slices.Insert(c.noted, 0, p)
	}
}

func (c *catalogue) dropPicture(id string) {
	p := c.pictures[id]
	if p == nil {
		return
	}
	delete(c.pictures, id)
	c.noted = without(c.noted, p)
	for _, album := range p.albums {
		album.Pictures = without(album.Pictures, id)
	}
}

func (c *catalogue) dropAlbum(id string) {
	album, exists := c.album(id)
	if !exists {
		return
	}
	for _, p := range c.onlyIn(album) {
		delete(c.pictures, p.ID)
	}
	for _, pictureID := range album.Pictures {
		p := c.pictures[pictureID]
		if p != nil {
			p.albums = without(p.albums, album)
		}
	}
	c.noted = slices.DeleteFunc(c.noted, func(p *Picture) bool { return c.pictures[p.ID] == nil })
	c.albums = without(c.albums, album)
}

// without returns a copy of a list, less one value. A screen may still hold the list itself.
func without[T comparable](list []T, unwanted T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(value T) bool { return value == unwanted })
}
