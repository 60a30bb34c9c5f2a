package solver

import (
	"context"
	"fmt"
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/solver/internal/pattern"
)

// Verdict is the judgement of one move of a game.
type Verdict struct {
	Left   int       // the fewest moves that solve the board before this move
	Wasted bool      // the move led away from the shortest way
	Better game.Move // starts a shortest solution; the move itself unless Wasted
}

// Review judges each move of a game, finished or not, on a size that
// [CanProve] accepts. It searches on the caller's goroutine and calls found for
// each move as its verdict is known, in no promised order.
//
// It returns ctx.Err() if it is stopped, and an error before any verdict if
// the size is too large, or a move is illegal or comes after the board is solved.
func Review(ctx context.Context, start game.Board, moves []game.Move, found func(index int, v Verdict)) error {
	if !CanProve(start.Size()) {
		return fmt.Errorf("cannot review a %v game: the limit is %d cells", start.Size(), pattern.MaxCells)
	}

	boards, err := boardsOf(start, moves)
	if err != nil || len(moves) == 0 {
		return err
	}
	db, err := databases.Load(ctx, start, 1)
	if err != nil {
		return err
	}

	// Work backwards from the last board, since each shortest solution helps to find the one before it.
	last := boards[len(moves)]
	ending := Solve(ctx, last, Options{Workers: 1})
	if !ending.Optimal {
		return ctx.Err()
	}

	r := reviewer{
		searcher: db.NewSearcher(1),
		shortest: map[game.Board][]game.Move{last: ending.Moves},
	}
	for i, played := range slices.Backward(moves) {
		if err := ctx.Err(); err != nil {
			return err
		}

		after := r.shortest[boards[i+1]]
		before, err := r.shortestBefore(ctx, boards[i], played, after)
		if err != nil {
			return err
		}
		r.shortest[boards[i]] = before

		cameNearer := len(after) < len(before)
		if cameNearer {
			found(i, Verdict{Left: len(before), Better: played})
		} else {
			found(i, Verdict{Left: len(before), Wasted: true, Better: before[0]})
		}
	}
	return nil
}

// boardsOf lists the board before each move, and then the one after the last.
func boardsOf(start game.Board, moves []game.Move) ([]game.Board, error) {
	boards := []game.Board{start}
	for i, m := range moves {
		if boards[i].IsSolved() {
			return nil, fmt.Errorf("move %d comes after the board is solved", i+1)
		}
		if m > game.Right {
			return nil, fmt.Errorf("move %d is not one of the four moves", i+1)
		}
		next, ok := boards[i].Slide(m)
		if !ok {
			return nil, fmt.Errorf("move %d (%v) cannot be made on %v", i+1, m, boards[i])
		}
		boards = append(boards, next)
	}
	return boards, nil
}

type reviewer struct {
	searcher *pattern.Searcher
	shortest map[game.Board][]game.Move // a shortest solution of each board judged so far
}

// shortestBefore finds a shortest solution of b, given one of the board after the
// move played. The two differ in length by exactly one, so a single round of
// search decides which way.
func (r *reviewer) shortestBefore(
	ctx context.Context, b game.Board, played game.Move, after []game.Move,
) ([]game.Move, error) {
	if known, ok := r.shortest[b]; ok {
		return known, nil
	}
	if len(after) > 0 && after[0] == played.Opposite() {
		return after[1:], nil
	}

	shorter, found, err := r.searcher.Search(ctx, b, len(after)-1)
	if found || err != nil {
		return shorter, err
	}
	return append([]game.Move{played}, after...), nil
}
