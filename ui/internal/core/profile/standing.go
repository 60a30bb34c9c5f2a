package profile

import (
	"slices"

	"slidepuzzle/scores"
)

// Standing is how a finished game compares with the others of its size.
type Standing struct {
	Rank, Of int // Rank is 0 for a game that is not ranked
	// The bests are the player's own, and need an earlier game to beat.
	FewestMoves, LeastTime bool
	First                  bool // the player's first of this size
}

// StandingOf places a game that has been added.
func (p *Profile) StandingOf(entry scores.Entry, order scores.Order) Standing {
	ranking := p.Ranking(entry.Size, order)
	s := Standing{Of: len(ranking), Rank: 1 + slices.IndexFunc(ranking, func(e *scores.Entry) bool { return *e == entry })}
	if s.Rank == 0 {
		return s
	}
	s.First, s.FewestMoves, s.LeastTime = true, true, true
	for i, other := range ranking {
		if other.Name == entry.Name && i != s.Rank-1 {
			s.First = false
			s.FewestMoves = s.FewestMoves && entry.Moves < other.Moves
			s.LeastTime = s.LeastTime && entry.Time < other.Time
		}
	}
	s.FewestMoves, s.LeastTime = s.FewestMoves && !s.First, s.LeastTime && !s.First
	return s
}
