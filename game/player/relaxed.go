package player

import (
	"slidepuzzle/game/datadir"
	"slidepuzzle/scores"
)

// AddRelaxed keeps a Relaxed win, and calls kept once it is safe.
func (p *Profile) AddRelaxed(entry scores.Entry, kept func()) {
	entry.Practice = true
	entry.Replay = ""
	p.AddScore(entry, datadir.Record{}, kept)
}

// SolvedPictures is the set of pictures that the current player has finished, in any style.
func (p *Profile) SolvedPictures() map[string]bool {
	solved := map[string]bool{}
	for _, e := range p.Own() {
		solved[e.Picture] = true
	}
	return solved
}
