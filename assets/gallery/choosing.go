package gallery

import (
	"math/rand/v2"
	"slices"

	"slidepuzzle/assets"
)

// OpenBuiltIn lists the built-in pictures that the player has, without [Numbers].
func (g *Gallery) OpenBuiltIn() []string {
	return slices.Concat(assets.PictureIDs(), g.viewer().Progress.Uncovered())
}

// isAvailable reports whether an own picture can be read now, as one on an unplugged drive cannot.
func (p *Picture) isAvailable() bool {
	if p.Path != "" || p.original == "" {
		return true
	}
	return slices.ContainsFunc(p.albums, func(album *Album) bool { return album.Folder != "" && !album.Away })
}

// worthPicking keeps those of some own pictures that the game may pick unasked. It passes over
// screenshots and thumbnails, unless there is nothing else.
func (g *Gallery) worthPicking(ids []string) []string {
	var photos, minor []string
	for _, id := range ids {
		p := g.catalogue.pictures[id]
		switch {
		case !p.isAvailable():
		case p.minor:
			minor = append(minor, id)
		default:
			photos = append(photos, id)
		}
	}
	if len(photos) == 0 {
		return minor
	}
	return photos
}

// companions lists the pictures of a picture's album, or else the loose ones.
func (g *Gallery) companions(id string) []string {
	album, inAlbum := g.AlbumOf(id)
	if inAlbum {
		return album.Pictures
	}
	return g.Loose()
}

// Next returns the first picture after one that the player has not solved, going round its album,
// or else round the loose pictures. It is empty if there is none, as for any built-in picture.
func (g *Gallery) Next(id string) string {
	companions := g.companions(id)
	at := slices.Index(companions, id)
	if at < 0 {
		return ""
	}
	for _, other := range g.worthPicking(slices.Concat(companions[at+1:], companions[:at+1])) {
		if other != id && !g.Solved(other) {
			return other
		}
	}
	return ""
}

// NextIn returns the first picture of an album that the player has not solved, or else its first.
// It is empty if none can be played.
func (g *Gallery) NextIn(album *Album) string {
	ids := g.worthPicking(album.Pictures)
	for _, id := range ids {
		if !g.Solved(id) {
			return id
		}
	}
	if len(ids) == 0 {
		return ""
	}
	return ids[0]
}

// Surprise picks a picture at random, and one that has not been solved if it can. It picks from
// an album, or with no album's ID from all the player's own; the built-in ones make up for too few.
func (g *Gallery) Surprise(albumID string) string {
	const fewestToSurprise = 2
	var ids []string
	album, exists := g.Album(albumID)
	if exists {
		ids = g.worthPicking(album.Pictures)
	} else {
		ids = slices.DeleteFunc(g.worthPicking(g.ownIDs(len(g.catalogue.pictures))), g.isMinor)
	}
	if len(ids) == 0 || !exists && len(ids) < fewestToSurprise {
		ids = append(ids, g.OpenBuiltIn()...)
	}
	unsolved := slices.DeleteFunc(slices.Clone(ids), g.Solved)
	if len(unsolved) > 0 {
		ids = unsolved
	}
	return ids[rand.IntN(len(ids))]
}

func (g *Gallery) isMinor(id string) bool { return g.catalogue.pictures[id].minor }

// ownIDs lists up to a number of the own pictures that the player may see and play now: the loose
// ones, and then each album's.
func (g *Gallery) ownIDs(most int) []string {
	lists := [][]string{g.Loose()}
	for _, album := range g.Albums() {
		lists = append(lists, album.Pictures)
	}
	var ids []string
	listed := map[string]bool{}
	for _, list := range lists {
		for _, id := range list {
			if len(ids) == most {
				return ids
			}
			if !listed[id] && g.catalogue.pictures[id].isAvailable() {
				listed[id] = true
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// Playable lists up to a number of the player's own pictures, and after them all the built-in
// ones that they have.
func (g *Gallery) Playable(mostOwn int) []string {
	return slices.Concat(g.ownIDs(mostOwn), g.OpenBuiltIn())
}

// stripMemo keeps the last strip, since finding a picture in a large album is too slow for every frame.
type stripMemo struct {
	question stripQuestion
	ids      []string
	album    *Album
}

type stripQuestion struct {
	chosen   string
	length   int
	viewer   string
	young    bool
	revision int
}

// Strip returns a few pictures to choose from, which include the chosen one. The player's own come
// first. If they start with a page of an album, it returns that too.
func (g *Gallery) Strip(chosen string, length int) ([]string, *Album) {
	viewer := g.viewer()
	question := stripQuestion{
		chosen:   chosen,
		length:   length,
		viewer:   viewer.ID,
		young:    viewer.Young,
		revision: g.revision,
	}
	if g.lastStrip.question != question && length > 0 {
		g.lastStrip = stripMemo{question: question, ids: g.makeStrip(chosen, length)}
		g.lastStrip.album, _ = g.AlbumOf(g.lastStrip.ids[0])
	}
	return g.lastStrip.ids, g.lastStrip.album
}

func (g *Gallery) makeStrip(chosen string, length int) []string {
	// It shows a whole page, so that choosing another picture of the strip moves nothing.
	var page []string
	companions := g.companions(chosen)
	at := slices.Index(companions, chosen)
	if at >= 0 {
		start := at - at%length
		page = companions[start:min(start+length, len(companions))]
	}

	var ids []string
	for _, id := range slices.Concat(page, g.ownIDs(length), BuiltIn(), g.viewer().Progress.Uncovered()) {
		if len(ids) < length && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	if g.has(chosen) && !slices.Contains(ids, chosen) {
		ids[len(ids)-1] = chosen
	}
	return ids
}
