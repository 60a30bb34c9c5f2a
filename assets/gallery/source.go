package gallery

import (
	"cmp"
	"context"
	"image"
	"image/draw"
	"sync"

	"slidepuzzle/assets"
	"slidepuzzle/assets/picture"
	"slidepuzzle/game/words"
)

// ErrAway says that a followed photo's file is not there, and that it has no stored copy yet.
var ErrAway error = awayError{}

type awayError struct{}

func (awayError) Say(l words.Language) string { return l.Say("pictures.away") }
func (e awayError) Error() string             { return e.Say(words.English()) }

// Source is a whole picture. It is on its way while both fields are nil.
type Source struct {
	Image *image.RGBA
	Err   error

	pixels  string                          // the ID that its pixels give it
	decode  func() (picture.Picture, error) // any goroutine may call it, and the work is done once
	waiting []func()
	arts    []*Art // those that were cut from it while it was a preview
	preview bool
}

// Source returns a picture, reading it in the background if need be.
// It ignores any frame, so it is only for choosing one.
func (g *Gallery) Source(id string) *Source {
	if g.Ready() && !g.has(id) && g.viewer().Young {
		return &Source{Err: ErrGone}
	}
	if g.unsaved[id] != nil {
		return g.unsaved[id]
	}
	source, isRecent := g.sources.get(id)
	if isRecent {
		return source
	}
	source = &Source{}
	g.sources.put(id, source)

	if g.has(id) {
		g.load(id, source)
	} else {
		g.findAndLoad(id, source)
	}
	return source
}

// has reports whether the player may see a picture, own or built in, as far as is known yet.
func (g *Gallery) has(id string) bool {
	_, isOwn := g.Find(id)
	return isOwn || IsBuiltIn(id)
}

// findAndLoad loads a picture that the catalogue lacks: another copy of the game may have added it,
// or the game may just have started. A stored copy need not wait for the albums to be read.
func (g *Gallery) findAndLoad(id string, source *Source) {
	g.disk.Loop.Go(g.ctx, func() func() {
		stored, isStored := g.library.storedPicture(id)
		return func() {
			load := func() { g.load(id, source) }
			switch {
			case g.has(id): // the first read has ended meanwhile
				load()
			case g.Ready():
				g.afterRefresh(load)
			case isStored && !g.viewer().Young:
				g.catalogue.pictures[id] = &stored
				load()
			default:
				g.afterFirstRead(load)
			}
		}
	})
}

// load starts to decode a picture, unless that has begun already.
func (g *Gallery) load(id string, source *Source) {
	if source.decode != nil || source.Err != nil {
		return
	}
	if !g.has(id) {
		g.forget(id)
		source.finish(picture.Picture{}, ErrGone)
		return
	}
	own, _ := g.Find(id)
	own.ID = id
	source.decode = sync.OnceValues(func() (picture.Picture, error) {
		if IsBuiltIn(id) {
			return asPicture(g.ReadBuiltIn(id))
		}
		return decodePicture(context.Background(), own)
	})
	g.disk.Loop.Go(g.ctx, func() func() {
		decoded, err := source.decode()
		return func() {
			source.pixels = cmp.Or(own.pixels, decoded.ID)
			source.finish(decoded, err)
		}
	})
}

func (s *Source) finish(decoded picture.Picture, err error) {
	s.Image = decoded.Image
	s.Err = err
	for _, next := range s.waiting {
		next()
	}
	s.waiting = nil
}

func (s *Source) whenReady(next func()) {
	if s.Image == nil && s.Err == nil {
		s.waiting = append(s.waiting, next)
	} else {
		next()
	}
}

// decodePicture reads a built-in picture, a stored copy or else an original.
func decodePicture(ctx context.Context, p Picture) (picture.Picture, error) {
	switch {
	case IsBuiltIn(p.ID):
		return asPicture(assets.Picture(p.ID))
	case p.Path != "":
		return picture.Open(ctx, p.Path)
	case p.original == "":
		return picture.Picture{}, ErrGone
	}
	// Another memory card may have a file of the same name.
	if !hasLength(p.original, p.originalBytes) {
		return picture.Picture{}, ErrAway
	}
	return picture.Open(ctx, p.original)
}

func asPicture(img image.Image, err error) (picture.Picture, error) {
	return picture.Picture{Image: toRGBA(img)}, err
}

func toRGBA(img image.Image) *image.RGBA {
	if img == nil {
		return nil
	}
	rgba := image.NewRGBA(img.Bounds())
	draw.Draw(rgba, rgba.Rect, img, rgba.Rect.Min, draw.Src)
	return rgba
}

// Keep stores a copy of a followed photo, so that it outlasts its original. Call it when a game
// on the picture starts. It does nothing for a picture that is built in or stored.
func (g *Gallery) Keep(id string) {
	if !g.Ready() && !IsBuiltIn(id) {
		g.afterFirstRead(func() { g.Keep(id) })
		return
	}
	own, isOwn := g.Find(id)
	if !isOwn || own.Path != "" || g.unsaved[id] != nil {
		return
	}
	source := g.Source(id)
	g.load(id, source) // it may have been asked for before the catalogue had it
	if source.Err == nil {
		g.saveCopy(own, source)
	}
}

// saveCopy has a picture's copy written, and keeps the picture in memory until then.
// The program finishes the write before it ends, so no saved game is left without its picture.
func (g *Gallery) saveCopy(p Picture, source *Source) {
	g.unsaved[p.ID] = source
	list := func(c *catalogue) {
		if c.pictures[p.ID] == nil && p.single {
			listed := p
			listed.albums = nil
			listed.hasNote = false
			c.pictures[p.ID] = &listed
		}
		listed := c.pictures[p.ID]
		if listed != nil {
			listed.single = listed.single || p.single
			c.addToNoted(listed)
		}
	}
	write := func() error {
		decoded, err := source.decode()
		if err != nil {
			return nil //nolint:nilerr // the source tells whoever is showing it, and trying again would not help
		}
		stored := p
		stored.pixels = cmp.Or(p.pixels, decoded.ID)
		_, err = g.library.keep(stored, decoded)
		return err
	}
	release := func() {
		g.afterRefresh(func() { delete(g.unsaved, p.ID) })
	}
	g.change("a copy of the picture "+p.Title, list, write, release)
}

// forget drops all that is in memory of a picture's pixels.
func (g *Gallery) forget(id string) {
	delete(g.unsaved, id)
	g.sources.drop(func(key string) bool { return key == id })
	g.arts.drop(func(key artKey) bool { return key.id == id })
	g.thumbnails.loaded.drop(func(key thumbnailKey) bool { return key.name == id })
}
