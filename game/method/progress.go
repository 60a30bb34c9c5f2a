package method

import "slidepuzzle/game"

// Progress is how far a board has come, by the method's reckoning.
type Progress struct {
	FinishedParts []Part // the rows and columns that are finished, in the method's order
	FinishedTiles int    // how many are in those, and in the part that is being filled

	Step    Step // the next one
	Part    Part // the one that is being filled
	IsStuck bool // the step's pair cannot go in until its first tile has left the corner
}

// ProgressOf measures a board that has not reached its goal.
func ProgressOf(b game.Board, goal Goal) Progress {
	lines := plan(b, goal)
	t, _ := nextTask(b, goal, lines)

	progress := Progress{FinishedTiles: len(t.finished.list()), Step: t.Step, Part: t.line.Part}
	for _, l := range lines {
		if l.Part == t.line.Part {
			break
		}
		progress.FinishedParts = append(progress.FinishedParts, l.Part)
	}
	if t.Kind == SendAway {
		progress.IsStuck = t.pair(b).firstIsParked()
	}
	return progress
}
