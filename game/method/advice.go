package method

import "slidepuzzle/game"

// Reason is why the gap takes its route.
type Reason int

// The reasons from ShutIn on belong to [Untangle].
const (
	GoRound Reason = iota // to get in front of Tile without moving it
	Push                  // the gap is in front of Tile, which can slide towards Target
	Follow                // Partner is home, and Tile can follow it in
	ShutIn                // the only way out puts Partner in Tile's home
	Swapped               // Tile and Partner are in each other's homes; to where the laps start
	Lap1                  // round six cells, to take Tile away from Partner
	Lap2                  // round the four in the corner, to put Partner in Tile's home
	Lap3                  // round the other four, to bring Tile beside Partner
	Lap4                  // round the four in the corner, to turn both in
)

// Advice is what to do on one board, and why.
type Advice struct {
	Step   Step
	Part   Part // the row or column that is being filled
	Reason Reason

	Tile    int // the tile that is being placed
	Partner int // the other tile of its pair, or 0
	Target  int // the cell that Tile is going to

	Move  game.Move // the next move
	Mover int       // the tile that Move slides
	// Route is the gap's cells, from where it is to the cell from which Tile
	// next slides. In an Untangle step it is the way to the laps, or the rest of one lap.
	Route []int
	Last  game.Move   // the move that ends Route
	Moves []game.Move // the rest of the step, Move first

	Finished  []int     // the cells that are done with, which the step leaves alone
	Inward    game.Move // for a pair, the way from its line to the rest of the board
	Clockwise bool      // for a lap, the way that the gap goes round

	task task
}

// Done reports whether the advice's step is done on a later board of the same
// game, by its moves or by any others.
func (a Advice) Done(b game.Board) bool { return a.task.isDone(b) }

func (t *task) advise(b game.Board) Advice {
	next := t.nextLeg(b)
	a := Advice{
		Step: t.Step, Part: t.line.Part, Reason: next.reason,
		Tile: next.tile, Target: next.target, Mover: b.Tile(next.route[1]), Route: next.route,
		Inward: t.line.inward, Clockwise: isClockwise(next.reason, t.line.inward), task: *t,
	}
	switch a.Tile {
	case t.First:
		a.Partner = t.Second
	case t.Second:
		a.Partner = t.First
	}
	a.Moves, _ = t.run(b)
	a.Move = a.Moves[0]
	for _, cell := range a.Route[1:] {
		a.Last, _ = b.Push(cell)
		b, _ = b.Slide(a.Last)
	}
	for cell, isFinished := range t.keep {
		if isFinished {
			a.Finished = append(a.Finished, cell)
		}
	}
	return a
}
