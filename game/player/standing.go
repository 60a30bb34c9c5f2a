package player

import (
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/scores"
)

// Standing is how a finished game compares with the others of its size.
type Standing struct {
	Rank int // 0 for a game that is not ranked
	Of   int

	First bool // it is the player's first of this size
	// The bests are the player's own, and need an earlier game to beat.
	FewestMoves bool
	LeastTime   bool
}

// StandingOf places a game that has been added.
func (p *Profile) StandingOf(entry scores.Entry, order scores.Order) Standing {
	ranking := p.Ranking(entry.Size, order)
	index := slices.IndexFunc(ranking, func(e *scores.Entry) bool { return entry.SameGame(*e) })
	standing := Standing{Rank: index + 1, Of: len(ranking)}
	if index < 0 {
		return standing
	}

	var others []*scores.Entry
	for i, other := range ranking {
		if i != index && p.current.Won(other) {
			others = append(others, other)
		}
	}
	if len(others) == 0 {
		standing.First = true
		return standing
	}
	standing.FewestMoves = entry.Moves < scores.ByMoves.Best(others).Moves
	standing.LeastTime = entry.Time < scores.ByTime.Best(others).Time
	return standing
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
