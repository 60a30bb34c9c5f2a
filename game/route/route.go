// Package route finds the slides that bring one tile home past the tiles that
// are finished. It searches breadth first, and follows only the gap and the
// tiles that matter, so it is quick on a board of any size.
package route

import (
	"slices"

	"slidepuzzle/game"
)

// maxDetour is how many steps a finished tile may go from its home to let the
// next one in. It covers the block of two by three cells at the end of a line,
// within which any two tiles can be put anywhere.
const maxDetour = 3

// Home returns slides that bring home the tile that belongs in a cell, and end
// with the tiles of the finished cells still home. It reports false if there are none.
//
// The finished cells are listed in the order in which they were filled. The last
// tile of a row or column cannot go in while its neighbour stands still, so the
// tile that was finished last may step aside and come back. No other one moves.
func Home(b game.Board, finished []int, cell int) ([]game.Move, bool) {
	moves, found := newSearch(b, finished, cell, noCell).run()
	if found || len(finished) == 0 {
		return moves, found
	}

	last := len(finished) - 1
	return newSearch(b, finished[:last], cell, finished[last]).run()
}

// noCell stands for the cell of a tile that is not being followed.
const noCell = game.MaxCells

// position is all that the search knows of a board: three cells.
type position struct {
	gap       uint8
	tile      uint8 // of the tile that is going home
	neighbour uint8 // of the finished tile that may step aside, or noCell
}

// after returns the position once the tile in a cell has slid into the gap.
func (p position) after(from uint8) position {
	if p.tile == from {
		p.tile = p.gap
	}
	if p.neighbour == from {
		p.neighbour = p.gap
	}
	p.gap = from
	return p
}

// visit is a position, and how the search reached it.
type visit struct {
	position
	move   game.Move
	parent int32 // the index of the visit before
}

// slide is a move, and the cell of the tile that makes it.
type slide struct {
	move game.Move
	from uint8
}

type search struct {
	size          game.Size
	slides        [][]slide // what is allowed with the gap in each cell
	tileHome      uint8
	neighbourHome uint8
	visits        []visit // in the order found, so it is also the queue
	// seen is indexed by the cells of the neighbour, the gap and the tile. Its tables are made as they are needed.
	seen [noCell + 1]*[game.MaxCells][game.MaxCells]bool
}

func newSearch(b game.Board, locked []int, tileHome, neighbourHome int) *search {
	s := &search{
		size:          b.Size(),
		slides:        allowedSlides(b.Size(), locked),
		tileHome:      uint8(tileHome),
		neighbourHome: uint8(neighbourHome),
	}

	tileCell, _ := b.CellOf(tileHome + 1)
	start := position{
		gap:       uint8(b.GapCell()),
		tile:      uint8(tileCell),
		neighbour: s.neighbourHome,
	}
	s.add(visit{position: start})
	return s
}

// allowedSlides lists, for the gap in each cell, the slides that move no locked tile.
func allowedSlides(size game.Size, locked []int) [][]slide {
	slides := make([][]slide, size.Cells())
	for gap := range slides {
		for _, m := range game.AllMoves() {
			from, ok := size.Neighbour(gap, m.Opposite())
			if ok && !slices.Contains(locked, from) {
				slides[gap] = append(slides[gap], slide{move: m, from: uint8(from)})
			}
		}
	}
	return slides
}

func (s *search) run() ([]game.Move, bool) {
	for i := 0; i < len(s.visits); i++ {
		now := s.visits[i].position
		if now.tile == s.tileHome && now.neighbour == s.neighbourHome {
			return s.movesTo(i), true
		}

		for _, slide := range s.slides[now.gap] {
			if slide.from == now.neighbour && !s.mayStepAside(now) {
				continue
			}
			s.add(visit{position: now.after(slide.from), move: slide.move, parent: int32(i)})
		}
	}
	return nil, false
}

// mayStepAside reports whether the neighbour may slide into the gap. It stays near
// its home, and waits until the tile is near too, which makes the search far smaller.
func (s *search) mayStepAside(now position) bool {
	staysNear := s.size.Steps(int(now.gap), int(s.neighbourHome)) <= maxDetour
	tileIsNear := s.size.Steps(int(now.tile), int(s.tileHome)) <= maxDetour
	return staysNear && tileIsNear
}

// add queues a visit, unless its position has been seen.
func (s *search) add(v visit) {
	if s.seen[v.neighbour] == nil {
		s.seen[v.neighbour] = new([game.MaxCells][game.MaxCells]bool)
	}

	seen := s.seen[v.neighbour]
	if !seen[v.gap][v.tile] {
		seen[v.gap][v.tile] = true
		s.visits = append(s.visits, v)
	}
}

// movesTo returns the moves from the start to a visit.
func (s *search) movesTo(index int) []game.Move {
	var moves []game.Move
	for index > 0 {
		moves = append(moves, s.visits[index].move)
		index = int(s.visits[index].parent)
	}
	slices.Reverse(moves)
	return moves
}
