package gallery

import (
	"context"
	"image"
	"slices"

	"slidepuzzle/assets"
	"slidepuzzle/game/datadir/disk"
)

// Viewer is the player who is looking at the gallery.
type Viewer struct {
	ID       string
	Young    bool // they see only the built-in pictures, and what has been shared with them
	Progress Progress
}

// Progress is how far a player has come.
type Progress interface {
	// SolvedPictures has the ID of each picture that they have finished.
	SolvedPictures() map[string]bool
	// Loaded reports whether their results have been read, without which that is incomplete.
	Loaded() bool
	// Uncovered lists the Journey's pictures that have been won.
	Uncovered() []string
}

// Gallery has the pictures at hand for the window. It never waits for a file:
// what is asked for arrives through the loop, which it must be used from.
type Gallery struct {
	// ReadBuiltIn decodes a built-in picture. Tests of screens put a quicker function here.
	ReadBuiltIn func(id string) (image.Image, error)

	disk    *disk.Disk
	library *Library
	viewer  func() Viewer

	// ctx ends when the gallery is closed, and with it all that goes on in the background.
	ctx    context.Context
	cancel context.CancelFunc

	catalogue *catalogue
	revision  int // counts the changes to the catalogue, so that what is worked out from it can be kept
	reading   reading
	onReady   []func() // what to do after the first read
	changes   []*change
	watching  watching
	batches   []*Batch

	// lent has the pictures that were opened while a young player was playing. Someone has handed
	// those to that player, who sees them until the game is closed.
	lent map[loan]bool

	// unsaved has the pixels of each picture whose copy has yet to be written.
	unsaved    map[string]*Source
	sources    recent[string, *Source]
	arts       recent[artKey, *Art]
	thumbnails thumbnails
	lastStrip  stripMemo
	lastDaily  dailyMemo
}

type loan struct {
	pictureID string
	playerID  string
}

// reading is the state of reading the catalogue from the data folder.
type reading struct {
	done    bool     // it has been read at least once
	busy    bool     // it is being read now
	again   bool     // it was asked for since that began
	waiting []func() // what to do after the next read to begin
}

// New returns a gallery that has read nothing yet. It asks viewer who is looking each time that
// it matters, so it is never out of step with the player.
func New(d *disk.Disk, viewer func() Viewer) *Gallery {
	const picturesInMemory = 2 // each takes some megabytes
	ctx, cancel := context.WithCancel(context.Background())
	return &Gallery{
		ReadBuiltIn: assets.Picture,

		disk:      d,
		library:   NewLibrary(d.Store),
		viewer:    viewer,
		ctx:       ctx,
		cancel:    cancel,
		catalogue: newCatalogue(),
		watching:  watching{folders: map[string]FolderState{}},
		lent:      map[loan]bool{},
		unsaved:   map[string]*Source{},
		sources:   recent[string, *Source]{limit: picturesInMemory},
		arts:      recent[artKey, *Art]{limit: picturesInMemory},
		thumbnails: thumbnails{
			loop:   d.Loop,
			loaded: recent[thumbnailKey, *image.RGBA]{limit: thumbnailsInMemory},
		},
	}
}

// Close stops what goes on in the background. What has been added stays.
func (g *Gallery) Close() {
	for _, b := range g.batches {
		g.Cancel(b)
	}
	g.StopBrowsing()
	g.cancel()
}

// Ready reports whether the household's pictures have been read.
func (g *Gallery) Ready() bool { return g.reading.done }

// Refresh reads the data folder's pictures and albums again, in the background.
func (g *Gallery) Refresh() {
	if g.reading.busy {
		g.reading.again = true
		return
	}
	waiting := g.reading.waiting
	g.reading = reading{done: g.reading.done, busy: true}
	// This read will see these changes on the disk, so they can be forgotten after it.
	written := slices.DeleteFunc(slices.Clone(g.changes), func(c *change) bool { return !c.written })

	g.disk.Loop.Go(g.ctx, func() func() {
		read := g.library.readCatalogue()
		for _, album := range read.albums {
			album.listing = nil // only a scan needs it, and it is large
		}
		return func() {
			g.changes = slices.DeleteFunc(g.changes, func(c *change) bool { return slices.Contains(written, c) })
			g.useCatalogue(read)
			for _, next := range waiting {
				next()
			}
		}
	})
}

// useCatalogue puts a catalogue that has just been read in place, and applies the changes that the
// disk did not have yet.
func (g *Gallery) useCatalogue(read *catalogue) {
	g.disk.Report(read.troubles...)
	for _, c := range g.changes {
		c.apply(read)
	}
	g.catalogue = read
	g.applyFolderStates()

	g.reading.done = true
	g.reading.busy = false
	if g.reading.again {
		g.Refresh()
	}
	for _, next := range g.onReady {
		next()
	}
	g.onReady = nil
}

// afterFirstRead calls next once the gallery is ready. Unlike afterRefresh, it makes do with a read
// that is under way, so a start reads the albums only once.
func (g *Gallery) afterFirstRead(next func()) {
	g.onReady = append(g.onReady, next)
	if !g.reading.busy {
		g.Refresh()
	}
}

// afterRefresh reads the data folder again, and then calls next.
func (g *Gallery) afterRefresh(next func()) {
	g.reading.waiting = append(g.reading.waiting, next)
	g.Refresh()
}

// Find returns one of the household's own pictures, if the player may see it.
func (g *Gallery) Find(id string) (Picture, bool) {
	p := g.catalogue.pictures[id]
	if p == nil || !g.shows(p) {
		return Picture{}, false
	}
	return *p, true
}

// shows is the one test of whether the player may see an own picture.
func (g *Gallery) shows(p *Picture) bool {
	viewer := g.viewer()
	if !viewer.Young || g.lent[loan{pictureID: p.ID, playerID: viewer.ID}] || p.IsSharedWith(viewer.ID) {
		return true
	}
	return slices.ContainsFunc(p.albums, g.showsAlbum)
}

func (g *Gallery) showsAlbum(album *Album) bool {
	viewer := g.viewer()
	return !viewer.Young || album.IsSharedWith(viewer.ID)
}

// IsSharedWith reports whether the picture itself has been shared with a young player.
func (p Picture) IsSharedWith(playerID string) bool { return slices.Contains(p.sharedWith, playerID) }

// IsSharedWith reports whether the album has been shared with a young player.
func (a *Album) IsSharedWith(playerID string) bool { return slices.Contains(a.sharedWith, playerID) }

// Albums lists the albums that the player may see, last changed first.
func (g *Gallery) Albums() []*Album {
	var albums []*Album
	for _, album := range g.catalogue.albums {
		if g.isListed(album) {
			albums = append(albums, album)
		}
	}
	return albums
}

// isListed leaves out an album that is empty and follows no folder, and so will stay empty.
func (g *Gallery) isListed(album *Album) bool {
	return g.showsAlbum(album) && (len(album.Pictures) > 0 || album.Folder != "")
}

// Album finds one of [Gallery.Albums].
func (g *Gallery) Album(id string) (*Album, bool) {
	album, exists := g.catalogue.album(id)
	if !exists || !g.isListed(album) {
		return nil, false
	}
	return album, true
}

// AlbumOf finds the first of [Gallery.Albums] that holds a picture.
func (g *Gallery) AlbumOf(id string) (*Album, bool) {
	own, _ := g.Find(id)
	for _, album := range own.albums {
		if g.showsAlbum(album) {
			return album, true
		}
	}
	return nil, false
}

// Loose lists the own pictures that were added singly or are in none of the albums, latest first.
func (g *Gallery) Loose() []string {
	var ids []string
	for _, p := range g.catalogue.noted {
		if g.shows(p) && (p.single || !slices.ContainsFunc(p.albums, g.showsAlbum)) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// Solved reports whether the player has finished a picture.
func (g *Gallery) Solved(id string) bool { return g.viewer().Progress.SolvedPictures()[id] }

// SolvedIn counts the pictures of an album that the player has finished.
func (g *Gallery) SolvedIn(album *Album) int {
	count := 0
	for id := range g.viewer().Progress.SolvedPictures() {
		p := g.catalogue.pictures[id]
		if p != nil && slices.Contains(p.albums, album) {
			count++
		}
	}
	return count
}
