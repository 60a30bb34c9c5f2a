// Package terminal is the number puzzle in a terminal: full screen, or line by
// line. It shares its rules, saved games and leaderboard with the window.
package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	xterm "golang.org/x/term"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/session"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// Options is what to play, and where.
type Options struct {
	Request session.Request
	Plain   bool
	Player  string // a name; empty for the last player
	In      *os.File
	Out     io.Writer
	// Warn is told of trouble with the data folder, which never stops the game.
	Warn func(error)
}

// output is a writer that may be a terminal.
type output interface {
	io.Writer
	Fd() uintptr
}

// Run plays until the player leaves, the input ends or ctx does.
func Run(ctx context.Context, s *datadir.Store, o Options) (err error) {
	d := disk.New(s)
	t := &table{Language: words.English(), disk: d, profile: player.Open(d)}
	if o.Player != "" {
		t.profile.Switch(t.profile.Enrol(o.Player))
	}
	t.games, t.offersShelf = session.New(d, t.profile, time.Now), o.Request == session.Request{}
	t.start(o.Request.Mode(t.profile, gallery.Numbers))
	t.profile.LoadScores()
	defer func() { err = errors.Join(err, t.close(o.Warn)) }()

	out, isFile := o.Out.(output)
	typing := xterm.IsTerminal(int(o.In.Fd()))
	if o.Plain || !typing || !isFile || !xterm.IsTerminal(int(out.Fd())) || os.Getenv("TERM") == "dumb" {
		return (&plain{table: t, out: o.Out, complain: o.Warn, scripted: !typing}).run(ctx, o.In)
	}
	return (&full{table: t, out: out, colour: os.Getenv("NO_COLOR") == ""}).run(ctx, o.In)
}

// table is what the two forms share: the game on it, and how to talk about it.
type table struct {
	words.Language
	disk        *disk.Disk
	profile     *player.Profile
	games       *session.Controller
	game        *session.Game
	offersShelf bool // no particular game was asked for
}

// start waits for the disk, to know whether the game is practice before it is shown.
func (t *table) start(m mode.Mode) {
	t.game = t.games.Start(m)
	t.games.Await()
}

func (t *table) deal(size game.Size) mode.Mode {
	return mode.Deal(t.profile, size, gallery.Numbers)
}

// waiting returns the latest unfinished game other than the one on the table.
func (t *table) waiting() (session.Unfinished, bool) {
	for _, u := range t.games.Unfinished() {
		if u.ID != t.game.Record().ID {
			return u, true
		}
	}
	return session.Unfinished{}, false
}

// continueWaiting reports whether there was a game to continue.
func (t *table) continueWaiting() bool {
	before := t.game
	if u, ok := t.waiting(); ok {
		t.games.Continue(u.ID, func(g *session.Game) { t.game = cmp.Or(g, before) })
		t.games.Await()
	}
	return t.game != before
}

func (t *table) close(complain func(error)) error {
	err := t.games.Close()
	for _, trouble := range t.disk.Troubles() {
		complain(trouble)
	}
	return err
}

// describeWaiting returns "" unless there is a game to offer.
func (t *table) describeWaiting() string {
	u, ok := t.waiting()
	if !ok || !t.offersShelf {
		return ""
	}
	return fmt.Sprintf("You have an unfinished %v game (%s, %s).", u.Board.Size(), t.Count("moves", len(u.Steps)), scores.Clock(u.Elapsed))
}

// describeTask says what a level asks for, or why a game that could seem ranked is not.
func (t *table) describeTask() string {
	d := t.game.Mode().Describe(t.Language)
	switch why := t.game.Practice(); {
	case d.Task != "":
		return fmt.Sprintf("%s, %s. %s. %s", d.Title, d.Kind, d.Task, oneLine(d.Idea))
	case why == "" || t.game.Setup().Board.IsNearlySolved():
		return ""
	default:
		return t.Say("practice." + string(why))
	}
}

var directions = [...]string{game.Up: "up", game.Down: "down", game.Left: "left", game.Right: "right"}

// describeHint returns "" unless a hint has been asked for.
func (t *table) describeHint() string {
	hint, ok := t.game.Hint()
	if !ok {
		return ""
	}
	words := t.Advice(hint)
	return fmt.Sprintf("Hint: slide %d %s. %s: %s. %s", hint.Mover, directions[hint.Move], words.Context, words.Title, words.Why)
}

// askForHint reports whether the game gives one.
func (t *table) askForHint() bool {
	t.game.AskForHint()
	return t.game.Won() || t.game.Rules().Hints != mode.Withheld
}

// describeSolution shows a level's solution, which is all the help that a test gives.
func (t *table) describeSolution() string {
	t.game.RevealSolution()
	return "This level has no hints. From its start, one solution is " + game.FormatMoves(t.game.Rules().Solution) + "."
}

func (t *table) describeWin() string {
	e, summary := t.game.Entry(), t.game.Summary(t.Language)
	sentences := []string{fmt.Sprintf("Solved in %s and %s", t.Count("moves", e.Moves), scores.Stopwatch(e.Time))}
	if summary.Standing == nil {
		sentences = append(sentences, t.Count("stars", e.Stars), summary.Verdict)
	} else {
		standing := t.profile.StandingOf(e, scores.ByMoves)
		verdict := t.Verdict(e, standing, t.game.Practice())
		if e.Practice && !e.Assisted && t.game.Setup().Board.IsNearlySolved() {
			verdict = t.Verdict(e, standing, "") // scripts know these words
		}
		if rank := t.Rank(standing); e.Ranked() && rank != verdict {
			sentences = append(sentences, rank)
		}
		sentences = append(sentences, verdict, t.Comparison(e))
	}
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), ". ") + "."
}
