package coach

import (
	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

const (
	// A player is circling after slowness times the method's moves, and spareMoves more, without an advance.
	slowness   = 2
	spareMoves = 12
	// So is a player who meets one board this often. Twice is only a slip and its undo.
	circlingVisits = 4
)

// circleWatch tells a player who is circling from one who is only slow. A move
// advances if it finishes more tiles than ever before, or brings the goal's
// tiles nearer to their homes than ever before, as another method may.
type circleWatch struct {
	goal          method.Goal
	mostTiles     int
	leastDistance int
	furthestPart  method.Part // the line that was being filled at the most tiles

	movesAllowed int // before the next advance
	visits       map[game.Board]int
	mostVisits   int
}

func newCircleWatch(b game.Board, goal method.Goal, progress method.Progress) circleWatch {
	w := circleWatch{
		goal:          goal,
		mostTiles:     progress.FinishedTiles,
		leastDistance: distance(b, goal),
		furthestPart:  progress.Part,
	}
	w.restart(b)
	return w
}

func (w *circleWatch) isCircling() bool { return w.movesAllowed <= 0 || w.mostVisits >= circlingVisits }

// follow takes in the next board, and reports whether it is an advance.
func (w *circleWatch) follow(b game.Board, progress method.Progress) bool {
	nowDistance := distance(b, w.goal)
	if progress.FinishedTiles <= w.mostTiles && nowDistance >= w.leastDistance {
		w.movesAllowed--
		w.visits[b]++
		w.mostVisits = max(w.mostVisits, w.visits[b])
		return false
	}

	if progress.FinishedTiles > w.mostTiles {
		w.mostTiles = progress.FinishedTiles
		w.furthestPart = progress.Part
	}
	w.leastDistance = min(w.leastDistance, nowDistance)
	w.restart(b)
	return true
}

func (w *circleWatch) restart(b game.Board) {
	w.movesAllowed = slowness*w.methodsMovesToAdvance(b) + spareMoves
	w.visits = map[game.Board]int{b: 1}
	w.mostVisits = 1
}

// methodsMovesToAdvance counts the moves in which the method finishes one more tile than it has on b.
func (w *circleWatch) methodsMovesToAdvance(b game.Board) int {
	adviser := method.NewAdviser(w.goal)
	tilesAtStart := method.ProgressOf(b, w.goal).FinishedTiles

	moves := 0
	for !w.goal.Reached(b) && method.ProgressOf(b, w.goal).FinishedTiles <= tilesAtStart {
		advice, _ := adviser.Advise(b)
		moves += len(advice.Moves)
		b = b.After(advice.Moves...)
	}
	return moves
}

// distance is the sum of the steps that the goal's tiles are from their homes.
func distance(b game.Board, goal method.Goal) int {
	sum := 0
	for cell := range b.Size().Cells() {
		if goal.Has(b.Tile(cell)) {
			sum += b.Size().Steps(cell, b.Home(cell))
		}
	}
	return sum
}
