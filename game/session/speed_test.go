package session

import (
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/scores/speed"
)

// startSpeed begins a speed solve of the seed whose deal is fullDeal.
func (p *program) startSpeed() *Game {
	g := p.Start(mode.Speed(speed.Event{Size: game.Square(3)}, game.NewDealer(1), true))
	p.Await()
	return g
}

func (p *program) storedSolves() []speed.Solve {
	p.t.Helper()
	p.disk.Loop.Flush()
	solves, _, err := speed.Read(speed.File(p.disk.Store, p.profile.Player().ID))
	must(p.t, err)
	return solves
}

func TestNothingStopsTheClockOfASpeedSolve(t *testing.T) {
	p := run(t, t.TempDir())
	g := p.startSpeed()
	p.play(shortestWay[:1])
	g.SetPaused(true)
	p.wait(2 * time.Second)
	g.SetAway(true)
	p.wait(time.Minute) // with no tick, as when the program is suspended
	p.play(shortestWay[1:])

	const want = time.Minute + 4500*time.Millisecond
	if solves := p.storedSolves(); len(solves) != 1 || solves[0].Time != want {
		t.Errorf("recorded %v, want %v", solves, want)
	}
}

func TestLeavingASpeedSolveIsOneDNF(t *testing.T) {
	p := run(t, t.TempDir())
	p.startSpeed().Leave() // before the first move
	g := p.startSpeed()
	p.play(shortestWay[:3])
	g.Leave()
	g.Enter()
	slid := g.Slide(game.Left)

	p = p.again()
	solves := p.storedSolves()
	if slid || len(solves) != 1 || !solves[0].DNF || len(p.Unfinished()) != 0 {
		t.Errorf("a tile slid: %v; recorded %v", slid, solves)
	}
}

func TestASpeedSolveFasterThanAnyHandDoesNotCount(t *testing.T) {
	p := run(t, t.TempDir())
	g := p.startSpeed()
	moves, _ := game.ParseMoves(shortestWay)
	for _, m := range moves {
		p.wait(time.Second / 370)
		g.Slide(m)
	}
	if g.Practice() != player.TooFast || len(p.storedSolves()) != 0 {
		t.Errorf("the reason is %q; recorded %v", g.Practice(), p.storedSolves())
	}
}

func TestASeedThatWasKilledNearItsEndDoesNotCountAgain(t *testing.T) {
	killed := run(t, t.TempDir())
	killed.startSpeed()
	killed.play(shortestWay[:len(shortestWay)-1])

	// A second copy sees what a kill would leave.
	p := run(t, killed.dir)
	told := p.startSpeed().Practice()
	p.play(shortestWay)
	if told != player.Seen || len(p.storedSolves()) != 0 {
		t.Errorf("the reason is %q; recorded %v", told, p.storedSolves())
	}
}
