package grid

import (
	"context"

	"slidepuzzle/game"
	"slidepuzzle/game/solver/internal/pool"
)

// Prover runs IDA* without tables. It settles boards of any size that are not
// far from solved, and raises the lower bound of the others.
type Prover struct {
	grid     *Grid
	tiles    []uint8
	gap      uint8
	estimate int // the lower bound of the starting board
	atLeast  int

	path   []game.Move
	budget int // how many more boards this search may visit
}

// NewProver prepares to search from b.
func NewProver(b game.Board) *Prover {
	p := &Prover{
		grid:  New(b),
		tiles: Tiles(b),
		gap:   uint8(b.GapCell()),
	}
	p.estimate = b.Distance() + MovesPerConflict*p.grid.Conflicts(p.tiles)
	p.atLeast = p.estimate
	return p
}

// AtLeast is the length below which there is proven to be no solution.
func (p *Prover) AtLeast() int { return p.atLeast }

// Search looks for a shortest solution of fewer than limit moves, and gives up
// after visiting budget boards. The next call starts from the bound reached.
func (p *Prover) Search(ctx context.Context, limit, budget int) ([]game.Move, bool) {
	p.budget = budget
	for p.atLeast < limit {
		p.path = make([]game.Move, p.atLeast)
		if p.descend(ctx, p.gap, NoMove, p.estimate, p.atLeast) {
			return p.path, true
		}
		if p.budget <= 0 {
			break
		}
		p.atLeast += LengthStep
	}
	return nil, false
}

// descend searches depth first for a solution of exactly left moves, and writes it to the end of p.path.
func (p *Prover) descend(ctx context.Context, gap uint8, last game.Move, estimate, left int) bool {
	if left == 0 {
		return true
	}

	const pollEvery = 1 << 14
	p.budget--
	if p.budget%pollEvery == 0 && pool.Stopped(ctx) {
		p.budget = 0
	}

	for _, e := range p.grid.Exits[gap] {
		if e.Move == last.Opposite() || p.budget <= 0 {
			continue
		}

		distance, conflicts := p.grid.Change(p.tiles, gap, e)
		next := estimate + distance + MovesPerConflict*conflicts
		if next >= left {
			continue
		}

		p.tiles[gap], p.tiles[e.From] = p.tiles[e.From], p.tiles[gap]
		solved := p.descend(ctx, e.From, e.Move, next, left-1)
		p.tiles[gap], p.tiles[e.From] = p.tiles[e.From], p.tiles[gap]
		if solved {
			p.path[len(p.path)-left] = e.Move
			return true
		}
	}
	return false
}
