package session

import (
	"time"

	"slidepuzzle/game/method"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/rating"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// finish records a won game. The saved game goes only once the result is on
// the disk, so that stopping anywhere between loses nothing.
func (g *Game) finish() {
	g.StopSolving()
	if g.grading.Stars.ByPar {
		// No solution is shorter than the sum of the tiles' distances from home.
		noneShorter := g.Moves() == g.setup.Board.Distance()
		g.improvePar(scores.Par{Moves: g.Moves(), Proven: noneShorter})
	}
	g.checkPractice()

	g.entry = g.newEntry()
	g.saver.stop()
	g.entry = g.mode.Record(g.profile, g.result(), g.saver.discard)
}

func (g *Game) newEntry() scores.Entry {
	r := g.Record()
	return scores.Entry{
		Size:     r.Start.Size(),
		Moves:    g.Moves(),
		Time:     r.Elapsed,
		Date:     g.now().UTC().Truncate(time.Second),
		Name:     g.profile.Player().Name(),
		Picture:  r.Picture,
		Par:      g.Par(),
		Stars:    g.Stars(),
		Daily:    r.Daily,
		Replay:   r.ID,
		Assisted: r.Assisted,
		Practice: r.Practice,
	}
}

// giveUp ends a game whose clock cannot be stopped, if that has begun.
func (g *Game) giveUp() {
	if !g.Started() || !g.isInPlay() {
		return
	}
	now := g.checkTime()
	g.givenUp = true
	g.updateClock(now)
	g.noteSeen()

	quitter, recordsIt := g.mode.(mode.Quitter)
	if recordsIt {
		quitter.GiveUp(g.profile, g.result())
	}
}

// Limits are the most moves that earn two stars and three.
func (g *Game) Limits() rating.Limits {
	if !g.grading.Stars.ByPar {
		return g.grading.Stars.Fixed
	}
	if g.methodLength == 0 {
		g.methodLength = method.Length(g.setup.Board, g.grading.Goal)
	}
	return rating.LimitsFor(g.methodLength, g.par.forStars)
}

// Stars is what the game earns if it ends now.
func (g *Game) Stars() int {
	scale := g.grading.Stars
	earned := g.Limits().Earned(g.Moves())
	switch {
	case !scale.GivesStars():
		return 0
	case g.solving.hasMoved:
		return rating.OneStar
	case g.assisted:
		return min(earned, scale.AfterHelp)
	default:
		return earned
	}
}

func (g *Game) result() mode.Result {
	return mode.Result{
		Entry:    g.entry,
		Replay:   g.Record(),
		Limits:   g.Limits(),
		Practice: g.practice,
		Now:      g.now(),
	}
}

// Summary says how the won game went.
func (g *Game) Summary(l words.Language) mode.Summary {
	return g.mode.Summarise(l, g.profile, g.result())
}

// Entry is the won game's line on the leaderboard.
func (g *Game) Entry() scores.Entry {
	return g.entry
}

// Sign gives a player who had no name one, and puts it on the won game.
func (g *Game) Sign(name string) error {
	winner := g.profile.Player()
	if err := g.profile.CheckName(winner, name); err != nil {
		return err
	}
	g.profile.Rename(winner, name)
	g.amendEntry(func(e *scores.Entry) { e.Name = winner.Name() })
	return nil
}

// amendEntry changes the result, if one has been recorded.
func (g *Game) amendEntry(change func(*scores.Entry)) {
	recorded := g.entry
	if recorded.Moves == 0 {
		return
	}
	change(&g.entry)
	if g.entry != recorded {
		g.profile.AmendScore(recorded, g.entry)
	}
}
