package session

import (
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/carry"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
)

// Slide makes a move, and reports whether it could be made.
func (g *Game) Slide(m game.Move) bool {
	g.StopSolving()
	return g.slide(m)
}

func (g *Game) slide(m game.Move) bool {
	return g.move(func(at time.Duration) bool { return g.play.Slide(m, at) })
}

// CanUndo reports whether Undo would do anything.
func (g *Game) CanUndo() bool {
	return g.play.CanUndo() && g.isInPlay()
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
	tooMany := count > 1 && g.profile.On(settings.OneTile)
	if tooMany || !g.isInPlay() {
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

// Carry takes the tile of the next place home, and returns the slides that it
// made. It makes none unless that is the help which the mode gives.
func (g *Game) Carry() []game.Move {
	if g.display.Help != mode.Carrying || !g.isInPlay() {
		return nil
	}
	place, _ := carry.Next(g.Board())
	moves := place.Slides()
	for _, m := range moves {
		g.slide(m)
	}
	return moves
}

// move tries a move at the time on the game's clock, and does all that follows from one.
func (g *Game) move(try func(at time.Duration) bool) bool {
	now := g.checkTime()
	if !g.isInPlay() {
		return false
	}
	moved := try(g.elapsedAt(now))
	if !moved {
		return false
	}

	if g.Moves() == 1 {
		g.noteFirstMove()
	}
	g.followWithHint()
	g.followWithCoach()
	g.updateClock(now)
	if g.Won() {
		g.finish()
	}
	return true
}

func (g *Game) noteFirstMove() {
	g.noteSeen()
	if g.saving.Keep != mode.Never {
		g.onFirstMove()
	}
}
