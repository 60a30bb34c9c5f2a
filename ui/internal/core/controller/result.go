package controller

import (
	"time"

	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/core/mode"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/core/words"
)

// finish records a won game. The saved game goes only once the result is on
// the disk, so that stopping anywhere between loses nothing.
func (g *Game) finish() {
	g.StopSolving()
	g.improvePar(scores.Par{Moves: g.Moves(), Proven: g.Moves() == g.setup.Board.Distance()})
	r := g.Record()
	g.entry = scores.Entry{
		Size: r.Start.Size(), Moves: g.Moves(), Time: r.Elapsed, Date: g.now().UTC().Truncate(time.Second),
		Name: settings.Name.In(g.profile.Settings), Picture: r.Picture, Par: g.Par(),
		Daily: r.Daily, Replay: r.ID, Assisted: r.Assisted, Practice: r.Practice,
	}
	g.saver.stop()
	g.mode.Record(g.profile, g.result(), g.saver.discard)
}

func (g *Game) result() mode.Result {
	return mode.Result{Entry: g.entry, Replay: g.Record(), Today: g.now()}
}

// Summary says how the won game went.
func (g *Game) Summary(l words.Language) mode.Summary {
	return g.mode.Summarise(l, g.profile, g.result())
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
	if added.Moves == 0 {
		return
	}
	change(&g.entry)
	if g.entry != added {
		g.profile.AmendScore(added, g.entry)
	}
}
