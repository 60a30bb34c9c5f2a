package player

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"slidepuzzle/game/method"
	"slidepuzzle/game/rating"
	"slidepuzzle/scores"
)

// oldStars grades the results of version 1.0, which had no stars, from their
// replays. Their lines stay as they are.
type oldStars struct {
	graded      map[string]int // by replay; nil until grading starts
	grading     context.Context
	stopGrading context.CancelFunc
}

// StarsOf returns the stars of a result. Finishing alone earns one.
func (p *Profile) StarsOf(e *scores.Entry) int { return cmp.Or(e.Stars, p.graded[e.Replay], 1) }

func (p *Profile) gradeOldResults() {
	if p.graded != nil {
		return
	}
	p.graded = map[string]int{}
	ctx, s, entries := p.grading, p.disk.Store, p.entries
	p.disk.Loop.Go(ctx, func() func() {
		graded := map[string]int{}
		for _, e := range slices.Backward(entries) {
			if e.Stars > 0 || e.Replay == "" || ctx.Err() != nil {
				continue
			}
			if replay, err := s.Replay(e.Replay); err == nil {
				graded[e.Replay] = gradeOld(e, method.Length(replay.Start, method.Goal{}))
			}
		}
		if len(graded) == 0 {
			return nil
		}
		return func() {
			maps.Copy(p.graded, graded)
			p.revision++
		}
	})
}

func gradeOld(e scores.Entry, methodLength int) int {
	par := e.Par.Moves
	if !e.Par.Proven && par == e.Moves { // the best known was only the player's own
		par = 0
	}
	earned := rating.LimitsFor(methodLength, par).Earned(e.Moves)
	if e.Assisted {
		return min(earned, 2)
	}
	return earned
}
