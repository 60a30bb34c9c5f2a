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
	Moves  int // how many moves the player took
	Method int // how many the method takes, from the board on which the player began the stage
}

// Lost is the number of moves that the player took beyond the method's. It is
// negative for a player who did better.
func (s Stage) Lost() int { return s.Moves - s.Method }

// Compare splits a game into stages, and sets the player's moves in each beside
// the method's. A player who filled the lines of a whole board in another order
// is followed in that order. Only finished stages are listed, and a move that
// cannot be made ends the game.
func Compare(start game.Board, goal Goal, moves []game.Move) []Stage {
	c := comparison{goal: goal, boards: replay(start, moves), prefersMethod: true}
	if goal.IsWhole() {
		c.followPlayer(start)
	} else {
		c.followPlan(start)
	}
	return c.stages
}

// Divide is Compare for a player with a method of their own: each stage is the
// line that they finished first, whatever ours would have begun with.
func Divide(start game.Board, moves []game.Move) []Stage {
	c := comparison{boards: replay(start, moves)}
	c.followPlayer(start)
	return c.stages
}

// comparison is a game that is being split into stages.
type comparison struct {
	goal Goal
	// prefersMethod gives a player who kept up with the method its choice of
	// line, even if another line fell into place on the way.
	prefersMethod bool

	boards    []game.Board // from the end of the last stage on
	movesMade int          // before boards[0]
	stages    []Stage
	lines     []line // one for each stage
}

// followPlan adds the stages in the method's order.
func (c *comparison) followPlan(start game.Board) {
	for _, l := range plan(start, c.goal) {
		stage, isFinished := c.stageOf(l)
		if !isFinished {
			return
		}
		c.add(stage, l)
	}
}

// followPlayer adds the stages of a whole board in the order in which they were finished.
func (c *comparison) followPlayer(start game.Board) {
	open := wholeBoard(start.Size())
	for {
		stage, l, found := c.firstFinished(open.nextLines(start))
		if !found {
			return
		}

		c.add(stage, l)
		if l.Shape == LastSquare {
			return
		}
		open = l.rest
	}
}

// firstFinished picks the line that the player finished soonest. The method's own line is choices[0].
func (c *comparison) firstFinished(choices []line) (first Stage, firstLine line, found bool) {
	for i, l := range choices {
		stage, isFinished := c.stageOf(l)
		if !isFinished {
			continue
		}

		if c.prefersMethod && i == 0 && stage.Lost() <= 0 {
			return stage, l, true
		}
		if !found || stage.Moves < first.Moves {
			first = stage
			firstLine = l
			found = true
		}
	}
	return first, firstLine, found
}

// stageOf measures the stage in which a line is finished next. It reports false if the player never finished it.
func (c *comparison) stageOf(l line) (Stage, bool) {
	lines := append(slices.Clip(c.lines), l)
	played := c.movesToFinish(lines, c.boards)
	if played < 0 {
		return Stage{}, false
	}

	start := c.boards[0]
	taught := c.movesToFinish(lines, replay(start, fill(start, c.goal, lines)))
	return Stage{Part: l.Part, End: c.movesMade + played, Moves: played, Method: taught}, true
}

func (c *comparison) add(stage Stage, l line) {
	c.stages = append(c.stages, stage)
	c.lines = append(c.lines, l)
	c.boards = c.boards[stage.Moves:]
	c.movesMade = stage.End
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
	boards := make([]game.Board, 0, len(moves)+1)
	boards = append(boards, b)
	for _, m := range moves {
		next, canSlide := b.Slide(m)
		if !canSlide {
			break
		}
		b = next
		boards = append(boards, b)
	}
	return boards
}
