// Package term is the number puzzle in a terminal: full screen, or line by
// line. It shares its rules, saved games and leaderboard with the window.
package term

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	xterm "golang.org/x/term"

	"slidepuzzle/game"
	"slidepuzzle/scores"
	"slidepuzzle/scores/store"
	"slidepuzzle/ui/internal/core/controller"
	"slidepuzzle/ui/internal/core/disk"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/mode"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/words"
)

// Options is what to play, and where.
type Options struct {
	Request controller.Request
	Plain   bool
	In      *os.File
	Out     io.Writer
	// Complain is told of trouble with the data folder, which never stops the game.
	Complain func(error)
}

// output is a writer that may be a terminal.
type output interface {
	io.Writer
	Fd() uintptr
}

// Run plays until the player leaves, the input ends or ctx does.
func Run(ctx context.Context, s *store.Store, o Options) (err error) {
	d := disk.New(s)
	t := &table{Language: words.English(), disk: d, profile: profile.Open(d)}
	t.games = controller.New(d, t.profile, time.Now)
	if o.Request == (controller.Request{}) {
		t.games.LookForUnfinished()
		d.Loop.Flush()
	}
	t.profile.LoadScores()
	t.game = t.games.Start(o.Request.Mode(t.profile, gallery.Numbers))
	defer func() { err = errors.Join(err, t.close(o.Complain)) }()

	out, isFile := o.Out.(output)
	typing := xterm.IsTerminal(int(o.In.Fd()))
	if o.Plain || !typing || !isFile || !xterm.IsTerminal(int(out.Fd())) || os.Getenv("TERM") == "dumb" {
		return (&plain{table: t, out: o.Out, complain: o.Complain, scripted: !typing}).run(ctx, o.In)
	}
	return (&full{table: t, out: out, colour: os.Getenv("NO_COLOR") == ""}).run(ctx, o.In)
}

// table is what the two forms share: the game on it, and how to talk about it.
type table struct {
	words.Language
	disk    *disk.Disk
	profile *profile.Profile
	games   *controller.Controller
	game    *controller.Game
}

// start begins a game in place of the one on the table.
func (t *table) start(m mode.Mode) {
	if !t.game.Won() {
		t.games.Abandon(t.game)
	}
	t.game = t.games.Start(m)
}

func (t *table) deal(size game.Size) mode.Mode {
	return mode.Deal(t.profile.Settings, size, gallery.Numbers)
}

// continueWaiting reports whether there was a game to continue.
func (t *table) continueWaiting() bool {
	waiting := t.games.Waiting()
	if waiting != nil {
		t.games.Continue(waiting)
		t.game = waiting
	}
	return waiting != nil
}

func (t *table) close(complain func(error)) error {
	err := t.games.Close()
	for _, trouble := range t.disk.Troubles() {
		complain(trouble)
	}
	return err
}

func (t *table) describeWaiting() string {
	return fmt.Sprintf("You have an unfinished %v game (%s, %s).", t.games.Waiting().Board().Size(), t.Count("moves", t.games.Waiting().Moves()), scores.Clock(t.games.Waiting().Elapsed()))
}

var directions = [...]string{game.Up: "up", game.Down: "down", game.Left: "left", game.Right: "right"}

// describeHint returns "" unless a hint has been asked for.
func (t *table) describeHint() string {
	hint, ok := t.game.Hint()
	if !ok {
		return ""
	}
	cell, _ := t.game.Board().Source(hint.Move)
	return fmt.Sprintf("Hint: slide %d %s. %s", t.game.Board().Tile(cell), directions[hint.Move], t.Step(hint.Step))
}

func (t *table) describeWin() string {
	e := t.game.Entry()
	standing := t.profile.StandingOf(e, scores.ByMoves)
	sentences := []string{fmt.Sprintf("Solved in %s and %s", t.Count("moves", e.Moves), scores.Stopwatch(e.Time))}
	verdict := t.Verdict(e, standing)
	if rank := t.Rank(standing); e.Ranked() && rank != verdict {
		sentences = append(sentences, rank)
	}
	sentences = append(sentences, verdict)
	if t.Comparison(e) != "" {
		sentences = append(sentences, t.Comparison(e))
	}
	return strings.Join(sentences, ". ") + "."
}
