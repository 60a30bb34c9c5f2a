package solver

import "slidepuzzle/game"

// Hint is the next move of the method, and the step that it belongs to.
type Hint struct {
	Move game.Move
	Step Step
}

// Guide gives hints for one game. It keeps to its plan while the player does,
// because a plan made afresh halfway through a step could undo that step.
// The zero Guide is ready to use.
type Guide struct {
	plan map[game.Board]Hint
	// The player is following while the board is the one last hinted at, or the one that hint leads to.
	hinted, expected game.Board
}

// Hint returns what to do next. It reports false for a solved board.
func (g *Guide) Hint(b game.Board) (Hint, bool) {
	if b != g.hinted && b != g.expected {
		// Where the plan meets a board twice, the later hint replaces the
		// earlier one, and so cuts the circle out.
		g.plan = map[game.Board]Hint{}
		at := b
		for _, step := range Teach(b) {
			for _, m := range step.Moves {
				g.plan[at] = Hint{m, step}
				at, _ = at.Slide(m)
			}
		}
	}
	hint, ok := g.plan[b]
	g.hinted, g.expected = b, b
	if ok {
		g.expected, _ = b.Slide(hint.Move)
	}
	return hint, ok
}
