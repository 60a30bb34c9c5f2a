package player

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"slidepuzzle/game/method"
	"slidepuzzle/game/rating"
	"slidepuzzle/game/record"
	"slidepuzzle/scores"
)

// oldStars grades the results of version 1.0, which had no stars, from their
// replays. Their lines stay as they are.
type oldStars struct {
	wanted bool           // grading is to start once the results are read
	graded map[string]int // by replay
	ctx    context.Context
	stop   context.CancelFunc
}

// StarsOf returns the stars of a result. Finishing alone earns one.
func (p *Profile) StarsOf(e *scores.Entry) int {
	return cmp.Or(e.Stars, p.oldStars.graded[e.Replay], 1)
}

func (p *Profile) gradeOldResults() {
	if !p.oldStars.wanted {
		return
	}
	p.oldStars.wanted = false

	var ungraded []scores.Entry
	for _, e := range slices.Backward(p.household.results) {
		if e.Stars == 0 && e.Replay != "" {
			ungraded = append(ungraded, e)
		}
	}
	if len(ungraded) == 0 {
		return
	}

	ctx := p.oldStars.ctx
	p.disk.Loop.Go(ctx, func() func() {
		graded := map[string]int{}
		for _, e := range ungraded {
			if ctx.Err() != nil {
				return nil
			}
			if replay, err := record.ReadReplay(p.disk.Store, e.Replay); err == nil {
				graded[e.Replay] = gradeOld(e, method.Length(replay.Start, method.Goal{}))
			}
		}
		return func() {
			maps.Copy(p.oldStars.graded, graded)
			p.revision++
		}
	})
}

func gradeOld(e scores.Entry, methodLength int) int {
	const mostWithHelp = 2

	par := 0
	if _, known := e.OverPar(); known {
		par = e.Par.Moves
	}
	earned := rating.LimitsFor(methodLength, par).Earned(e.Moves)
	if e.Assisted {
		return min(earned, mostWithHelp)
	}
	return earned
}
