package method

import "slidepuzzle/game"

// LookAhead explains one move of a shortest solution, as a person could find
// it: by looking for slides that each take a tile nearer to its home.
func LookAhead(b game.Board, m game.Move) Advice {
	from, _ := b.Source(m)
	next := slideTowardsHome(b, from)
	return Advice{
		Step:     Step{Kind: Shortcut},
		Reason:   lookAheadReason(b, m),
		Tile:     next.tile,
		Target:   next.target,
		Move:     m,
		Mover:    next.tile,
		Route:    next.route,
		TileMove: m,
		Moves:    []game.Move{m},
		task:     task{Step: Step{Kind: Shortcut}},
	}
}

func lookAheadReason(b game.Board, m game.Move) Reason {
	if !gains(b, m) {
		return StepAside
	}

	bestOtherRun := 0
	for _, other := range game.AllMoves() {
		if other != m {
			bestOtherRun = max(bestOtherRun, runOfGains(b, other))
		}
	}

	switch {
	case bestOtherRun == 0:
		return OnlyGain
	case runOfGains(b, m) > bestOtherRun:
		return LongerRun
	}
	return Nearer
}

// runOfGains is the most slides in a row, m first, that each take a tile nearer to its home.
func runOfGains(b game.Board, m game.Move) int {
	if !gains(b, m) {
		return 0
	}

	longest := 0
	for _, next := range game.AllMoves() {
		longest = max(longest, runOfGains(b.After(m), next))
	}
	return 1 + longest
}
