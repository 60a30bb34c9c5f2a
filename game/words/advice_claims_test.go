package words

import (
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

// scene is what a sentence is held to: a board, and the boards that its advice leads to.
type scene struct {
	method.Advice
	goal                                     method.Goal
	now, next, beforeLast, routeEnd, stepEnd game.Board
}

// said holds what a sentence names: numbers in the order of their first mention, a side, a way and a turn.
type said struct {
	a, b      int
	side, way game.Move
	clockwise bool
}

// claims has a predicate for each English sentence. A and B stand for numbers.
var claims = map[string]func(s scene, w said) bool{
	"Row A":                func(s scene, w said) bool { return (s.Tile-1)/s.now.Size().Cols == w.a-1 },
	"Column A":             func(s scene, w said) bool { return (s.Tile-1)%s.now.Size().Cols == w.a-1 },
	"The last three tiles": func(s scene, _ said) bool { return isLastSquare(s.now) },
	"Nearly solved":        func(s scene, _ said) bool { return s.stepEnd.IsSolved() && len(s.Moves) == astray(s.now) },

	"Bring A to its place": func(s scene, w said) bool {
		return s.lights(w.a, w.a-1) && !inPlaceOf(s.now, w.a, w.a) && s.endsWith(inPlaceOf(s.stepEnd, w.a, w.a))
	},
	"Park A in B's place": func(s scene, w said) bool {
		return s.lights(w.a, w.b-1) && !inPlaceOf(s.now, w.a, w.b) && s.endsWith(inPlaceOf(s.stepEnd, w.a, w.b))
	},
	"Park A SIDE B": func(s scene, w said) bool {
		return s.lights(w.a, at(s.stepEnd, w.a)) && !isBeside(s.now, w.a, w.side, w.b) && isBeside(s.stepEnd, w.a, w.side, w.b) ||
			s.goal.Reached(s.stepEnd)
	},
	"Turn A and B in":  bringsBothHome,
	"Untangle A and B": bringsBothHome,
	"Turn them round":  func(s scene, _ said) bool { return isLastSquare(s.now) && s.goal.Reached(s.stepEnd) },
	"Fill the gap":     func(s scene, _ said) bool { return s.lights(s.Mover, s.now.GapCell()) },

	"Take the gap round until it is SIDE A": goesRound,
	"Then A can slide WAY, towards its place": func(s scene, w said) bool {
		return slides(s.beforeLast, s.routeEnd, w) && s.routeEnd.Distance() < s.beforeLast.Distance()
	},
	"The gap is SIDE A": func(s scene, w said) bool { return isBeside(s.now, game.Gap, w.side, w.a) },
	"Slide A WAY, towards its place": func(s scene, w said) bool {
		return w.a == s.Tile && slides(s.now, s.next, w) && s.next.Distance() < s.now.Distance()
	},
	"Take the gap round until it is SIDE A, so that A can slide WAY": func(s scene, w said) bool {
		return goesRound(s, w) && slides(s.beforeLast, s.routeEnd, w)
	},
	"The gap is SIDE A, so slide A WAY": func(s scene, w said) bool {
		return w.a == s.Tile && isBeside(s.now, game.Gap, w.side, w.a) && slides(s.now, s.next, w)
	},
	"The last three tiles can only go round their square": func(s scene, _ said) bool { return isLastSquare(s.now) },
	"The gap is in A's place":                             func(s scene, w said) bool { return inPlaceOf(s.now, game.Gap, w.a) },
	"Slide A WAY, and it is home":                         slidesHome,
	"Slide A WAY":                                         func(s scene, w said) bool { return slides(s.now, s.next, w) },

	"A and B go in as a pair, so A must first wait in B's place": func(s scene, w said) bool {
		return s.now.Size().Steps(w.a-1, w.b-1) == 1 && !areHome(s.now, w) && !inPlaceOf(s.now, w.a, w.b)
	},
	"Leave A parked in B's place": func(s scene, w said) bool {
		return inPlaceOf(s.now, w.a, w.b) && !slices.Contains(s.Route, w.b-1)
	},
	"Both are parked: A goes in first, and B follows": func(s scene, w said) bool {
		return inPlaceOf(s.now, w.a, w.b) && isBeside(s.now, w.b, s.Inward, w.a) &&
			inPlaceOf(s.routeEnd, w.a, w.a) && s.endsWith(len(s.Moves) == len(s.Route) && areHome(s.stepEnd, w))
	},
	"A is home, and the gap is in B's place": func(s scene, w said) bool {
		return inPlaceOf(s.now, w.a, w.a) && inPlaceOf(s.now, game.Gap, w.b)
	},
	"Slide A WAY to finish the pair": func(s scene, w said) bool {
		return slidesHome(s, w) && inPlaceOf(s.next, s.Partner, s.Partner)
	},
	"The gap is shut in behind A": func(s scene, w said) bool {
		for _, m := range game.AllMoves() {
			cell, ok := s.now.Source(m)
			if ok && !slices.Contains(s.Finished, cell) && s.now.Tile(cell) != s.Tile && s.now.Tile(cell) != w.a {
				return false
			}
		}
		return true
	},
	"Slide A WAY to let it out, and four laps will then bring both home": func(s scene, w said) bool {
		return slides(s.now, s.next, w) && bringsBothHome(s, said{a: s.Tile, b: w.a})
	},
	"A and B are stuck in each other's places": func(s scene, w said) bool {
		return inPlaceOf(s.now, w.a, w.b) && inPlaceOf(s.now, w.b, w.a)
	},
	"Take the gap SIDE A, where four laps start that bring both home": func(s scene, w said) bool {
		next, _ := method.NewCoach(s.goal).Advise(s.routeEnd)
		return isBeside(s.routeEnd, game.Gap, w.side, w.a) && s.endsWith(next.Reason == method.Lap1) &&
			bringsBothHome(s, said{a: w.a, b: s.Partner})
	},
	"Lap A of B: take the gap TURN round the block of six cells that holds their places": func(s scene, w said) bool {
		return s.circles(s.Inward, 0, 2, w.clockwise)
	},
	"Lap A of B: take the gap TURN round the square that holds their places": func(s scene, w said) bool {
		return s.circles(s.Inward, 0, 1, w.clockwise)
	},
	"Lap A of A: take the gap TURN round the square that holds their places": func(s scene, w said) bool {
		return s.circles(s.Inward, 0, 1, w.clockwise) && len(s.Moves) < len(s.Route)
	},
	"Lap A of B: take the gap TURN round the square just SIDE their places": func(s scene, w said) bool {
		return s.circles(w.side, 1, 2, w.clockwise)
	},
	"This parts A from B": func(s scene, w said) bool {
		return s.now.Size().Steps(at(s.routeEnd, w.a), at(s.routeEnd, w.b)) > 1
	},
	"This puts A in B's place": func(s scene, w said) bool { return inPlaceOf(s.routeEnd, w.a, w.b) },
	"This brings A SIDE B":     func(s scene, w said) bool { return isBeside(s.routeEnd, w.a, w.side, w.b) },
	"This brings A and B home": func(s scene, w said) bool { return areHome(s.routeEnd, w) },
}

// lights reports whether the drawing marks the tile and the cell that the words name.
func (s scene) lights(tile, target int) bool { return s.Tile == tile && s.Target == target }

// endsWith excuses a step that a goal of a few tiles cuts short by being reached.
func (s scene) endsWith(promised bool) bool {
	return promised || !s.goal.IsWhole() && s.goal.Reached(s.stepEnd)
}

// circles reports whether the route goes one way round the cells that lie
// from near to far steps to one side of the pair's places.
func (s scene) circles(side game.Move, near, far int, clockwise bool) bool {
	size := s.now.Size()
	cols, rows := side.Offset()
	var block []int
	var sumCols, sumRows int
	for depth := near; depth <= far; depth++ {
		for _, tile := range []int{s.Tile, s.Partner} {
			cell := tile - 1 + depth*(cols+rows*size.Cols)
			col, row := size.ColRow(cell)
			block, sumCols, sumRows = append(block, cell), sumCols+col, sumRows+row
		}
	}
	for i, to := range s.Route[1:] {
		col, row := size.ColRow(s.Route[i])
		toCol, toRow := size.ColRow(to)
		// The cross product of the way out from the block's centre and the way that the gap goes.
		turn := (col*len(block)-sumCols)*(toRow-row) - (row*len(block)-sumRows)*(toCol-col)
		if !slices.Contains(block, to) || turn == 0 || turn > 0 != clockwise {
			return false
		}
	}
	return true
}

func goesRound(s scene, w said) bool {
	return w.a == s.Tile && !isBeside(s.now, game.Gap, w.side, w.a) &&
		isBeside(s.beforeLast, game.Gap, w.side, w.a) && at(s.beforeLast, w.a) == at(s.now, w.a)
}

func bringsBothHome(s scene, w said) bool {
	return !areHome(s.now, w) && s.endsWith(areHome(s.stepEnd, w))
}

func slidesHome(s scene, w said) bool { return slides(s.now, s.next, w) && inPlaceOf(s.next, w.a, w.a) }

func slides(before, after game.Board, w said) bool {
	slid, ok := before.Slide(w.way)
	return ok && slid == after && at(after, w.a) == before.GapCell()
}

func at(b game.Board, tile int) int {
	cell, _ := b.CellOf(tile)
	return cell
}

func inPlaceOf(b game.Board, tile, owner int) bool { return b.Tile(owner-1) == tile }

func areHome(b game.Board, w said) bool { return inPlaceOf(b, w.a, w.a) && inPlaceOf(b, w.b, w.b) }

func isBeside(b game.Board, tile int, side game.Move, other int) bool {
	col, row := b.Size().ColRow(at(b, other))
	cols, rows := side.Offset()
	cell, ok := b.Size().Cell(col+cols, row+rows)
	return ok && b.Tile(cell) == tile
}

// astray counts the tiles that are not home.
func astray(b game.Board) (tiles int) {
	for cell := range b.Size().Cells() {
		if cell != b.GapCell() && b.Home(cell) != cell {
			tiles++
		}
	}
	return tiles
}

// isLastSquare reports whether all that is not home lies within two rows and two columns.
func isLastSquare(b game.Board) bool {
	var cols, rows []int
	for cell := range b.Size().Cells() {
		if b.Home(cell) != cell {
			col, row := b.Size().ColRow(cell)
			cols, rows = append(cols, col), append(rows, row)
		}
	}
	return slices.Max(cols)-slices.Min(cols) < 2 && slices.Max(rows)-slices.Min(rows) < 2
}
