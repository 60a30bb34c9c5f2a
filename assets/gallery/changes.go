package gallery

import (
	"maps"
	"strings"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
)

// change is something that the player has done. It shows at once, and is applied again to each
// catalogue that is read before the disk has taken it.
type change struct {
	apply   func(*catalogue)
	written bool
}

// writeSubject is the same for all the gallery's writes, which keeps them in order.
const writeSubject = "gallery"

// change applies a change in memory, and has it written. The description is printed if the program
// ends with it unsaved. The function done, which may be nil, is called once the write is over.
func (g *Gallery) change(description string, apply func(*catalogue), write func() error, done func()) {
	c := &change{apply: apply}
	g.changes = append(g.changes, c)
	apply(g.catalogue)
	g.revision++
	g.disk.Save(disk.Write{Subject: writeSubject, What: description, Do: write, Done: func(error) {
		c.written = true
		if done != nil {
			done()
		}
	}})
}

// changeNote sets one line of a picture's note.
func (g *Gallery) changeNote(id, key, value string, apply func(*Picture)) {
	_, exists := g.Find(id)
	if !exists {
		return
	}
	inCatalogue := func(c *catalogue) {
		p := c.pictures[id]
		if p != nil {
			apply(p)
			c.addToNoted(p)
		}
	}
	write := func() error { return g.library.setNote(id, key, value) }
	g.change("picture "+id+": "+key+" = "+value, inCatalogue, write, nil)
}

// changeAlbum sets one line of an album's file.
func (g *Gallery) changeAlbum(id, key, value string, apply func(*Album)) {
	inCatalogue := func(c *catalogue) {
		album, exists := c.album(id)
		if exists {
			apply(album)
		}
	}
	write := func() error { return g.library.setInAlbum(id, key, value) }
	g.change("album "+id+": "+key+" = "+value, inCatalogue, write, nil)
}

// Rename gives an own picture another title.
func (g *Gallery) Rename(id, title string) {
	g.changeNote(id, titleKey, title, func(p *Picture) { p.Title = title })
}

// SetFrame chooses the part of an own picture that may be played.
func (g *Gallery) SetFrame(id string, frame picture.Frame) {
	g.changeNote(id, frameKey, frame.String(), func(p *Picture) { p.Frame = frame })
	g.arts.drop(func(key artKey) bool { return !IsBuiltIn(key.id) }) // any may be the same photo under another ID
	// Only its pixels will tell the photo again, should its file be given as a gift.
	g.Keep(id)
}

// Share lets a young player see a picture, or stops them.
func (g *Gallery) Share(id, playerID string, shared bool) {
	own, _ := g.Find(id)
	players := withOrWithout(own.sharedWith, playerID, shared)
	delete(g.lent, loan{pictureID: id, playerID: playerID})
	g.changeNote(id, sharedKey, strings.Join(players, " "), func(p *Picture) { p.sharedWith = players })
}

// ShareAlbum lets a young player see an album, or stops them.
func (g *Gallery) ShareAlbum(id, playerID string, shared bool) {
	album, exists := g.Album(id)
	if !exists {
		return
	}
	players := withOrWithout(album.sharedWith, playerID, shared)
	g.changeAlbum(id, sharedKey, strings.Join(players, " "), func(a *Album) { a.sharedWith = players })
}

// ForgetPlayer drops what is in memory of an ID that a new player has just been given. It may have
// been that of a player who was deleted for good, which changed only the files.
func (g *Gallery) ForgetPlayer(playerID string) {
	maps.DeleteFunc(g.lent, func(l loan, _ bool) bool { return l.playerID == playerID })
	for _, album := range g.catalogue.albums {
		album.sharedWith = without(album.sharedWith, playerID)
	}
	for _, p := range g.catalogue.noted {
		p.sharedWith = without(p.sharedWith, playerID)
	}
	g.revision++
	g.Refresh() // which also drops the changes that shared them
}

func withOrWithout(ids []string, id string, with bool) []string {
	ids = without(ids, id)
	if with {
		ids = append(ids, id)
	}
	return ids
}

// RenameAlbum gives an album another name.
func (g *Gallery) RenameAlbum(id, name string) {
	g.changeAlbum(id, nameKey, name, func(a *Album) { a.Name = name })
}

// UseForDaily says whether the daily puzzle may take its photos from an album.
func (g *Gallery) UseForDaily(albumID string, use bool) {
	g.changeAlbum(albumID, dailyKey, yesOrNo(use), func(a *Album) { a.NoDaily = !use })
}

// Remove puts an own picture in the bin, where it has the given name. It returns what undoes that.
func (g *Gallery) Remove(id, name string) (undo func()) {
	own, exists := g.Find(id)
	if !exists {
		return func() {}
	}
	binID := datadir.NewID()
	write := func() error { return g.library.binPicture(own, name, binID) }
	g.change("the removal of picture "+id, func(c *catalogue) { c.dropPicture(id) }, write, nil)
	g.forget(id)
	return func() { g.restore(binID) }
}

// DeleteForGood deletes all that the data folder has of an own picture. Its original is not touched.
func (g *Gallery) DeleteForGood(id string) {
	own, exists := g.Find(id)
	if !exists {
		return
	}
	write := func() error { return g.library.deletePicture(own) }
	g.change("the deletion of picture "+id, func(c *catalogue) { c.dropPicture(id) }, write, nil)
	g.forget(id)
}

// RemoveAlbum puts an album in the bin, where it has the given name, with the pictures that are
// in no other and were not added singly. It returns what undoes that.
func (g *Gallery) RemoveAlbum(id, name string) (undo func()) {
	var filling []*Batch
	for _, b := range g.batches {
		if b.Fills(id) {
			filling = append(filling, b)
			g.Cancel(b)
		}
	}
	binID := datadir.NewID()
	write := func() error {
		for _, b := range filling {
			<-b.finished
		}
		return g.library.binAlbum(id, name, binID)
	}
	g.change("the removal of album "+id, func(c *catalogue) { c.dropAlbum(id) }, write, g.Refresh)
	return func() { g.restore(binID) }
}

func (g *Gallery) restore(binID string) {
	write := func() error { return g.disk.Store.RestoreFromBin(binID) }
	g.change("the return of "+binID+" from the bin", func(*catalogue) {}, write, g.Refresh)
}
