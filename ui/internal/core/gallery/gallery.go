package gallery

import (
	"context"
	"errors"
	"image"
	"image/draw"
	"slices"

	"slidepuzzle/assets"
	"slidepuzzle/assets/picture"
	"slidepuzzle/scores/store"
	"slidepuzzle/ui/internal/core/disk"
)

// Numbers is the ID of the plain set, which has no picture.
const Numbers = "numbers"

// BuiltIn lists the IDs that every player has, in the order shown.
func BuiltIn() []string { return append(assets.PictureIDs(), Numbers) }

// IsBuiltIn reports whether an ID is one of those, or one of the Journey's.
func IsBuiltIn(id string) bool {
	return slices.Contains(BuiltIn(), id) || slices.Contains(assets.JourneyPictureIDs(), id)
}

// Gallery has the pictures at hand for the window. It never waits for a file:
// what is asked for arrives through the loop, which it must be used from.
type Gallery struct {
	disk *disk.Disk
	own  []store.Picture
	// unkept holds imported pictures until the disk has taken them, if it ever does.
	unkept  map[string]*image.RGBA
	sources recent[string, *Source]
	arts    recent[artKey, *Art]
	thumbnails
}

// New returns a gallery that has read nothing yet.
func New(d *disk.Disk) *Gallery {
	return &Gallery{
		disk: d, unkept: map[string]*image.RGBA{},
		sources: recent[string, *Source]{limit: 2}, arts: recent[artKey, *Art]{limit: 2},
		thumbnails: thumbnails{loop: d.Loop, loaded: recent[string, *image.RGBA]{limit: mostThumbnails}},
	}
}

// Own lists the player's pictures, latest first, as of the last Refresh.
func (g *Gallery) Own() []store.Picture { return g.own }

// Find returns one of the player's pictures, if it is known yet.
func (g *Gallery) Find(id string) (store.Picture, bool) {
	if i := g.index(id); i >= 0 {
		return g.own[i], true
	}
	return store.Picture{}, false
}

func (g *Gallery) index(id string) int {
	return slices.IndexFunc(g.own, func(p store.Picture) bool { return p.ID == id })
}

// note lists a picture first, unless it is listed already.
func (g *Gallery) note(p store.Picture) {
	if g.index(p.ID) < 0 {
		g.own = slices.Insert(g.own, 0, p)
	}
}

// Refresh lists the data folder's pictures in the background.
func (g *Gallery) Refresh() {
	g.disk.Loop.Queue(func() func() {
		stored := g.disk.Store.Pictures()
		return func() {
			g.own = slices.DeleteFunc(g.own, func(p store.Picture) bool {
				return g.unkept[p.ID] == nil || slices.ContainsFunc(stored, func(s store.Picture) bool { return s.ID == p.ID })
			})
			g.own = append(g.own, stored...)
		}
	})
}

// Adopt adds a picture that has just been read. It can be played at once,
// while its copy is being written.
func (g *Gallery) Adopt(pic picture.Picture, title string) {
	g.unkept[pic.ID] = pic.Image
	g.forget(pic.ID)
	g.note(store.Picture{ID: pic.ID, Title: title})
	g.disk.Loop.Queue(func() func() {
		kept, err := keep(g.disk.Store, pic, title)
		return func() {
			g.disk.Report(err)
			if err == nil {
				delete(g.unkept, pic.ID)
				if i := g.index(pic.ID); i >= 0 {
					g.own[i].Title, g.own[i].Path, g.own[i].Thumbnail = kept.Title, kept.Path, kept.Thumbnail
				}
			}
		}
	})
}

// SetFrame remembers how one of the player's pictures is framed.
func (g *Gallery) SetFrame(id string, frame store.Frame) {
	if i := g.index(id); i >= 0 {
		g.own[i].Frame = frame
		g.arts.drop(func(key artKey) bool { return key.id == id })
		g.disk.Write(func() error { return g.disk.Store.SetFrame(id, frame) })
	}
}

// Remove deletes the gallery's copy of a picture.
func (g *Gallery) Remove(id string) {
	g.own = slices.DeleteFunc(slices.Clone(g.own), func(p store.Picture) bool { return p.ID == id })
	delete(g.unkept, id)
	g.disk.Write(func() error { return g.disk.Store.RemovePicture(id) })
	g.disk.Loop.Queue(func() func() { return func() { g.forget(id) } })
}

func (g *Gallery) forget(id string) {
	g.sources.drop(func(key string) bool { return key == id })
	g.arts.drop(func(key artKey) bool { return key.id == id })
}

// Source is a whole picture. It is on its way while both fields are nil.
type Source struct {
	Image   *image.RGBA
	Err     error
	waiting []func()
}

// ErrGone says that a picture is no longer in the gallery.
var ErrGone = errors.New("the picture is no longer in the gallery")

// Source returns a picture, reading it in the background if need be.
func (g *Gallery) Source(id string) *Source {
	if source, ok := g.sources.get(id); ok {
		return source
	}
	source, unkept := &Source{}, g.unkept[id]
	g.sources.put(id, source)
	g.disk.Loop.Go(context.Background(), func() func() {
		img, own, err := unkept, store.Picture{}, error(nil)
		if img == nil {
			img, own, err = g.read(id)
		}
		return func() {
			if own.ID != "" {
				g.note(own)
			}
			source.Image, source.Err = img, err
			for _, next := range source.waiting {
				next()
			}
			source.waiting = nil
		}
	})
	return source
}

func (s *Source) whenReady(next func()) {
	if s.Image == nil && s.Err == nil {
		s.waiting = append(s.waiting, next)
	} else {
		next()
	}
}

func (g *Gallery) read(id string) (*image.RGBA, store.Picture, error) {
	if IsBuiltIn(id) {
		img, err := assets.Picture(id)
		return toRGBA(img), store.Picture{}, err
	}
	own, ok := g.disk.Store.Picture(id)
	if !ok {
		return nil, own, ErrGone
	}
	pic, err := picture.Load(context.Background(), own.Path)
	return pic.Image, own, err
}

func toRGBA(img image.Image) *image.RGBA {
	if img == nil {
		return nil
	}
	rgba := image.NewRGBA(img.Bounds())
	draw.Draw(rgba, rgba.Rect, img, rgba.Rect.Min, draw.Src)
	return rgba
}
