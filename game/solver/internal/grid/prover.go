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
	estimate int
	atLeast  int

	path   []game.Move
	budget int
}

// NewProver prepares to search from b.
func NewProver(b game.Board) *Prover {
	g, tiles := New(b), Tiles(b)
	estimate := b.Distance() + 2*g.Conflicts(tiles)
	return &Prover{grid: g, tiles: tiles, gap: uint8(b.GapCell()), estimate: estimate, atLeast: estimate}
}

// AtLeast is the length below which there is proven to be no solution.
func (p *Prover) AtLeast() int { return p.atLeast }

// Search looks for a shortest solution of fewer than limit moves, and gives up
// after visiting budget boards. The next call starts from the bound reached.
func (p *Prover) Search(ctx context.Context, limit, budget int) ([]game.Move, bool) {
	// All the solutions of a board have one parity, so lengths go up in twos.
	for p.budget = budget; p.atLeast < limit; p.atLeast += 2 {
		p.path = make([]game.Move, p.atLeast)
		if p.descend(ctx, p.gap, NoMove, p.estimate, p.atLeast) {
			return p.path, true
		}
		if p.budget <= 0 {
			break
		}
	}
	return nil, false
}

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
		next := estimate + distance + 2*conflicts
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
