package gallery

import (
	"context"
	"path"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"slidepuzzle/assets/gallery/folder"
	"slidepuzzle/assets/picture"
)

// scan is one look at the folder that an album follows. It reads the headers of the files that
// are new or changed, and writes the album's listing.
type scan struct {
	library   *Library
	catalogue *catalogue
	album     *Album
	isNew     bool   // the album's file has yet to be written
	saved     func() // called after each write of the listing

	copies  *matcher
	atPath  map[string]entry  // the old listing
	byStamp map[stamp][]entry // the same, to find files that have moved

	entries  []entry
	leftOut  folder.LeftOut
	written  []entry
	nextSave time.Time
}

const (
	filesAtOnce  = 256 // how many headers are read together
	batchesAhead = 4   // how far the walk may be ahead of that
)

func newScan(l *Library, c *catalogue, album *Album) *scan {
	s := &scan{
		library:   l,
		catalogue: c,
		album:     album,
		copies:    l.newMatcher(c.noted),
		atPath:    make(map[string]entry, len(album.listing)),
		byStamp:   make(map[stamp][]entry, len(album.listing)),
		written:   album.listing,
	}
	for _, e := range album.listing {
		_, hasEntry := s.atPath[e.path]
		if !hasEntry || e.kind != goneEntry { // a file that is there counts before one that was
			s.atPath[e.path] = e
		}
		s.byStamp[e.stamp] = append(s.byStamp[e.stamp], e)
	}
	return s
}

func (s *scan) run(ctx context.Context) error {
	isFirstLook := len(s.album.listing) == 0
	// An album that was imported has stored pictures, each of which must find its file before
	// anything is listed. Otherwise some would show twice for a while.
	wasImported := isFirstLook && len(s.album.Pictures) > 0
	var report folder.Report
	batches := make(chan []folder.File, batchesAhead)
	go func() {
		defer close(batches)
		report = s.walk(ctx, batches)
	}()
	for files := range batches {
		s.list(ctx, files)
		mayHaveMore := len(files) == filesAtOnce
		if isFirstLook && !wasImported && mayHaveMore && ctx.Err() == nil {
			s.saveSoFar()
		}
	}
	if wasImported {
		s.matchRenamed(ctx)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}

	s.leftOut.Include(report.LeftOut...)
	for _, e := range s.entries {
		if s.catalogue.isRemoved(e.id) {
			s.leftOut.Add(folder.Removed, e.path)
		}
	}
	s.carryOver(report)
	return s.save()
}

// walk sends the folder's photos in batches, so that it can search on while their headers are read.
func (s *scan) walk(ctx context.Context, batches chan<- []folder.File) folder.Report {
	var files []folder.File
	report := folder.Walk(ctx, s.album.Folder, s.library.store.Dir(), func(f folder.File) {
		files = append(files, f)
		if len(files) == filesAtOnce {
			batches <- files
			files = nil
		}
	})
	batches <- files
	return report
}

// list makes entries for some files, on every core.
func (s *scan) list(ctx context.Context, files []folder.File) {
	entries := make([]entry, len(files))
	usable := make([]bool, len(files))
	inParallel(len(files), func(i int) {
		if ctx.Err() == nil {
			entries[i], usable[i] = s.entryFor(ctx, files[i])
		}
	})
	for i, f := range files {
		if usable[i] {
			s.entries = append(s.entries, entries[i])
		} else {
			s.leftOut.Add(folder.Unusable, f.Path)
		}
	}
}

// inParallel calls do for each index below count, and waits for all.
func inParallel(count int, do func(index int)) {
	var started atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for {
				index := int(started.Add(1)) - 1
				if index >= count {
					return
				}
				do(index)
			}
		})
	}
	workers.Wait()
}

// entryFor returns a file's entry, unless the file cannot be used.
func (s *scan) entryFor(ctx context.Context, f folder.File) (e entry, usable bool) {
	old, wasListed := s.atPath[f.Path]
	headerIsKnown := old.kind == photoEntry || old.kind == minorEntry
	if wasListed && headerIsKnown && old.stamp == stampOf(f) {
		return old, true
	}

	file := newCandidate(s.album.Folder, f)
	e = entry{stamp: stampOf(f), path: f.Path, taken: file.taken}
	switch {
	case file.err != nil:
		return e, false
	case f.InCloud:
		e.kind = cloudEntry
	case isMinor(file.info) || picture.HasScreenshotName(path.Dir(f.Path)):
		e.kind = minorEntry
	default:
		e.kind = photoEntry
	}

	if wasListed && s.isSamePhoto(ctx, old, file) {
		e.id = old.id
	} else {
		e.id = s.idOfNewFile(ctx, file, e)
	}
	return e, true
}

// carryOver keeps the old entries whose files were not found, where something would be lost with them.
func (s *scan) carryOver(report folder.Report) {
	if len(s.album.listing) == 0 {
		return
	}
	found := make(map[string]bool, len(s.entries))
	for _, e := range s.entries {
		found[e.id] = true
	}
	for _, old := range s.album.listing {
		p := s.catalogue.pictures[old.id]
		switch {
		case found[old.id]:
		case report.CouldNotReach(old.path):
			s.entries = append(s.entries, old)
		case old.kind == goneEntry || s.catalogue.removed[old.id] || p != nil && p.hasNote:
			old.kind = goneEntry
			s.entries = append(s.entries, old)
		}
	}
}

// saveSoFar lets a new album be shown while the rest of it is being listed. The pauses grow
// with the listing, so that writing it never takes more than a small share of the time.
func (s *scan) saveSoFar() {
	const (
		shortestPause = time.Second
		pauseFactor   = 30 // the pause is this many times as long as the write
	)
	start := time.Now()
	if start.Before(s.nextSave) || len(s.entries) == 0 {
		return
	}
	_ = s.save() // the last save reports a failure
	s.nextSave = time.Now().Add(max(shortestPause, pauseFactor*time.Since(start)))
}

func (s *scan) save() error {
	if slices.Equal(s.entries, s.written) {
		return nil
	}
	err := s.markSingles()
	if err == nil && s.isNew {
		err = s.library.writeFolder(s.album)
	}
	if err != nil {
		return err
	}
	s.isNew = false
	if !s.library.albumFile(s.album.ID).Exists() {
		return nil // it has been removed meanwhile
	}
	err = s.library.writeListing(s.album.ID, s.entries)
	if err != nil {
		return err
	}
	s.written = s.entries
	s.saved()
	return nil
}

// markSingles notes which of the album's pictures were loose until now. They stay if it is removed.
func (s *scan) markSingles() error {
	for _, e := range s.entries {
		p := s.catalogue.pictures[e.id]
		if p == nil || len(p.albums) > 0 || p.single {
			continue
		}
		err := s.library.markSingle(p)
		if err != nil {
			return err
		}
	}
	return nil
}

// result is the album as the scan leaves it.
func (s *scan) result() *Album {
	album := *s.album
	album.listing = s.written
	album.LeftOut = s.leftOut

	// A catalogue of its own works out the pictures, and leaves the scan's as it was read.
	alone := newCatalogue()
	alone.removed = s.catalogue.removed
	for _, p := range s.catalogue.noted {
		unattached := *p
		unattached.albums = nil
		alone.pictures[p.ID] = &unattached
	}
	alone.addAlbum(&album)
	return &album
}
