package beam

import (
	"math/bits"
	"slices"

	"slidepuzzle/game"
)

// trail remembers how each node of each layer was reached, in half a byte a
// node where a parent's index would take four. For every node it records the
// set of moves whose children were kept. Children are kept in the order of
// their parents and moves, so the nth bit set in a layer is its nth child.
type trail struct {
	kept   []uint8
	starts []int // where each layer begins in kept
}

const (
	movesPerNode = 4
	bitsPerByte  = 8
)

func layerBytes(parents int) int { return (parents*movesPerNode + bitsPerByte - 1) / bitsPerByte }

func (t *trail) reset(width, depth int) {
	t.kept = withRoom(t.kept, depth*layerBytes(width))
	t.starts = t.starts[:0]
}

// add records the layer that was chosen from the children of so many parents.
func (t *trail) add(parents int, children []node) {
	start := len(t.kept)
	t.starts = append(t.starts, start)
	t.kept = append(t.kept, make([]uint8, layerBytes(parents))...)

	kept := t.kept[start:]
	for i := range children {
		bit := uint(children[i].parent)*movesPerNode + uint(children[i].last)
		kept[bit/bitsPerByte] |= 1 << (bit % bitsPerByte)
	}
}

// movesTo returns the moves that lead to a node of the layer at some depth.
func (t *trail) movesTo(depth, index int) []game.Move {
	moves := make([]game.Move, depth)
	for i, start := range slices.Backward(t.starts[:depth]) {
		bit := nthSetBit(t.kept[start:], index)
		moves[i] = game.Move(bit % movesPerNode)
		index = bit / movesPerNode
	}
	return moves
}

// nthSetBit returns the position of the nth bit that is set, counting from 0.
func nthSetBit(set []uint8, n int) int {
	at := 0
	for n >= bits.OnesCount8(set[at]) {
		n -= bits.OnesCount8(set[at])
		at++
	}

	rest := set[at]
	for range n {
		rest &= rest - 1 // clears the lowest bit
	}
	return at*bitsPerByte + bits.TrailingZeros8(rest)
}
