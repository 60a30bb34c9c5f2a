package words

import (
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

// scene is what a sentence is held to: a board, and the boards that its advice leads to.
type scene struct {
	method.Advice
	goal method.Goal

	now        game.Board
	next       game.Board // after one move
	gapInFront game.Board // just before the advice's tile slides
	routeEnd   game.Board // just after it has
	stepEnd    game.Board
}

// said holds what a sentence names: numbers in the order of their first mention, a side and a way.
type said struct {
	a, b      int
	side, way game.Move
}

type claim func(s scene, w said) bool

// claims has a predicate for each English sentence of a hint. A and B stand for numbers.
var claims = map[string]claim{
	"Row A": func(s scene, w said) bool {
		_, row := s.now.Size().ColRow(s.Tile - 1)
		return row+1 == w.a
	},
	"Column A": func(s scene, w said) bool {
		col, _ := s.now.Size().ColRow(s.Tile - 1)
		return col+1 == w.a
	},
	"The last three tiles": func(s scene, _ said) bool {
		return isLastSquare(s.now)
	},
	"Nearly solved": func(s scene, _ said) bool {
		return s.stepEnd.IsSolved() && len(s.Moves) == len(tilesAstray(s.now))
	},

	"Slide A WAY": func(s scene, w said) bool {
		return slides(s.now, s.next, w)
	},

	"Bring A to its place": func(s scene, w said) bool {
		return s.marks(w.a, w.a-1) && !isHome(s.now, w.a) && s.endsWith(isHome(s.stepEnd, w.a))
	},
	"Park A in B's place": func(s scene, w said) bool {
		// The step ends early if it finds B about to be trapped, or if both fall into their places.
		endsEarly := wouldTrap(s.stepEnd, w.a, w.b, s.Inward) || isHome(s.stepEnd, w.a, w.b)
		isParked := inPlaceOf(s.stepEnd, w.a, w.b) || endsEarly
		return s.marks(w.a, w.b-1) && !inPlaceOf(s.now, w.a, w.b) && s.endsWith(isParked)
	},
	"Park A SIDE B": func(s scene, w said) bool {
		isParked := s.marks(w.a, at(s.stepEnd, w.a)) && isBeside(s.stepEnd, w.a, w.side, w.b)
		return !isBeside(s.now, w.a, w.side, w.b) && s.endsWith(isParked)
	},
	"Turn A and B in": func(s scene, w said) bool {
		return !isHome(s.now, w.a, w.b) && s.endsWith(isHome(s.stepEnd, w.a, w.b))
	},
	"Send A far away": func(s scene, w said) bool {
		return s.marks(w.a, s.Target) && s.endsWith(at(s.stepEnd, w.a) == s.Target && s.isFarAway(s.stepEnd, w.a))
	},
	"Turn them round": func(s scene, _ said) bool {
		return isLastSquare(s.now) && s.goal.Reached(s.stepEnd)
	},
	"Fill the gap": func(s scene, _ said) bool {
		return s.marks(s.Mover, s.now.GapCell())
	},
	"Look ahead": func(s scene, _ said) bool {
		return s.Step.Kind == method.Shortcut
	},

	"Take the gap round until it is SIDE A, so that A can slide WAY": func(s scene, w said) bool {
		goesRound := !isBeside(s.now, game.Gap, w.side, w.a) && isBeside(s.gapInFront, game.Gap, w.side, w.a)
		return w.a == s.Tile && goesRound && slides(s.gapInFront, s.routeEnd, w)
	},
	"That takes A one step nearer to its place": func(s scene, w said) bool {
		return w.a == s.Mover && s.next.Distance() < s.now.Distance()
	},
	"The last three tiles can only go round their square": func(s scene, _ said) bool {
		return isLastSquare(s.now)
	},
	"The gap is in A's place": func(s scene, w said) bool {
		return inPlaceOf(s.now, game.Gap, w.a) && isHome(s.next, w.a)
	},
	"Only A can get nearer to its place now": func(s scene, w said) bool {
		return slices.Equal(tilesThatGain(s.now), []int{w.a})
	},
	"Another tile could get nearer to its place too": func(s scene, _ said) bool {
		return len(tilesThatGain(s.now)) > 1
	},
	"But after A, more such slides can follow": func(s scene, w said) bool {
		for _, tile := range tilesThatGain(s.now) {
			if tile != w.a && mostGains(slideTile(s.now, tile)) >= mostGains(s.next) {
				return false
			}
		}
		return w.a == s.Mover
	},
	"A steps away from its place, to let other tiles by": func(s scene, w said) bool {
		return w.a == s.Mover && s.next.Distance() > s.now.Distance()
	},

	"A and B go in as a pair, so A must first wait in B's place": func(s scene, w said) bool {
		return s.now.Size().Steps(w.a-1, w.b-1) == 1 && !isHome(s.now, w.a, w.b) && !inPlaceOf(s.now, w.a, w.b)
	},
	"A is too far away to be trapped now": func(s scene, w said) bool {
		return s.isFarAway(s.now, w.a)
	},
	"Leave it there": func(s scene, _ said) bool {
		return at(s.routeEnd, s.Partner) == at(s.now, s.Partner)
	},
	"Leave A parked in B's place": func(s scene, w said) bool {
		return inPlaceOf(s.now, w.a, w.b) && !slices.Contains(s.Route, w.b-1)
	},
	"Both are parked: A goes in first, and B follows": func(s scene, w said) bool {
		areParked := inPlaceOf(s.now, w.a, w.b) && isBeside(s.now, w.b, s.Inward, w.a)
		follows := len(s.Moves) == len(s.Route) && isHome(s.stepEnd, w.a, w.b)
		return areParked && isHome(s.routeEnd, w.a) && s.endsWith(follows)
	},
	"A is home, and the gap is in B's place": func(s scene, w said) bool {
		return isHome(s.now, w.a) && inPlaceOf(s.now, game.Gap, w.b)
	},
	"A and B are stuck in each other's places": func(s scene, w said) bool {
		return inPlaceOf(s.now, w.a, w.b) && inPlaceOf(s.now, w.b, w.a)
	},
	"A is so close that parking B traps it": func(s scene, w said) bool {
		isTrapped := inPlaceOf(s.now, w.b, w.a) && isShutIn(s.now, w.b, w.a, s.Inward)
		return isTrapped || wouldTrap(s.now, w.b, w.a, s.Inward)
	},
	"Far away, A cannot slip back in": func(s scene, _ said) bool {
		return !s.isSentAwayAgain()
	},
}

// marks reports whether the drawing marks the tile and the cell that the words name.
func (s scene) marks(tile, target int) bool { return s.Tile == tile && s.Target == target }

// endsWith excuses a step that is cut short because the goal is reached.
func (s scene) endsWith(promised bool) bool { return promised || s.goal.Reached(s.stepEnd) }

// isFarAway reports whether the second tile of the pair is two lines from the first one's place.
func (s scene) isFarAway(b game.Board, second int) bool {
	cell, _ := b.Size().Neighbour(s.Step.First-1, s.Inward)
	cell, _ = b.Size().Neighbour(cell, s.Inward)
	return second == s.Step.Second && b.Tile(cell) == second
}

// isSentAwayAgain reports whether the pair gets stuck a second time on its way home.
func (s scene) isSentAwayAgain() bool {
	b := s.stepEnd
	adviser := method.NewAdviser(s.goal)
	for !s.Done(b) {
		advice, _ := adviser.Advise(b)
		if advice.Step.Kind == method.SendAway {
			return true
		}
		b = b.After(advice.Moves...)
	}
	return false
}

// wouldTrap reports whether the first tile is home with the second just behind it.
func wouldTrap(b game.Board, first, second int, inward game.Move) bool {
	return isHome(b, first) && isBeside(b, second, inward, first)
}

// isShutIn reports whether the gap is in the first tile's place with the second just behind it.
func isShutIn(b game.Board, first, second int, inward game.Move) bool {
	return inPlaceOf(b, game.Gap, first) && isBeside(b, second, inward, game.Gap)
}

func slides(before, after game.Board, w said) bool {
	return before.After(w.way) == after && at(after, w.a) == before.GapCell()
}

func slideTile(b game.Board, tile int) game.Board {
	m, _ := b.Push(at(b, tile))
	return b.After(m)
}

// tilesThatGain lists, in rising order, the tiles that one slide would take nearer to their places.
func tilesThatGain(b game.Board) []int {
	var tiles []int
	for _, m := range game.AllMoves() {
		after := b.After(m)
		if after.Distance() < b.Distance() {
			tiles = append(tiles, after.Tile(b.GapCell()))
		}
	}
	slices.Sort(tiles)
	return tiles
}

// mostGains is the longest run of slides that each take a tile nearer to its place.
func mostGains(b game.Board) int {
	most := 0
	for _, tile := range tilesThatGain(b) {
		most = max(most, 1+mostGains(slideTile(b, tile)))
	}
	return most
}

func at(b game.Board, tile int) int {
	cell, _ := b.CellOf(tile)
	return cell
}

func inPlaceOf(b game.Board, tile, owner int) bool { return b.Tile(owner-1) == tile }

func isHome(b game.Board, tiles ...int) bool {
	return !slices.ContainsFunc(tiles, func(tile int) bool { return !inPlaceOf(b, tile, tile) })
}

func isBeside(b game.Board, tile int, side game.Move, other int) bool {
	cell, isOnBoard := b.Size().Neighbour(at(b, other), side)
	return isOnBoard && b.Tile(cell) == tile
}

// tilesAstray lists the tiles that are not home, in rising order.
func tilesAstray(b game.Board) []int {
	all := method.Goal{}.Tiles(b)
	return slices.DeleteFunc(all, func(tile int) bool { return isHome(b, tile) })
}

// isLastSquare reports whether all that is not home lies within two rows and two columns.
func isLastSquare(b game.Board) bool {
	var cols, rows []int
	for cell := range b.Size().Cells() {
		if b.Home(cell) != cell {
			col, row := b.Size().ColRow(cell)
			cols = append(cols, col)
			rows = append(rows, row)
		}
	}
	return slices.Max(cols)-slices.Min(cols) < 2 && slices.Max(rows)-slices.Min(rows) < 2
}
