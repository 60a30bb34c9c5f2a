package gallery

import (
	"context"
	"errors"
	"image"
	"image/draw"
	"slices"

	"slidepuzzle/assets"
	"slidepuzzle/assets/picture"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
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
	disk     *disk.Disk
	own      []datadir.Picture
	albums   []datadir.Album
	arranged *arrangement // nil once own or albums has changed
	batches  []*Batch
	changes  int // a listing that began before the last change is out of date
	// unkept holds imported pictures until the disk has taken them, if it ever does.
	unkept   map[string]*image.RGBA
	previews map[string]*Source // that stand in for pictures still being decoded
	sources  recent[string, *Source]
	arts     recent[artKey, *Art]
	thumbnails
}

// New returns a gallery that has read nothing yet.
func New(d *disk.Disk) *Gallery {
	return &Gallery{
		disk: d, unkept: map[string]*image.RGBA{}, previews: map[string]*Source{},
		sources: recent[string, *Source]{limit: 2}, arts: recent[artKey, *Art]{limit: 2},
		thumbnails: thumbnails{loop: d.Loop, loaded: recent[string, *image.RGBA]{limit: mostThumbnails}},
	}
}

// Own lists the player's pictures, latest first, as of the last Refresh.
func (g *Gallery) Own() []datadir.Picture { return g.own }

// Find returns one of the player's pictures, if it is known yet.
func (g *Gallery) Find(id string) (datadir.Picture, bool) {
	if i := g.index(id); i >= 0 {
		return g.own[i], true
	}
	return datadir.Picture{}, false
}

func (g *Gallery) index(id string) int {
	return slices.IndexFunc(g.own, func(p datadir.Picture) bool { return p.ID == id })
}

// note lists a picture first, unless it is listed already.
func (g *Gallery) note(p datadir.Picture) {
	if g.index(p.ID) < 0 {
		g.own, g.arranged = slices.Insert(g.own, 0, p), nil
	}
}

// Refresh lists the data folder's pictures and albums in the background.
func (g *Gallery) Refresh() {
	asOf := g.changes
	g.disk.Loop.Queue(func() func() {
		albums, passedOver := g.disk.Store.Albums()
		stored := g.disk.Store.Pictures()
		return func() {
			if asOf != g.changes {
				g.Refresh()
				return
			}
			for _, err := range passedOver {
				g.disk.Report(err)
			}
			g.own = slices.DeleteFunc(g.own, func(p datadir.Picture) bool {
				return g.unkept[p.ID] == nil || slices.ContainsFunc(stored, func(s datadir.Picture) bool { return s.ID == p.ID })
			})
			g.own, g.albums, g.arranged = append(g.own, stored...), albums, nil
		}
	})
}

// change writes down what has just been changed in memory.
func (g *Gallery) change(write func() error) {
	g.changes++
	g.disk.Save(disk.Write{Subject: "gallery", What: "a change to the pictures", Do: write})
}

// Rename gives one of the player's pictures another title.
func (g *Gallery) Rename(id, title string) {
	if i := g.index(id); i >= 0 {
		g.own[i].Title = title
		g.change(func() error { return g.disk.Store.RenamePicture(id, title) })
	}
}

// SetFrame remembers how one of the player's pictures is framed.
func (g *Gallery) SetFrame(id string, frame datadir.Frame) {
	if i := g.index(id); i >= 0 {
		g.own[i].Frame = frame
		g.arts.drop(func(key artKey) bool { return key.id == id })
		g.change(func() error { return g.disk.Store.SetFrame(id, frame) })
	}
}

// Remove deletes the gallery's copy of a picture.
func (g *Gallery) Remove(id string) {
	g.change(func() error { return g.disk.Store.RemovePicture(id) })
	g.unlist(id)
}

// unlist drops pictures whose removal has been queued.
func (g *Gallery) unlist(ids ...string) {
	g.own, g.arranged = slices.DeleteFunc(slices.Clone(g.own), func(p datadir.Picture) bool { return slices.Contains(ids, p.ID) }), nil
	for _, id := range ids {
		delete(g.unkept, id)
	}
	g.disk.Loop.Queue(func() func() {
		return func() {
			for _, id := range ids {
				g.forget(id)
			}
		}
	})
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
	arts    []*Art // that have been cut from it while it is a preview
}

// ErrGone says that a picture is no longer in the gallery.
var ErrGone = errors.New("the picture is no longer in the gallery")

// Source returns a picture, reading it in the background if need be.
func (g *Gallery) Source(id string) *Source {
	if source := g.previews[id]; source != nil {
		return source
	}
	if source, ok := g.sources.get(id); ok {
		return source
	}
	source, unkept := &Source{}, g.unkept[id]
	g.sources.put(id, source)
	g.disk.Loop.Go(context.Background(), func() func() {
		img, own, err := unkept, datadir.Picture{}, error(nil)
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

func (g *Gallery) read(id string) (*image.RGBA, datadir.Picture, error) {
	if IsBuiltIn(id) {
		img, err := assets.Picture(id)
		return toRGBA(img), datadir.Picture{}, err
	}
	own, ok := g.disk.Store.Picture(id)
	if !ok {
		return nil, own, ErrGone
	}
	pic, err := picture.Open(context.Background(), own.Path)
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
