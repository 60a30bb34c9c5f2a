package gallery

import (
	"context"
	"errors"
	"image"
	"runtime"
	"slices"

	"slidepuzzle/assets"
	"slidepuzzle/assets/picture"
	"slidepuzzle/game/work"
)

const (
	thumbnailSide      = 240 // the shorter one
	thumbnailsInMemory = 100 // more than the largest window shows
	mostReaders        = 4
)

// thumbnails reads small pictures as they are asked for. Nothing is queued, so
// those that are scrolled past before a reader is free are never read.
type thumbnails struct {
	loop    *work.Loop
	loaded  recent[thumbnailKey, *image.RGBA] // nil for one that cannot be read
	reading []thumbnailKey

	// browsing ends when the file browser leaves a folder; see [Gallery.StopBrowsing].
	browsing     context.Context
	stopBrowsing context.CancelFunc
}

type thumbnailKey struct {
	name  string // a picture's ID, or a file's path
	frame picture.Frame
	bytes int64 // the length of the original, which changes when it is edited
}

// get returns a thumbnail that is in memory. Otherwise it returns nil, and calls read in the
// background if a reader is free, and then arrived on the loop.
func (t *thumbnails) get(ctx context.Context, key thumbnailKey, read func() *image.RGBA, arrived func()) *image.RGBA {
	thumbnail, isLoaded := t.loaded.get(key)
	readers := min(mostReaders, runtime.GOMAXPROCS(0))
	if isLoaded || len(t.reading) >= readers || slices.Contains(t.reading, key) {
		return thumbnail
	}
	t.reading = append(t.reading, key)
	t.loop.Go(context.Background(), func() func() {
		thumbnail := read()
		return func() {
			t.reading = without(t.reading, key)
			if ctx.Err() == nil {
				t.loaded.put(key, thumbnail)
			}
			arrived()
		}
	})
	return nil
}

// Thumbnail returns a small copy of a picture's chosen frame, at most 3:2, or nil until it has
// been read. Ask only for those that are in view: reading one may make a cloud drive download it.
func (g *Gallery) Thumbnail(id string) *image.RGBA {
	if IsBuiltIn(id) {
		read := func() *image.RGBA {
			thumbnail, _ := assets.Thumbnail(id) // there is none for Numbers
			return toRGBA(thumbnail)
		}
		return g.thumbnails.get(g.ctx, thumbnailKey{name: id}, read, func() {})
	}

	own, isOwn := g.Find(id)
	if !isOwn {
		return nil
	}
	read := func() *image.RGBA { return g.library.thumbnail(g.ctx, own) }
	unsaved := g.unsaved[id]
	if unsaved != nil && unsaved.Image != nil {
		whole := unsaved.Image
		read = func() *image.RGBA { return picture.PrintThumbnail(own.Frame.Cut(whole), thumbnailSide) }
	}
	arrived := func() {
		if g.catalogue.pictures[id] == nil { // it was removed while its thumbnail was being made
			g.disk.Loop.Queue(func() func() {
				g.library.dropCachedThumbnails(id)
				return nil
			})
		}
	}
	return g.thumbnails.get(g.ctx, thumbnailKey{name: id, frame: own.Frame, bytes: own.originalBytes}, read, arrived)
}

// FileThumbnail returns a file's thumbnail, or nil until it has been read.
func (g *Gallery) FileThumbnail(path string) *image.RGBA {
	t := &g.thumbnails
	if t.browsing == nil {
		t.browsing, t.stopBrowsing = context.WithCancel(g.ctx)
	}
	ctx := t.browsing
	read := func() *image.RGBA {
		thumbnail, _ := picture.QuickThumbnail(ctx, path, thumbnailSide) // the browser shows its extension
		return thumbnail
	}
	return t.get(ctx, thumbnailKey{name: path}, read, func() {})
}

// StopBrowsing gives up the thumbnails of files that are being read.
func (g *Gallery) StopBrowsing() {
	if g.thumbnails.browsing != nil {
		g.thumbnails.stopBrowsing()
		g.thumbnails.browsing = nil
	}
}

// thumbnail reads or makes an own picture's thumbnail. It is nil if the picture cannot be read.
func (l *Library) thumbnail(ctx context.Context, p Picture) *image.RGBA {
	if p.Path != "" && p.Frame == noFrame {
		return readThumbnail(ctx, l.thumbnailFile(p.ID).Path(), p.Path)
	}
	thumbnail := l.cachedThumbnail(ctx, p)
	if thumbnail != nil {
		return thumbnail
	}
	thumbnail = makeThumbnail(ctx, p)
	if thumbnail != nil {
		l.cacheThumbnail(p, thumbnail)
	}
	return thumbnail
}

func makeThumbnail(ctx context.Context, p Picture) *image.RGBA {
	if p.Frame == noFrame && hasLength(p.original, p.originalBytes) {
		return readThumbnail(ctx, p.original)
	}
	decoded, err := decodePicture(ctx, p)
	if err != nil {
		return nil
	}
	return picture.PrintThumbnail(p.Frame.Cut(decoded.Image), thumbnailSide)
}

// readThumbnail uses the first of the files that can be read.
func readThumbnail(ctx context.Context, paths ...string) *image.RGBA {
	for _, path := range paths {
		thumbnail, err := picture.QuickPrintThumbnail(ctx, path, thumbnailSide)
		if err == nil {
			return thumbnail
		}
		if !errors.Is(err, picture.ErrSlow) {
			continue
		}
		decoded, err := picture.Open(ctx, path)
		if err == nil {
			return picture.PrintThumbnail(decoded.Image, thumbnailSide)
		}
	}
	return nil
}
