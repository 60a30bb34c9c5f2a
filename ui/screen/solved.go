package screen

import (
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/player"
	"slidepuzzle/scores"
)

// SolvedPictures is the sizes at which the player has solved each picture.
type SolvedPictures struct {
	Sizes    map[string][]game.Size
	revision int
}

func (s *SolvedPictures) Update(p *player.Profile) {
	if s.Sizes != nil && s.revision == p.Revision() {
		return
	}
	s.revision, s.Sizes = p.Revision(), map[string][]game.Size{}
	for _, e := range p.Own() {
		if !slices.Contains(s.Sizes[e.Picture], e.Size) {
			s.Sizes[e.Picture] = scores.Sizes(nil, append(s.Sizes[e.Picture], e.Size)...)
		}
	}
}

func (s *SolvedPictures) Has(id string) bool { return s.Sizes[id] != nil }

func (s *SolvedPictures) Count(ids []string) (n int) {
	for _, id := range ids {
		if s.Has(id) {
			n++
		}
	}
	return n
}
