package session

import (
	"os"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/method"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/solver"
	"slidepuzzle/scores"
)

// program is one running copy of the game, on a clock that moves when told to.
type program struct {
	*Session
	t      *testing.T
	dir    string
	passed atomic.Int64
}

var christmas = time.Date(2026, 12, 25, 10, 0, 0, 0, time.Local)

const (
	fullDeal    = "5 4 7/8 3 1/6 2 0"
	shortestWay = "RDDLUURRDDLURDLLUURRDDLLUU"
	roundTrip   = "DRULDRULDRUL" // brings every tile of fullDeal back to where it was
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func run(t *testing.T, dir string) *program {
	t.Helper()
	s, err := datadir.Open(dir)
	must(t, err)
	p := &program{t: t, dir: dir}
	d := disk.New(s)
	p.Session = New(d, player.Open(d), p.clock)
	p.profile.LoadScores()
	d.Loop.Flush()
	t.Cleanup(p.quit)
	return p
}

func (p *program) clock() time.Time {
	return christmas.Add(time.Duration(p.passed.Load()))
}

func (p *program) wait(d time.Duration) {
	p.passed.Add(int64(d))
}

// copyOf10 makes a data folder as version 1.0 left it.
func copyOf10(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("../datadir/testdata/data-1.0")))
	return dir
}

func (p *program) quit() {
	must(p.t, p.Close())
	p.disk.Loop.Settle()
}

func (p *program) again() *program {
	p.quit()
	return run(p.t, p.dir)
}

// start begins a game of fullDeal.
func (p *program) start() *Game {
	p.t.Helper()
	b, err := game.ParseBoard(fullDeal)
	must(p.t, err)
	g := p.Start(mode.Classic.Play(p.profile, mode.Setup{Board: b, Picture: "dog"}))
	p.disk.Loop.Flush()
	return g
}

// play makes moves in the current game, ten a second.
func (p *program) play(letters string) {
	p.t.Helper()
	moves, err := game.ParseMoves(letters)
	must(p.t, err)
	for _, m := range moves {
		p.wait(100 * time.Millisecond)
		slid := p.current.Slide(m)
		if !slid {
			p.t.Fatalf("%v cannot be made on %v", m, p.current.Board())
		}
	}
	p.disk.Loop.Flush()
}

// shortest is the letters of a shortest solution.
func shortest(t *testing.T, b game.Board) string {
	t.Helper()
	return game.FormatMoves(solver.Solve(t.Context(), b, solver.Options{}).Moves)
}

func (p *program) playMethod() {
	p.t.Helper()
	p.play(game.FormatMoves(method.Solve(p.current.Board(), p.current.grading.Goal)))
}

func (p *program) resume(id string) {
	p.t.Helper()
	var resumed *Game
	p.Continue(id, func(g *Game) { resumed = g })
	p.disk.Loop.Flush()
	if resumed == nil {
		p.t.Fatalf("%s cannot be continued", id)
	}
}

func (p *program) switchTo(name string) { p.SwitchPlayer(p.profile.Enrol(name)) }

func (p *program) stored() []scores.Entry {
	p.t.Helper()
	p.disk.Loop.Flush()
	entries, _, err := scores.Read(p.disk.Store)
	must(p.t, err)
	return entries
}

// expectShelf checks how many moves each of the player's unfinished games has.
func (p *program) expectShelf(want ...int) {
	p.t.Helper()
	var got []int
	for _, u := range p.Unfinished() {
		got = append(got, len(u.Steps))
	}
	if !slices.Equal(got, want) {
		p.t.Fatalf("the unfinished games have %v moves, want %v", got, want)
	}
}
