package gallery

import (
	"context"
	"image"
	"slices"
	"sync"
	"time"

	"slidepuzzle/assets/gallery/folder"
	"slidepuzzle/assets/picture"
)

// Batch is some files and folders on their way into the gallery. The first picture or album
// can be used at once, while the rest follow in the background.
type Batch struct {
	Total   int // the pictures to copy; zero until the zips have been searched
	Added   int
	Failed  []Outcome
	Partial []Outcome // added, though a part is missing or damaged
	LeftOut folder.LeftOut

	listener    Listener
	shown       bool     // the listener has been given a picture or an album
	albums      []string // those that it fills
	lastRefresh time.Time
	ctx         context.Context
	stop        context.CancelFunc
	finished    chan struct{} // closed once it will write no more
}

// Listener is told, on the loop, how a batch goes. A cancelled one tells no more.
// Of Playable and Listed, only one is called, and only once.
type Listener struct {
	Playable func(b *Batch, id string, size image.Point)
	Listed   func(b *Batch, albumID string)
	Finished func(b *Batch)
}

// Done counts the pictures that have been dealt with.
func (b *Batch) Done() int { return b.Added + len(b.Failed) }

// Fills reports whether the batch is still adding to an album.
func (b *Batch) Fills(albumID string) bool { return slices.Contains(b.albums, albumID) }

func (b *Batch) count(o Outcome) {
	if o.Err != nil {
		b.Failed = append(b.Failed, o)
		return
	}
	b.Added++
	if o.Partial {
		b.Partial = append(b.Partial, o)
	}
}

// Batches lists those that are under way.
func (g *Gallery) Batches() []*Batch { return g.batches }

// Cancel stops a batch. What it has added stays.
func (g *Gallery) Cancel(b *Batch) {
	b.stop()
	g.batches = without(g.batches, b)
	// This is queued, so that the program does not end in the middle of one of the batch's writes.
	g.disk.Loop.QueueOn("batches", func() func() {
		<-b.finished
		return g.Refresh
	})
}

// start runs a batch's work off the loop.
func (g *Gallery) start(l Listener, work func(*Batch)) *Batch {
	b := &Batch{listener: l, finished: make(chan struct{})}
	b.ctx, b.stop = context.WithCancel(g.ctx)
	g.batches = append(g.batches, b)
	g.disk.Loop.Go(b.ctx, func() func() {
		defer close(b.finished)
		work(b)
		return func() {
			g.afterRefresh(func() {
				if b.ctx.Err() == nil {
					b.stop()
					g.batches = without(g.batches, b)
					l.Finished(b)
				}
			})
		}
	})
	return b
}

// post has the loop do something for a batch, unless the batch has been cancelled by then.
func (g *Gallery) post(b *Batch, apply func()) { g.disk.Loop.Post(b.ctx, apply) }

// AddFiles brings in pictures, folders and zips. An album follows each folder, and each zip
// is copied into an album.
func (g *Gallery) AddFiles(paths []string, l Listener) *Batch {
	return g.start(l, func(b *Batch) {
		var files, folders []string
		for _, path := range paths {
			if folder.Exists(path) {
				folders = append(folders, path)
			} else {
				files = append(files, path)
			}
		}
		if len(files) > 0 {
			g.importFiles(b, files)
		}
		for _, dir := range folders {
			g.followFolder(b, dir)
		}
	})
}

// AddData brings in the contents of a picture file, such as a clipboard holds.
func (g *Gallery) AddData(title string, data []byte, l Listener) *Batch {
	return g.start(l, func(b *Batch) {
		g.post(b, func() { b.Total = 1 })
		decoded, err := picture.Decode(b.ctx, data)
		if err != nil {
			g.post(b, func() { b.count(Outcome{Path: title, Err: err}) })
			return
		}
		p := g.library.readCatalogue().identify(item{path: title}, decoded)
		g.offer(b, Outcome{Path: title, Picture: p, Partial: decoded.Partial}, sourceOf(decoded))
	})
}

// importFiles runs off the loop.
func (g *Gallery) importFiles(b *Batch, paths []string) {
	plan := g.library.Plan(b.ctx, paths)
	total := plan.Count()
	g.post(b, func() {
		b.Total = total
		b.LeftOut.Include(plan.LeftOut...)
	})

	opened := false
	for !opened && len(plan.items) > 0 && plan.items[0].album == nil && b.ctx.Err() == nil {
		opened = g.openFirst(b, plan.catalogue, plan.items[0])
		plan.items = plan.items[1:]
	}
	for outcome := range g.library.Import(b.ctx, plan) {
		g.post(b, func() {
			b.count(outcome)
			if outcome.Err == nil {
				g.show(b, outcome.albumID)
			}
		})
	}
}

// followFolder runs off the loop.
func (g *Gallery) followFolder(b *Batch, dir string) {
	album, err := g.library.follow(b.ctx, dir, func(albumID string) {
		g.post(b, func() { g.show(b, albumID) })
	})
	g.post(b, func() {
		if err != nil {
			b.LeftOut.Include(album.LeftOut...) // there may be no album to tell of it
			b.Failed = append(b.Failed, Outcome{Path: dir, Err: err})
			return
		}
		g.watching.folders[album.ID] = album.FolderState
	})
}

// show reads what a batch has written so far, and hands the listener the first album.
func (g *Gallery) show(b *Batch, albumID string) {
	const shortestPause = 500 * time.Millisecond
	if albumID != "" && !b.Fills(albumID) {
		b.albums = append(b.albums, albumID)
	}
	switch {
	case albumID != "" && !b.shown:
		b.shown = true
		g.afterRefresh(func() {
			if b.ctx.Err() == nil {
				b.listener.Listed(b, albumID)
			}
		})
	case time.Since(b.lastRefresh) > shortestPause:
		b.lastRefresh = time.Now()
		g.Refresh()
	}
}

// openFirst makes a file playable without waiting for its copy to be written, and on its
// preview if it has one. It runs off the loop.
func (g *Gallery) openFirst(b *Batch, c *catalogue, it item) (opened bool) {
	decoded, err := picture.OpenPreview(b.ctx, it.path)
	isPreview := err == nil
	if !isPreview {
		decoded, err = it.decode(b.ctx)
	}
	if err != nil {
		g.post(b, func() { b.count(Outcome{Path: it.path, Err: err}) })
		return false
	}

	source := sourceOf(decoded)
	if isPreview {
		source.preview = true
		source.decode = sync.OnceValues(func() (picture.Picture, error) { return it.decode(context.Background()) })
	}
	g.offer(b, Outcome{Path: it.path, Picture: c.identify(it, decoded), Partial: decoded.Partial}, source)
	return true
}

func sourceOf(decoded picture.Picture) *Source {
	return &Source{
		Image:  decoded.Image,
		pixels: decoded.ID,
		decode: func() (picture.Picture, error) { return decoded, nil },
	}
}

// offer hands the loop a picture that has just been decoded. It runs off the loop.
func (g *Gallery) offer(b *Batch, o Outcome, source *Source) {
	g.post(b, func() {
		id := o.Picture.ID
		b.count(o)
		b.shown = true
		if g.viewer().Young {
			g.lent[loan{pictureID: id, playerID: g.viewer().ID}] = true
		}
		g.forget(id)
		g.saveCopy(o.Picture, source)
		if source.preview {
			g.sharpenLater(id, source)
		}
		b.listener.Playable(b, id, source.Image.Rect.Size())
	})
}

// sharpenLater waits in the background for the picture that a preview stands for.
func (g *Gallery) sharpenLater(id string, source *Source) {
	g.disk.Loop.Go(g.ctx, func() func() {
		sharp, err := source.decode()
		return func() {
			if err != nil {
				g.disk.Report(err)
				g.forget(id)
				return
			}
			g.sharpen(source, sharp.Image)
		}
	})
}
