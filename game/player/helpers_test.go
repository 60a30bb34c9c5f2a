package player

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/record"
	"slidepuzzle/scores"
	"slidepuzzle/scores/speed"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(text), 0o600))
	}
	return dir
}

// program is one running copy of the game.
type program struct {
	*Profile
	t *testing.T
}

func start(t *testing.T, dir string) program {
	t.Helper()
	store, err := datadir.Open(dir)
	must(t, err)
	p := program{Profile: Open(disk.New(store)), t: t}
	p.look()
	t.Cleanup(func() {
		_ = p.Close() // some tests leave writes unsaved
		p.disk.Loop.Settle()
	})
	return p
}

// look reads the folder again, as opening the leaderboard does.
func (p program) look() {
	p.LoadScores()
	p.disk.Loop.Flush()
}

func (p program) restart() program {
	p.t.Helper()
	must(p.t, p.Close())
	return p.another()
}

// another starts a second copy on the same folder.
func (p program) another() program {
	p.disk.Loop.Flush()
	return start(p.t, p.disk.Store.Dir())
}

func (p program) path(name string) string { return p.disk.Store.File(name).Path() }

func (p program) contents(name string) string {
	p.t.Helper()
	p.disk.Loop.Flush()
	data, err := os.ReadFile(p.path(name))
	if !errors.Is(err, fs.ErrNotExist) {
		must(p.t, err)
	}
	return string(data)
}

func (p program) troubles() error {
	p.disk.Loop.Flush()
	return errors.Join(p.disk.Troubles()...)
}

func (p program) expectPlayers(want string) {
	p.t.Helper()
	var names []string
	for _, player := range p.Players() {
		names = append(names, player.Name())
	}
	if got := strings.Join(names, ","); got != want {
		p.t.Errorf("the players are %q, want %q", got, want)
	}
}

func (p program) expectWinners(want string) {
	p.t.Helper()
	var names []string
	for _, e := range p.Entries() {
		names = append(names, p.WithID(e.Player).Name())
	}
	if got := strings.Join(names, ","); got != want {
		p.t.Errorf("the results are those of %q, want %q", got, want)
	}
}

func playAs(p *Profile, name string) *Player {
	player := p.Enrol(name)
	p.Switch(player)
	return player
}

func newRecord(p *Profile) record.Record {
	deal := game.NewDealer(1).Shuffle(game.Square(3), 8)
	return record.Record{ID: datadir.NewID(), Player: p.Player().ID, Start: deal}
}

// win adds a result for the current player, which its number of moves tells from others.
func win(p *Profile, moves int) {
	replay := newRecord(p)
	entry := scores.Entry{
		Size: game.Square(3), Moves: moves, Time: time.Second, Name: p.Player().Name(), Replay: replay.ID,
	}
	p.AddScore(entry, replay, func() {})
}

var speedEvent = speed.Event{Size: game.Square(3)}

// solve adds a speed solve for the current player, which takes a second for each move.
func solve(p *Profile, moves int) speed.Solve {
	replay := newRecord(p)
	made := speed.Solve{Event: speedEvent, Moves: moves, Time: time.Duration(moves) * time.Second, Replay: replay.ID}
	p.AddSolve(made, []record.Record{replay})
	return made
}

func earnStars(p *Profile, level string, stars int) { p.AddStars(level, stars, func() {}) }
