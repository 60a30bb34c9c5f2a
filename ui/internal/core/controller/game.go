// Package controller runs one game for the window and the terminal alike: its
// clock, pause, help, saving, and the score at the end. Use it from the front
// end's loop.
package controller

import (
	"time"

	"slidepuzzle/game"
	"slidepuzzle/scores"
	"slidepuzzle/scores/store"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/settings"
)

// Game is a game in progress, or just won.
type Game struct {
	profile  *profile.Profile
	setup    Setup
	play     *game.Play
	saver    *saver
	clock    clock
	paused   bool // by the player
	away     bool // the window has lost the focus, or shows something else
	assisted bool
	entry    scores.Entry
	help
	par
}

// Start begins a game. Its clock waits for the first move.
func Start(p *profile.Profile, setup Setup) *Game {
	g := &Game{profile: p, setup: setup, play: game.NewPlay(setup.Board), saver: newSaver(p, p.Store.NewSlot())}
	if !setup.Lesson && setup.Daily == "" {
		p.Set(settings.Size.To(setup.Board.Size()))
	}
	g.seekPar()
	return g
}

// Unfinished takes up the latest saved game that no other running program
// holds, or returns nil. The player is away from it until [Game.Enter].
func Unfinished(p *profile.Profile) *Game {
	slot, r, passedOver := p.Store.ClaimGame()
	for _, err := range passedOver {
		p.Report(err)
	}
	if slot == nil {
		return nil
	}
	play, _ := r.Play() // the store has checked the moves
	g := &Game{profile: p, setup: Rematch(r), play: play, saver: newSaver(p, slot), away: true, assisted: r.Assisted}
	g.setup.Daily, g.clock.banked = r.Daily, r.Elapsed
	if steps := play.Steps(); len(steps) > 0 {
		g.clock.banked = max(r.Elapsed, steps[len(steps)-1].At)
	}
	return g
}

// Setup is what the game started from. Start it again for the same deal.
func (g *Game) Setup() Setup { return g.setup }

// SetFrame notes the frame that the picture turned out to have.
func (g *Game) SetFrame(frame store.Frame) { g.setup.Frame = frame }

// Board is the board as it stands.
func (g *Game) Board() game.Board { return g.play.Board() }

// Moves is the number of moves made.
func (g *Game) Moves() int { return g.play.Count() }

// Won reports whether the game is over.
func (g *Game) Won() bool { return g.play.Won() }

// CanUndo reports whether Undo would do anything.
func (g *Game) CanUndo() bool { return g.play.CanUndo() && !g.Paused() }

// Elapsed is the time on the game's clock.
func (g *Game) Elapsed() time.Duration { return g.elapsedAt(g.profile.Now()) }

func (g *Game) elapsedAt(now time.Time) time.Duration {
	return g.clock.read(now).Truncate(time.Millisecond)
}

// WellUnderWay reports whether the player should be asked before the game is thrown away.
func (g *Game) WellUnderWay() bool {
	const moves, elapsed = 10, 30 * time.Second
	return !g.Won() && !g.setup.Lesson && (g.Moves() >= moves || g.Elapsed() >= elapsed)
}

// Slide makes a move, and reports whether it could be made.
func (g *Game) Slide(m game.Move) bool {
	g.StopSolving()
	return g.slide(m)
}

func (g *Game) slide(m game.Move) bool {
	return g.move(func(at time.Duration) bool { return g.play.Slide(m, at) })
}

// Undo slides the last move back, which counts as a move.
func (g *Game) Undo() bool {
	g.StopSolving()
	return g.move(g.play.Undo)
}

// CanPush tells how the tile in a cell would slide, with those between it and
// the gap. The count is 0 if it may not.
func (g *Game) CanPush(cell int) (m game.Move, count int) {
	m, count = g.Board().Push(cell)
	if g.Paused() || g.Won() || count > 1 && settings.OneTile.In(g.profile.Settings) {
		return m, 0
	}
	return m, count
}

// Push slides the tile in a cell as CanPush tells, and reports whether it did.
func (g *Game) Push(cell int) bool {
	m, count := g.CanPush(cell)
	for range count {
		g.Slide(m)
	}
	return count > 0
}

func (g *Game) move(attempt func(at time.Duration) bool) bool {
	now := g.profile.Now()
	if g.Paused() || !attempt(g.elapsedAt(now)) {
		return false
	}
	g.hintWanted = false
	g.settle(now)
	if g.Won() {
		g.finish()
	}
	return true
}

// Paused reports whether the board is locked, and should be hidden.
func (g *Game) Paused() bool { return (g.paused || g.away) && !g.Won() }

// SetPaused is the player's own pause.
func (g *Game) SetPaused(paused bool) {
	g.paused = paused
	g.settle(g.profile.Now())
}

// SetAway pauses the game while the player cannot see or reach it. Before the
// first move there is no clock to stop, and so nothing to hide.
func (g *Game) SetAway(away bool) {
	away = away && g.Moves() > 0
	if away != g.away {
		g.away = away
		g.settle(g.profile.Now())
	}
}

// settle runs the clock if and only if the game is being played, and saves.
func (g *Game) settle(now time.Time) {
	g.clock.set(g.Moves() > 0 && !g.Paused() && !g.Won(), now)
	g.save()
}

func (g *Game) save() {
	if g.Moves() > 0 && !g.Won() && !g.setup.Lesson {
		g.saver.save(g.Record(), g.clock)
	}
}

// Enter returns to a game that was left, and lifts any pause.
func (g *Game) Enter() {
	g.away = false
	g.SetPaused(false)
	g.seekPar()
}

// Leave stops the clock and all background work. The game can be entered again.
func (g *Game) Leave() {
	g.SetAway(true)
	g.StopSolving()
	g.stopPar()
}

// Shelve leaves the game for good, but keeps it saved for a later Continue.
func (g *Game) Shelve() {
	g.Leave()
	g.saver.release()
}

// Discard throws the game away.
func (g *Game) Discard() {
	g.Leave()
	g.saver.discard()
}

// MakeWay ends the game for another without asking the player. One that is
// well under way is shelved, for Continue to offer once the other is over.
func (g *Game) MakeWay() {
	if g.WellUnderWay() {
		g.Shelve()
	} else {
		g.Discard()
	}
}

// Record is the game as it would be kept now.
func (g *Game) Record() store.Record {
	return store.Record{
		ID: g.saver.slot.ID(), Start: g.setup.Board, Steps: g.play.Steps(), Elapsed: g.Elapsed(),
		Picture: g.setup.Picture, Frame: g.setup.Frame, Daily: g.setup.Daily,
		Assisted: g.assisted, Practice: g.setup.Practice || g.setup.Board.IsNearlySolved(),
	}
}

// Tick does what has fallen due, and returns when it should next be called
// for the clock or the solver to move on: the zero time if neither will.
func (g *Game) Tick() time.Time {
	now := g.profile.Now()
	next := g.playSolution(now)
	if g.clock.running() {
		if second := now.Add(time.Second - g.clock.read(now)%time.Second); next.IsZero() || second.Before(next) {
			next = second
		}
	}
	return next
}
