package method

import (
	"slices"

	"slidepuzzle/game"
)

// Stage is the stretch of a game in which one part of the board was finished.
type Stage struct {
	Part Part
	// End is the number of moves made by the end of the stage, which is moves[End-Moves:End].
	End    int
	Moves  int // the player's
	Method int // the method's, from the board on which the player began the stage
}

// Lost is the number of moves that the player took beyond the method's. It is
// negative for a player who did better.
func (s Stage) Lost() int { return s.Moves - s.Method }

// Compare splits a game into stages, and sets the player's moves in each beside
// the method's. A player who filled the lines of a whole board in another order
// is followed in that order. Only finished stages are listed, and a move that
// cannot be made ends the game.
func Compare(start game.Board, goal Goal, moves []game.Move) []Stage {
	return comparison{goal: goal, boards: replay(start, moves), lenient: true}.run()
}

// Divide is Compare for a player with a method of their own: each stage is the
// line that they finished first, whatever ours would have begun with.
func Divide(start game.Board, moves []game.Move) []Stage {
	return comparison{boards: replay(start, moves)}.run()
}

func (c comparison) run() []Stage {
	start, goal := c.boards[0], c.goal
	if !goal.IsWhole() {
		for _, l := range plan(start, goal) {
			if !c.addStage([]line{l}) {
				break
			}
		}
		return c.stages
	}
	for open := wholeBoard(start.Size()); c.addStage(open.nextLines(start)); {
		last := c.lines[len(c.lines)-1]
		if last.Shape == LastSquare {
			break
		}
		open = last.rest
	}
	return c.stages
}

// comparison is a game that is being split into stages.
type comparison struct {
	goal    Goal
	lenient bool         // see addStage
	boards  []game.Board // from the end of the last stage on
	made    int          // the moves before boards[0]
	stages  []Stage
	lines   []line // one a stage
}

// addStage adds the stage of the line that the player finished first, and
// reports false if there is none. If it is lenient, whoever kept up with the
// method on its own choice gets that line, even if another fell into place on the way.
func (c *comparison) addStage(choices []line) bool {
	var best Stage
	var bestLines []line
	for i, l := range choices {
		lines := append(slices.Clip(c.lines), l)
		played := c.movesToFinish(lines, c.boards)
		if played < 0 || bestLines != nil && played >= best.Moves {
			continue
		}
		taught := c.movesToFinish(lines, replay(c.boards[0], fill(c.boards[0], c.goal, lines)))
		best, bestLines = Stage{l.Part, c.made + played, played, taught}, lines
		if c.lenient && i == 0 && best.Lost() <= 0 {
			break
		}
	}
	if bestLines == nil {
		return false
	}
	c.stages, c.lines = append(c.stages, best), bestLines
	c.boards, c.made = c.boards[best.Moves:], best.End
	return true
}

// movesToFinish finds the first board on which the lines are finished, or gives -1.
func (c *comparison) movesToFinish(lines []line, boards []game.Board) int {
	var cells cellSet
	for _, l := range lines {
		cells = cells.with(l.cells...)
	}
	return slices.IndexFunc(boards, func(b game.Board) bool { return cells.areHome(b) || c.goal.Reached(b) })
}

// replay lists a board, and the board after each move up to the first that cannot be made.
func replay(b game.Board, moves []game.Move) []game.Board {
	boards := append(make([]game.Board, 0, len(moves)+1), b)
	for _, m := range moves {
		var ok bool
		if b, ok = b.Slide(m); !ok {
			break
		}
		boards = append(boards, b)
	}
	return boards
}
