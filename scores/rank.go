package scores

import (
	"cmp"
	"maps"
	"slices"

	"slidepuzzle/game"
)

// Order is what a leaderboard is ranked by first.
type Order int

// The two orders. Each breaks a tie by the other, then in favour of the earlier game.
const (
	ByMoves Order = iota
	ByTime
)

// key is what an entry is ranked by. Sorting keys beats a stable sort through
// pointers several times over.
type key struct {
	first, second int64
	index         int
}

func (o Order) key(e *Entry, index int) key {
	if o == ByTime {
		return key{int64(e.Time), int64(e.Moves), index}
	}
	return key{int64(e.Moves), int64(e.Time), index}
}

func compareKeys(a, b key) int {
	if a.first != b.first {
		return cmp.Compare(a.first, b.first)
	}
	return cmp.Or(cmp.Compare(a.second, b.second), a.index-b.index)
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
	keys := make([]key, len(games))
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

// Players lists the names on games, in alphabetical order.
func Players(games []*Entry) []string {
	seen := map[string]bool{}
	for _, e := range games {
		seen[e.Name] = true
	}
	return slices.Sorted(maps.Keys(seen))
}
