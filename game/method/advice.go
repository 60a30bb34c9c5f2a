package method

import (
	"slices"

	"slidepuzzle/game"
)

// Reason is why a move is advised.
type Reason int

// The reasons of the method.
const (
	GoRound      Reason = iota // the gap must get in front of the tile that is going home
	Nearer                     // the move takes Tile nearer to its home
	GoInTogether               // a pair goes in together, so its first tile waits in the corner
	SecondIsAway               // the second tile is too far away to be trapped, so the first can be parked
	KeepParked                 // the first tile stays in the corner while the second comes
	BothParked                 // the pair is ready to go in
	Follow                     // the first tile is home, and the second can follow it in
	Swapped                    // each tile of the pair is in the other's home
	TooClose                   // the second tile is trapped if it stays while the first is parked
	OnlyRound                  // the last three tiles can only go round their square
	GapIsHome                  // the gap is in Tile's home

	// The reasons that only [LookAhead] gives.

	OnlyGain  // no other slide takes a tile nearer to its home
	LongerRun // another slide does too, but fewer such slides can follow that one
	StepAside // Tile goes further from its home, to let others by
)

// Advice is what to do on one board, and why.
type Advice struct {
	Step   Step
	Part   Part // the row or column that is being filled
	Reason Reason

	Tile    int // the tile that is being steered
	Partner int // the other tile of its pair, or 0
	Target  int // the cell that Tile is going to

	Move  game.Move // the next move
	Mover int       // the tile that Move slides
	// Route is the gap's cells, from where it is to the cell from which Tile next slides.
	Route    []int
	TileMove game.Move   // Tile's next slide, which ends Route
	Moves    []game.Move // the rest of the step, Move first

	Finished []int     // the cells that are done with, which the step leaves alone
	Inward   game.Move // for a pair, the way from its line to the rest of the board

	task task
}

// Done reports whether a later board of the same game shows what this advice set
// out to do, by whatever moves. That is the end of its step, except that advice
// for a stuck pair is done only when both tiles are home.
func (a Advice) Done(b game.Board) bool {
	t := a.task
	if t.Kind == SendAway {
		t.Kind = TurnIn
	}
	return t.isDone(b)
}

func (t *task) advise(b game.Board) Advice {
	next := t.nextLeg(b)
	routeMoves := next.moves(b)
	return Advice{
		Step:     t.Step,
		Part:     t.line.Part,
		Reason:   t.reason(b, next),
		Tile:     next.tile,
		Partner:  t.partnerOf(next.tile),
		Target:   next.target,
		Move:     routeMoves[0],
		Mover:    b.Tile(next.route[1]),
		Route:    next.route,
		TileMove: routeMoves[len(routeMoves)-1],
		Moves:    t.moves(b),
		Finished: t.keep.list(),
		Inward:   t.line.inward,
		task:     *t,
	}
}

func (t *task) reason(b game.Board, next leg) Reason {
	switch t.Kind {
	case Place:
		if next.goesRound() {
			return GoRound
		}
		return Nearer
	case TurnLast:
		return OnlyRound
	case FillGap:
		return GapIsHome
	case ParkSecond:
		return KeepParked
	}

	p := t.pair(b)
	secondStaysAway := p.secondIsAway() && !slices.Contains(next.route, p.cells[farHome])
	switch {
	case t.Kind == SendAway && p.isSwapped():
		return Swapped
	case t.Kind == SendAway:
		return TooClose
	case t.Kind == TurnIn && p.isHalfIn():
		return Follow
	case t.Kind == TurnIn:
		return BothParked
	case t.followsSendAway && secondStaysAway:
		return SecondIsAway
	}
	return GoInTogether
}
