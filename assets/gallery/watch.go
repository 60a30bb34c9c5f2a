package gallery

import (
	"errors"
	"image"
	"os"
	"time"

	"slidepuzzle/assets/gallery/folder"
)

// watching is the state of looking at the albums' folders.
type watching struct {
	folders map[string]FolderState // by the album's ID
	on      bool
	busy    bool
	timer   *time.Timer // nil while no album follows a folder, so that an idle game stays idle
}

// Watch reads the gallery, and from then on looks for new photos in the background.
func (g *Gallery) Watch() {
	g.watching.on = true
	g.Refresh()
}

func (g *Gallery) lookAgainIn(pause time.Duration) {
	if g.watching.timer != nil {
		g.watching.timer.Stop()
	}
	g.watching.timer = time.AfterFunc(pause, func() { g.disk.Loop.Post(g.ctx, g.LookAgain) })
}

// LookAgain looks at each album's folder now, in the background. The pause before the next look
// grows with the time that this one takes, so a large library costs no larger a share of the time.
func (g *Gallery) LookAgain() {
	const (
		shortestPause = 30 * time.Second
		pauseFactor   = 200 // the pause is this many times as long as the look
	)
	if g.watching.busy {
		return
	}
	if !g.followsAny() {
		g.watching.timer = nil
		return
	}
	if len(g.batches) > 0 {
		g.lookAgainIn(shortestPause)
		return
	}
	g.watching.busy = true
	g.disk.Loop.Go(g.ctx, func() func() {
		start := time.Now()
		albums, changed, troubles := g.library.rescan(g.ctx)
		took := time.Since(start)
		return func() {
			g.watching.busy = false
			g.lookAgainIn(max(shortestPause, pauseFactor*took))
			g.disk.Report(troubles...)
			for _, album := range albums {
				known, exists := g.catalogue.album(album.ID)
				changed = changed || !exists || len(known.Pictures) != len(album.Pictures)
				g.setFolderState(album.ID, album.FolderState)
			}
			if changed {
				g.retryFailures()
				g.Refresh()
			}
		}
	})
}

func (g *Gallery) followsAny() bool {
	for _, album := range g.catalogue.albums {
		if album.Folder != "" {
			return true
		}
	}
	return false
}

// setFolderState notes what a look at an album's folder has shown.
func (g *Gallery) setFolderState(albumID string, state FolderState) {
	if g.watching.folders[albumID].Away && !state.Away {
		g.retryFailures()
	}
	g.watching.folders[albumID] = state
	album, exists := g.catalogue.album(albumID)
	if exists {
		album.FolderState = state
	}
	g.revision++
}

// retryFailures forgets which pictures could not be read, since their files may be back.
func (g *Gallery) retryFailures() {
	g.thumbnails.loaded.dropValues(func(thumbnail *image.RGBA) bool { return thumbnail == nil })
	g.sources.dropValues(func(source *Source) bool { return errors.Is(source.Err, ErrAway) })
	g.arts.dropValues(func(art *Art) bool { return errors.Is(art.Err, ErrAway) })
}

// applyFolderStates gives the albums of a new catalogue what is known of their folders, and has a quick
// first look at those of which nothing is.
func (g *Gallery) applyFolderStates() {
	const beforeFirstLook = 3 * time.Second // leaves the disk and the cores to the first screen
	if g.watching.on && g.watching.timer == nil && g.followsAny() {
		g.lookAgainIn(beforeFirstLook)
	}
	g.revision++
	for _, album := range g.catalogue.albums {
		state, isKnown := g.watching.folders[album.ID]
		album.FolderState = state
		if album.Folder != "" && !isKnown {
			g.checkPluggedIn(album)
		}
	}
}

// checkPluggedIn looks for a few of an album's files, which is much quicker than listing them all.
func (g *Gallery) checkPluggedIn(album *Album) {
	const samples = 16
	var photos []Picture
	for i := 0; i < len(album.Pictures); i += len(album.Pictures)/samples + 1 {
		photos = append(photos, *g.catalogue.pictures[album.Pictures[i]])
	}
	id := album.ID
	dir := album.Folder
	g.disk.Loop.Go(g.ctx, func() func() {
		away := !isPluggedIn(dir, photos)
		return func() {
			_, isKnown := g.watching.folders[id]
			if !isKnown {
				g.setFolderState(id, FolderState{Away: away})
			}
		}
	})
}

// isPluggedIn takes a drive that does not answer, as a server's may not, to be unplugged.
func isPluggedIn(dir string, photos []Picture) bool {
	const patience = 3 * time.Second
	answer := make(chan bool, 1)
	go func() { answer <- folder.Exists(dir) && hasAnyOriginal(photos) }()
	select {
	case isThere := <-answer:
		return isThere
	case <-time.After(patience):
		return false
	}
}

// hasAnyOriginal is also true if none of the photos should have one.
func hasAnyOriginal(photos []Picture) bool {
	missing := 0
	for _, p := range photos {
		if p.original == "" {
			continue
		}
		if hasLength(p.original, p.originalBytes) {
			return true
		}
		missing++
	}
	return missing == 0
}

func hasLength(path string, bytes int64) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() == bytes
}
