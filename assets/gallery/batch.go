package gallery

import (
	"context"
	"image"
	"slices"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
)

// Batch is some files on their way into the gallery. The first that opens can
// be played at once, while the rest follow in the background.
type Batch struct {
	Total   int // zero until the folders have been searched
	Added   int
	Failed  []Outcome
	Partial []Outcome // added, though their ends are missing

	albums   []string    // that it fills
	first    image.Point // the size of its first picture
	stop     context.CancelFunc
	finished chan struct{} // closed once it will write no more
}

// Done counts the files that have been dealt with.
func (b *Batch) Done() int { return b.Added + len(b.Failed) }

// NeedsFrame reports whether the first picture is too long to be played whole on a board.
func (b *Batch) NeedsFrame(size game.Size) bool { return !playsWhole(b.first, size) }

func (b *Batch) count(o Outcome) {
	if o.Err != nil {
		b.Failed = append(b.Failed, o)
		return
	}
	if b.Added++; o.Partial {
		b.Partial = append(b.Partial, o)
	}
}

// Listener is told, on the loop, how a batch goes. A cancelled one tells no more.
type Listener struct {
	Playable func(b *Batch, id string) // for the first picture only
	Finished func(b *Batch)
}

// Batches lists those that are under way.
func (g *Gallery) Batches() []*Batch { return g.batches }

// Cancel stops a batch. What it has added stays.
func (g *Gallery) Cancel(b *Batch) {
	b.stop()
	g.batches = slices.DeleteFunc(slices.Clone(g.batches), func(other *Batch) bool { return other == b })
	g.disk.Loop.Queue(func() func() {
		<-b.finished
		return g.Refresh
	})
}

// start runs a batch's work off the loop.
func (g *Gallery) start(l Listener, work func(context.Context, *Batch)) *Batch {
	ctx, stop := context.WithCancel(context.Background())
	b := &Batch{stop: stop, finished: make(chan struct{})}
	g.batches = append(g.batches, b)
	g.disk.Loop.Go(ctx, func() func() {
		defer close(b.finished)
		work(ctx, b)
		return func() {
			g.Cancel(b)
			l.Finished(b)
		}
	})
	return b
}

// AddFiles brings in files and folders. Each folder becomes an album.
func (g *Gallery) AddFiles(paths []string, l Listener) *Batch {
	return g.start(l, func(ctx context.Context, b *Batch) {
		files := Find(ctx, paths)
		total, albums := len(files), albumsOf(files)
		g.disk.Loop.Post(ctx, func() { b.Total, b.albums = total, albums })
		for opened := false; !opened && len(files) > 0 && ctx.Err() == nil; files = files[1:] {
			opened = g.openFirst(ctx, b, l, files[0])
		}
		for o := range Import(ctx, g.disk.Store, files) {
			g.disk.Loop.Post(ctx, func() {
				if b.count(o); o.Err == nil {
					g.note(o.Picture)
					g.noteInAlbum(o.Album, o.Picture.ID)
				}
			})
		}
	})
}

func albumsOf(files []File) (ids []string) {
	for _, f := range files {
		ids = append(ids, f.Album.ID)
	}
	return slices.Compact(ids)
}

// AddData brings in the contents of a picture file, such as a clipboard holds.
func (g *Gallery) AddData(title string, data []byte, l Listener) *Batch {
	return g.start(l, func(ctx context.Context, b *Batch) {
		pic, err := picture.Decode(ctx, data)
		g.disk.Loop.Post(ctx, func() { b.Total = 1 })
		g.offer(ctx, b, l, Outcome{File: File{Path: title}, Picture: datadir.Picture{Title: title}, Err: err}, pic, g.adopt)
	})
}

// openFirst makes a file playable without waiting for the disk, and on its
// preview if it has one. It runs off the loop.
func (g *Gallery) openFirst(ctx context.Context, b *Batch, l Listener, f File) (opened bool) {
	take := func(own datadir.Picture, preview picture.Picture) { g.adoptPreview(own, preview, f) }
	pic, err := picture.OpenPreview(ctx, f.Path)
	if err != nil {
		take = g.adopt
		pic, err = load(ctx, g.disk.Store, f)
	}
	g.offer(ctx, b, l, Outcome{File: f, Picture: datadir.Picture{Title: titleOf(f.Path)}, Err: err}, pic, take)
	if err == nil && ctx.Err() == nil {
		g.disk.Report(f.joinAlbum(g.disk.Store, pic.ID))
	}
	return err == nil
}

// offer hands the loop a picture that has just been read, or the failure to read it.
func (g *Gallery) offer(ctx context.Context, b *Batch, l Listener, o Outcome, pic picture.Picture, take func(datadir.Picture, picture.Picture)) {
	o.Picture.ID, o.Partial = pic.ID, pic.Partial
	if kept, ok := g.disk.Store.Picture(pic.ID); ok {
		o.Picture = kept // with the title and frame that it was given before
	}
	g.disk.Loop.Post(ctx, func() {
		if b.count(o); o.Err == nil {
			b.first = pic.Image.Rect.Size()
			take(o.Picture, pic)
			g.noteInAlbum(o.Album, pic.ID)
			l.Playable(b, pic.ID)
		}
	})
}

// adopt adds a picture that has just been read. It can be played at once,
// while its copy is being written.
func (g *Gallery) adopt(own datadir.Picture, pic picture.Picture) {
	g.hold(own, pic)
	g.write(own, pic)
}

// write stores a picture that is being held.
func (g *Gallery) write(own datadir.Picture, pic picture.Picture) {
	g.disk.Loop.Queue(func() func() {
		copied, err := encode(g.disk.Store, pic)
		if err == nil {
			own, err = copied.keep(g.disk.Store, own.Title)
		}
		return func() {
			if g.disk.Report(err); err != nil {
				return
			}
			delete(g.unkept, pic.ID)
			if i := g.index(pic.ID); i >= 0 {
				g.own[i].Path, g.own[i].Thumbnail = own.Path, own.Thumbnail
			}
		}
	})
}

// hold lists a picture that the disk does not have yet.
func (g *Gallery) hold(own datadir.Picture, pic picture.Picture) {
	g.unkept[pic.ID] = pic.Image
	g.forget(pic.ID)
	g.note(own)
}

// adoptPreview lets play begin on a preview, and sharpens it once the file has
// been decoded. That is a queued job, so the program finishes it before it
// ends, and no saved game is left without its picture.
func (g *Gallery) adoptPreview(own datadir.Picture, preview picture.Picture, f File) {
	if own.Path != "" || g.previews[own.ID] != nil {
		g.note(own) // it is sharp already, or about to be
		return
	}
	g.hold(own, preview)
	g.previews[own.ID] = &Source{Image: preview.Image}
	g.disk.Loop.QueueOn("sharpening", func() func() {
		pic, err := load(context.Background(), g.disk.Store, f)
		return func() {
			soft := g.previews[own.ID]
			delete(g.previews, own.ID)
			if own, listed := g.Find(own.ID); listed && err == nil {
				g.unkept[own.ID] = pic.Image
				g.sharpen(soft, pic.Image)
				g.write(own, pic)
			} else {
				g.disk.Report(err)
				g.Remove(preview.ID)
			}
		}
	})
}
