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
	"slidepuzzle/ui/internal/core/gallery"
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
	t := &table{Language: words.English(), profile: profile.Open(s, time.Now)}
	t.profile.LoadScores()
	if o.Request == (controller.Request{}) {
		t.waiting = controller.Unfinished(t.profile)
	}
	t.start(o.Request.Setup(t.profile.Settings))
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
	profile *profile.Profile
	game    *controller.Game
	waiting *controller.Game // a saved game that could be continued
}

func (t *table) start(setup controller.Setup) {
	if t.game != nil {
		t.game.Discard()
	}
	if setup.Picture == "" {
		setup.Picture = gallery.Numbers
	}
	t.game = controller.Start(t.profile, setup)
}

func (t *table) deal(size game.Size) controller.Setup {
	return controller.Request{Size: size}.Setup(t.profile.Settings)
}

// continueWaiting reports whether there was a game to continue.
func (t *table) continueWaiting() bool {
	if t.waiting == nil {
		return false
	}
	t.game.MakeWay()
	t.game, t.waiting = t.waiting, nil
	t.game.Enter()
	return true
}

func (t *table) close(complain func(error)) error {
	t.game.Shelve()
	if t.waiting != nil {
		t.waiting.Shelve()
	}
	err := t.profile.Close()
	for _, trouble := range t.profile.Troubles() {
		complain(trouble)
	}
	return err
}

func (t *table) describeWaiting() string {
	return fmt.Sprintf("You have an unfinished %v game (%s, %s).", t.waiting.Board().Size(), t.Count("moves", t.waiting.Moves()), scores.Clock(t.waiting.Elapsed()))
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
