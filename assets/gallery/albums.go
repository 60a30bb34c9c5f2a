package gallery

import (
	"math/rand/v2"
	"slices"

	"slidepuzzle/game/datadir"
)

// Albums lists the albums that hold any pictures, with only the pictures that are there.
func (g *Gallery) Albums() []datadir.Album { return g.shelves().albums }

// Loose lists the IDs of the player's pictures that are in no album, latest first.
func (g *Gallery) Loose() []string { return g.shelves().loose }

// Album finds one of Albums.
func (g *Gallery) Album(id string) (datadir.Album, bool) {
	if i := indexOfAlbum(g.Albums(), id); i >= 0 {
		return g.Albums()[i], true
	}
	return datadir.Album{}, false
}

func indexOfAlbum(albums []datadir.Album, id string) int {
	return slices.IndexFunc(albums, func(a datadir.Album) bool { return a.ID == id })
}

// arrangement is the player's pictures sorted into their albums.
type arrangement struct {
	albums []datadir.Album
	loose  []string
}

// shelves works out the arrangement, if anything has changed since it last did.
func (g *Gallery) shelves() *arrangement {
	if g.arranged != nil {
		return g.arranged
	}
	g.arranged = &arrangement{}
	present, inAlbum := map[string]bool{}, map[string]bool{}
	for _, own := range g.own {
		present[own.ID] = true
	}
	for _, album := range g.albums {
		album.Pictures = slices.DeleteFunc(slices.Clone(album.Pictures), func(id string) bool { return !present[id] })
		for _, id := range album.Pictures {
			inAlbum[id] = true
		}
		if len(album.Pictures) > 0 {
			g.arranged.albums = append(g.arranged.albums, album)
		}
	}
	for _, own := range g.own {
		if !inAlbum[own.ID] {
			g.arranged.loose = append(g.arranged.loose, own.ID)
		}
	}
	return g.arranged
}

func (g *Gallery) noteInAlbum(album datadir.Album, pictureID string) {
	if album.ID == "" {
		return
	}
	if indexOfAlbum(g.albums, album.ID) < 0 {
		g.albums = slices.Insert(g.albums, 0, album)
	}
	if known := &g.albums[indexOfAlbum(g.albums, album.ID)]; !slices.Contains(known.Pictures, pictureID) {
		known.Pictures, g.arranged = append(known.Pictures, pictureID), nil
	}
}

// RenameAlbum gives an album another name.
func (g *Gallery) RenameAlbum(id, name string) {
	if i := indexOfAlbum(g.albums, id); i >= 0 {
		g.albums[i].Name, g.arranged = name, nil
		g.change(func() error { return g.disk.Store.RenameAlbum(id, name) })
	}
}

// RemoveAlbum deletes an album, and the gallery's copies of the pictures that are in no other.
func (g *Gallery) RemoveAlbum(id string) {
	for _, b := range g.batches {
		if slices.Contains(b.albums, id) {
			g.Cancel(b) // which holds up the queue until it has stopped writing
		}
	}
	leaving := datadir.OnlyIn(g.albums, id)
	g.albums = slices.DeleteFunc(g.albums, func(a datadir.Album) bool { return a.ID == id })
	g.change(func() error { return g.disk.Store.RemoveAlbum(id) })
	g.unlist(leaving...)
}

// Next returns the first picture after id that has not been solved, going round
// its album, or else round the loose pictures. It is empty if there is none, as
// for any built-in picture.
func (g *Gallery) Next(id string, solved func(id string) bool) string {
	companions := g.Loose()
	if i := slices.IndexFunc(g.Albums(), func(a datadir.Album) bool { return slices.Contains(a.Pictures, id) }); i >= 0 {
		companions = g.Albums()[i].Pictures
	}
	if at := slices.Index(companions, id); at >= 0 {
		for _, other := range slices.Concat(companions[at+1:], companions[:at]) {
			if !solved(other) {
				return other
			}
		}
	}
	return ""
}

// AtRandom picks one of some pictures, and one that has not been solved if it can.
func AtRandom(ids []string, solved func(id string) bool) string {
	if fresh := slices.DeleteFunc(slices.Clone(ids), solved); len(fresh) > 0 {
		ids = fresh
	}
	return ids[rand.IntN(len(ids))]
}
