package player

import (
	"slices"
	"time"

	"slidepuzzle/game"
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
	won := p.current.Won()
	for i, other := range ranking {
		if won(other) && i != s.Rank-1 {
			s.First = false
			s.FewestMoves = s.FewestMoves && entry.Moves < other.Moves
			s.LeastTime = s.LeastTime && entry.Time < other.Time
		}
	}
	s.FewestMoves, s.LeastTime = s.FewestMoves && !s.First, s.LeastTime && !s.First
	return s
}

// Daily tells how many days in a row the current player has solved the daily
// puzzle, and which days' puzzles they have solved: true if on the day.
func (p *Profile) Daily(today time.Time) (streak int, solved map[string]bool) {
	var onTime []scores.Entry
	solved = map[string]bool{}
	for _, e := range p.Own() {
		if e.Daily != "" {
			onTime, solved[e.Daily] = append(onTime, *e), true
		} else if e.LateDaily != "" && !solved[e.LateDaily] {
			solved[e.LateDaily] = false
		}
	}
	streak, _ = scores.Streak(onTime, today)
	return streak, solved
}

// LastTry finds the current player's latest other result on the deal of one that has been added.
func (p *Profile) LastTry(entry scores.Entry, deal game.Board) *scores.Entry {
	for _, e := range slices.Backward(p.Own()) {
		if e.Replay != entry.Replay && slices.Contains(p.tries[deal], e.Replay) {
			return e
		}
	}
	return nil
}
