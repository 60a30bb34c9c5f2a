package player

import (
	"os"
	"testing"

	"slidepuzzle/game/record"
)

// startOnFrozen opens a copy of a data folder as a release left it. Add folders beside these; never change them.
func startOnFrozen(t *testing.T, name string) program {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("../datadir/testdata/"+name)))
	p := start(t, dir)
	must(t, p.troubles())
	return p
}

func TestTheGamesOfVersion10BelongToTheirPlayerAfterARenaming(t *testing.T) {
	p := startOnFrozen(t, "data-1.0")
	p.Rename(p.Player(), "Zoe")
	p = p.restart()
	p.expectPlayers("Zoe")
	p.expectWinners("Zoe")

	saved, _ := record.SavedGames(p.disk.Store)
	if len(saved) != 1 || !p.Player().Played(saved[0]) || !saved[0].From10 {
		t.Errorf("the saved games are %+v", saved)
	}

	var replay record.Record
	p.LoadReplay(p.Entries()[0].Replay, func(r record.Record, _ error) { replay = r })
	p.disk.Loop.Flush()
	var why Practice
	p.CheckFirstTry(replay.Start, "another", func(reason Practice) { why = reason })
	p.AwaitChecks()
	if !p.Player().Played(replay) || why != Seen {
		t.Errorf("the replay is %+v, and another try is practice for the reason %q", replay, why)
	}
}

func TestThePlayersOfVersion11KeepAllThatIsTheirs(t *testing.T) {
	p := startOnFrozen(t, "data-1.1")
	p.expectPlayers("Mia,Zoë L,李雷")
	p.Rename(p.Named("Zoë L"), "Zoe")

	p = p.restart()
	p.expectWinners("Zoe,Zoe,Mia")
	zoe := p.Named("Zoe")
	solves, err := p.ReadSolves(zoe)
	if zoe.LevelStars("1-1") != 3 || len(solves) != 2 || !p.Player().Young() {
		t.Errorf("Zoe has the stars %v and the solves %v: %v", zoe.stars, solves, err)
	}
}
