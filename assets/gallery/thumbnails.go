package gallery

import (
	"context"
	"image"
	"slices"

	"slidepuzzle/assets"
	"slidepuzzle/assets/picture"
	"slidepuzzle/game/work"
)

const (
	mostThumbnails = 120 // more than the largest window shows
	readers        = 2
)

// thumbnails reads small pictures as they are asked for. Nothing is queued, so
// those that are scrolled past before a reader is free are never read.
type thumbnails struct {
	loop    *work.Loop
	loaded  recent[string, *image.RGBA] // nil for one that cannot be read
	reading []string
	// browsing is the life of the thumbnails of files; see StopBrowsing.
	browsing context.Context
	stop     context.CancelFunc
}

func (t *thumbnails) thumbnail(ctx context.Context, key string, read func() *image.RGBA) *image.RGBA {
	img, done := t.loaded.get(key)
	if !done && len(t.reading) < readers && !slices.Contains(t.reading, key) {
		t.reading = append(t.reading, key)
		t.loop.Go(context.Background(), func() func() {
			img := read()
			return func() {
				t.reading = slices.DeleteFunc(t.reading, func(k string) bool { return k == key })
				if ctx.Err() == nil {
					t.loaded.put(key, img)
				}
			}
		})
	}
	return img
}

// FileThumbnail returns a file's thumbnail, or nil until it has been read.
func (g *Gallery) FileThumbnail(path string) *image.RGBA {
	if g.browsing == nil {
		g.browsing, g.stop = context.WithCancel(context.Background())
	}
	ctx := g.browsing
	return g.thumbnail(ctx, path, func() *image.RGBA { return readThumbnail(ctx, path) })
}

// StopBrowsing gives up the thumbnails of files that are being read.
func (g *Gallery) StopBrowsing() {
	if g.browsing != nil {
		g.stop()
		g.browsing = nil
	}
}

// Thumbnail returns a picture's thumbnail, or nil until it has been read.
func (g *Gallery) Thumbnail(id string) *image.RGBA {
	own, isOwn := g.Find(id)
	if !isOwn && !IsBuiltIn(id) {
		return nil
	}
	unkept := g.unkept[id]
	return g.thumbnail(context.Background(), id, func() *image.RGBA {
		if unkept != nil {
			return picture.Thumbnail(unkept, thumbnailSide)
		} else if isOwn {
			return readThumbnail(context.Background(), own.Thumbnail, own.Path)
		}
		img, _ := assets.Thumbnail(id)
		return toRGBA(img)
	})
}

// readThumbnail uses the first of the files that can be read.
func readThumbnail(ctx context.Context, paths ...string) *image.RGBA {
	for _, path := range paths {
		if img, err := picture.QuickThumbnail(ctx, path, thumbnailSide); err == nil {
			return img
		}
	}
	return nil
}
