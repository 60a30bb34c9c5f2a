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
	if !g.rules.IsSetProblem() {
		g.improvePar(scores.Par{Moves: g.Moves(), Proven: g.Moves() == g.setup.Board.Distance()})
	}
	g.judge()
	r := g.Record()
	g.entry = scores.Entry{
		Size: r.Start.Size(), Moves: g.Moves(), Time: r.Elapsed, Date: g.now().UTC().Truncate(time.Second),
		Name: g.profile.Player().Name(), Picture: r.Picture, Par: g.Par(), Stars: g.Stars(),
		Daily: r.Daily, Replay: r.ID, Assisted: r.Assisted, Practice: r.Practice,
	}
	g.saver.stop()
	g.see()
	g.entry = g.mode.Record(g.profile, g.result(), g.saver.discard)
}

func (g *Game) giveUp() {
	if quitter, ok := g.mode.(mode.Quitter); ok && g.Started() {
		g.see()
		quitter.GiveUp(g.profile, g.result())
	}
}

// Limits are the most moves that earn two stars and three.
func (g *Game) Limits() rating.Limits {
	if g.rules.IsSetProblem() {
		return g.rules.Limits
	}
	if g.methodLength == 0 {
		g.methodLength = method.Length(g.setup.Board, g.rules.Goal)
	}
	return rating.LimitsFor(g.methodLength, g.solverPar)
}

// Stars is what the game earns if it ends now. Hints show the method, and so
// earn no more than it does, unless they come unasked; a test is passed only unaided.
func (g *Game) Stars() int {
	earned := g.Limits().Earned(g.Moves())
	switch {
	case g.solvedForPlayer || g.assisted && g.rules.Hints == mode.Withheld:
		return 1
	case g.assisted && g.rules.Hints != mode.Offered && !g.rules.IsSetProblem():
		return min(earned, 2)
	}
	return earned
}

func (g *Game) result() mode.Result {
	return mode.Result{Entry: g.entry, Replay: g.Record(), Limits: g.Limits(), Practice: g.practice, Now: g.now()}
}

// Summary says how the won game went.
func (g *Game) Summary(l words.Language) mode.Summary {
	return g.mode.Summarise(l, g.profile, g.result())
}

// Entry is the won game's line on the leaderboard.
func (g *Game) Entry() scores.Entry { return g.entry }

// Sign gives a player who had no name one, and puts it on the won game.
func (g *Game) Sign(name string) error {
	player := g.profile.Player()
	if err := g.profile.CheckName(player, name); err != nil {
		return err
	}
	g.profile.Rename(player, name)
	g.amend(func(e *scores.Entry) { e.Name = player.Name() })
	return nil
}

func (g *Game) amend(change func(*scores.Entry)) {
	added := g.entry
	if added.Moves == 0 {
		return
	}
	change(&g.entry)
	if g.entry != added {
		g.profile.AmendScore(added, g.entry)
	}
}
