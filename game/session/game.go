package session

import (
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/work"
	"slidepuzzle/scores"
)

// Game is a game in progress, or just won.
type Game struct {
	profile *player.Profile
	loop    *work.Loop
	now     func() time.Time

	mode  mode.Mode
	setup mode.Setup
	rules mode.Rules
	play  *game.Play
	saver *saver

	clock        clock
	tickedAt     time.Time
	paused       bool // by the player, or because the program stood still
	away         bool // the window has lost the focus, or shows something else
	assisted     bool
	entry        scores.Entry
	practice     player.Practice
	player       string
	inherited    bool // from version 1.0, which kept every game
	methodLength int  // 0 until it is needed
	onFirstMove  func()
	hints
	solving
	par
}

func (c *Controller) newGame(m mode.Mode, slot *datadir.Slot) *Game {
	return &Game{
		profile: c.profile, loop: c.disk.Loop, now: c.now, mode: m, setup: m.Setup(), rules: m.Rules(),
		play: game.NewPlay(m.Setup().Board), saver: &saver{disk: c.disk, now: c.now, slot: slot},
		player: c.profile.Player().ID, onFirstMove: c.dropBarelyBegun,
	}
}

// savedGame takes up a record.
func (c *Controller) savedGame(r datadir.Record, slot *datadir.Slot) *Game {
	g := c.newGame(mode.Of(c.profile, r), slot)
	g.play, _ = r.Play() // the store has checked the moves
	g.assisted, g.clock.banked, g.inherited = r.Assisted, r.Elapsed, r.Player == ""
	if g.inherited {
		g.player = ""
	}
	if len(r.Steps) > 0 {
		g.clock.banked = max(r.Elapsed, r.Steps[len(r.Steps)-1].At)
	}
	return g
}

// recall makes up for what a saved game's file does not hold.
func (g *Game) recall() {
	if g.inherited {
		g.see() // the profile cannot note an old game that is locked for play
	}
	if g.assisted && !g.rules.IsSetProblem() {
		g.profile.CheckSolutionShown(g.setup.Board, g.id(), func() { g.solvedForPlayer = true })
	}
}

func (g *Game) begin() {
	g.judge()
	g.Enter()
	g.beginHints()
}

func (g *Game) id() string { return g.saver.slot.ID() }

// Mode is how the game is played. Start it again for the same deal.
func (g *Game) Mode() mode.Mode { return g.mode }

// Setup is what the game started from.
func (g *Game) Setup() mode.Setup { return g.setup }

// Rules are those of the game's mode.
func (g *Game) Rules() mode.Rules { return g.rules }

// SetFrame notes the frame that the picture turned out to have.
func (g *Game) SetFrame(frame datadir.Frame) { g.setup.Frame = frame }

// Board is the board as it stands.
func (g *Game) Board() game.Board { return g.play.Board() }

// Moves is the number of moves made.
func (g *Game) Moves() int { return g.play.Count() }

// Started reports whether the clock has begun.
func (g *Game) Started() bool { return g.Moves() > 0 || g.rules.Running }

// Won reports whether the game is over.
func (g *Game) Won() bool { return g.rules.Goal.Reached(g.Board()) }

// CanUndo reports whether Undo would do anything.
func (g *Game) CanUndo() bool { return g.play.CanUndo() && !g.Paused() && !g.Won() }

// Elapsed is the time on the game's clock.
func (g *Game) Elapsed() time.Duration { return g.elapsedAt(g.now()) }

func (g *Game) elapsedAt(now time.Time) time.Duration {
	return g.clock.read(now).Truncate(time.Millisecond)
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
	if g.Paused() || g.Won() || count > 1 && g.profile.On(settings.OneTile) {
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
	now := g.tickNow()
	if g.Paused() || g.Won() || !attempt(g.elapsedAt(now)) {
		return false
	}
	if g.Moves() == 1 && !g.rules.Sprint {
		g.see()
		g.onFirstMove()
	}
	g.followWithHint()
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
	now := g.tickNow()
	g.paused = paused
	g.settle(now)
}

// SetAway pauses the game while the player cannot see or reach it. Before the
// first move there is no clock to stop, and so nothing to hide.
func (g *Game) SetAway(away bool) {
	away = away && g.Started()
	if away != g.away {
		now := g.tickNow()
		g.away = away
		g.settle(now)
	}
}

// settle runs the clock if and only if the game is being played, and saves.
func (g *Game) settle(now time.Time) {
	g.stillAt = now
	g.clock.set(g.Started() && !g.Paused() && !g.Won(), now)
	g.save()
}

func (g *Game) save() {
	if g.Moves() > 0 && !g.Won() && !g.rules.Sprint {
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

// Record is the game as it would be kept now.
func (g *Game) Record() datadir.Record {
	return datadir.Record{
		ID: g.id(), Start: g.setup.Board, Steps: g.play.Steps(), Elapsed: g.Elapsed(),
		Picture: g.setup.Picture, Frame: g.setup.Frame, Daily: g.setup.Daily,
		Assisted: g.assisted, Practice: g.setup.Practice || g.practice != "",
		Player: g.player, Level: g.setup.Level, Given: g.setup.Given, Surprise: g.setup.Surprise,
	}
}

// Tick does what has fallen due, and returns when it should next be called
// for the clock or the solver to move on: the zero time if neither will.
func (g *Game) Tick() time.Time {
	now := g.tickNow()
	next := earliest(g.playSolution(now), g.offerHint(now))
	if g.clock.running() {
		next = earliest(next, now.Add(time.Second-g.clock.read(now)%time.Second))
	}
	return next
}
