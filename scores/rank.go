package scores

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"slidepuzzle/game"
)

// Order is what a leaderboard is ranked by first.
type Order int

// The orders. A tie in time is broken by moves and any other by time, and then in favour of the earlier game.
const (
	ByMoves Order = iota
	ByTime
	ByPar // moves over par, with the games whose par is not known last
)

// sortKey is what an entry is ranked by. Sorting keys is several times as fast
// as a stable sort of the entries themselves.
type sortKey struct {
	measure  int64
	tieBreak int64
	index    int
}

func (o Order) key(e *Entry, index int) sortKey {
	key := sortKey{tieBreak: int64(e.Time), index: index}
	switch o {
	case ByMoves:
		key.measure = int64(e.Moves)
	case ByTime:
		key.measure = int64(e.Time)
		key.tieBreak = int64(e.Moves)
	case ByPar:
		key.measure = measureByPar(e)
	}
	return key
}

func measureByPar(e *Entry) int64 {
	const afterEveryKnownPar = math.MaxInt32
	if overPar, known := e.OverPar(); known {
		return int64(overPar)
	}
	return afterEveryKnownPar + int64(e.Moves)
}

func compareKeys(a, b sortKey) int {
	if a.measure != b.measure {
		return cmp.Compare(a.measure, b.measure)
	}
	return cmp.Or(cmp.Compare(a.tieBreak, b.tieBreak), a.index-b.index)
}

// Compare is negative if a ranks before b, and 0 on a tie.
func (o Order) Compare(a, b *Entry) int { return compareKeys(o.key(a, 0), o.key(b, 0)) }

// Select points to the entries that keep accepts, in the order given.
func Select(entries []Entry, keep func(*Entry) bool) []*Entry {
	var kept []*Entry
	for i := range entries {
		if keep(&entries[i]) {
			kept = append(kept, &entries[i])
		}
	}
	return kept
}

// Ranked selects the games of one size that have a place on its leaderboard.
func Ranked(entries []Entry, size game.Size) []*Entry {
	return Select(entries, func(e *Entry) bool { return e.Size == size && e.Ranked() })
}

// Sorted returns games best first.
func (o Order) Sorted(games []*Entry) []*Entry {
	keys := make([]sortKey, len(games))
	for i, e := range games {
		keys[i] = o.key(e, i)
	}
	slices.SortFunc(keys, compareKeys)
	sorted := make([]*Entry, len(games))
	for i, k := range keys {
		sorted[i] = games[k.index]
	}
	return sorted
}

// Best returns the first of games in this order, or nil if there are none.
func (o Order) Best(games []*Entry) *Entry {
	if len(games) == 0 {
		return nil
	}
	return slices.MinFunc(games, o.Compare)
}

// Sizes lists the sizes that have been played, and any others given, smallest first.
func Sizes(entries []Entry, others ...game.Size) []game.Size {
	seen := map[game.Size]bool{}
	for i := range entries {
		seen[entries[i].Size] = true
	}
	for _, size := range others {
		seen[size] = true
	}
	return slices.SortedFunc(maps.Keys(seen), func(a, b game.Size) int {
		return cmp.Or(a.Cells()-b.Cells(), a.Cols-b.Cols)
	})
}
