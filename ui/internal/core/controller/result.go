package controller

import (
	"time"

	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/core/settings"
)

// finish records a won game. The score goes first and the saved game last, so
// that stopping anywhere between loses nothing.
func (g *Game) finish() {
	g.StopSolving()
	g.improvePar(scores.Par{Moves: g.Moves(), Proven: g.Moves() == g.setup.Board.Distance()})
	r := g.Record()
	g.entry = scores.Entry{
		Size: r.Start.Size(), Moves: g.Moves(), Time: r.Elapsed, Date: g.profile.Now().UTC().Truncate(time.Second),
		Name: settings.Name.In(g.profile.Settings), Picture: r.Picture, Par: g.Par(),
		Daily: r.Daily, Replay: r.ID, Assisted: r.Assisted, Practice: r.Practice,
	}
	if g.setup.Lesson {
		return
	}
	g.profile.AddScore(g.entry)
	g.profile.Write(func() error { return g.profile.Store.SaveReplay(r) })
	g.saver.discard()
}

// Entry is the won game's line on the leaderboard.
func (g *Game) Entry() scores.Entry { return g.entry }

// Rename puts a name on the won game, and on those to come.
func (g *Game) Rename(name string) {
	if name != g.entry.Name {
		g.profile.Set(settings.Name.To(name))
		g.amend(func(e *scores.Entry) { e.Name = name })
	}
}

func (g *Game) amend(change func(*scores.Entry)) {
	added := g.entry
	if added.Moves == 0 || g.setup.Lesson {
		return
	}
	change(&g.entry)
	if g.entry != added {
		g.profile.AmendScore(added, g.entry)
	}
}
