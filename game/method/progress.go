package method

import "slidepuzzle/game"

// Progress is how far a board has come, by the method's reckoning.
type Progress struct {
	Parts []Part // the rows and columns that are finished, in the method's order
	Tiles int    // the tiles that are finished, in those and in the part that is being filled

	// Step is the next one. IsStuck says that its pair cannot go in until the first tile has left the corner.
	Step    Step
	Part    Part
	IsStuck bool
}

// ProgressOf measures a board that has not reached its goal.
func ProgressOf(b game.Board, goal Goal) Progress {
	lines := plan(b, goal)
	t, _ := nextTask(b, goal, lines)

	progress := Progress{Tiles: len(t.finished.list()), Step: t.Step, Part: t.line.Part}
	for _, l := range lines {
		if l.Part == t.line.Part {
			break
		}
		progress.Parts = append(progress.Parts, l.Part)
	}
	if t.Kind == SendAway {
		progress.IsStuck = t.pair(b).firstIsParked()
	}
	return progress
}
