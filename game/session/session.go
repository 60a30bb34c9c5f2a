// Package session starts, shelves, continues and finishes games, for the
// window and the terminal alike. Use it from the front end's loop.
package session

import (
	"slices"
	"time"

	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
)

// Controller keeps the game in play, and the shelf of unfinished ones.
type Controller struct {
	disk    *disk.Disk
	profile *player.Profile
	now     func() time.Time // safe on any goroutine

	current *Game
	shelf
}

// New returns a controller with no game, and starts to look at the shelf.
func New(d *disk.Disk, p *player.Profile, now func() time.Time) *Controller {
	c := &Controller{disk: d, profile: p, now: now}
	c.LookAtShelf()
	return c
}

// Current is the game last started or continued, or nil.
func (c *Controller) Current() *Game { return c.current }

// Start begins a game, whose clock waits for the first move. The one before it
// goes to the shelf, unless it had barely begun.
func (c *Controller) Start(m mode.Mode) *Game {
	c.putAway(false)
	if setup := m.Setup(); setup.Daily == "" && setup.Level == "" && !m.Rules().Sprint {
		c.profile.Set(settings.Size.To(setup.Board.Size()))
	}
	c.current = c.newGame(m, c.disk.Store.NewSlot())
	c.current.begin()
	return c.current
}

// Open is Start, except that a daily puzzle or a level goes back to its own
// unfinished game if it has one. It calls then once the game is ready.
func (c *Controller) Open(m mode.Mode, then func(*Game)) {
	wanted := m.Setup()
	for _, u := range c.Unfinished() {
		if u.Daily+u.Level != "" && u.Daily == wanted.Daily && u.Level == wanted.Level {
			c.Continue(u.ID, func(g *Game) {
				if g == nil {
					g = c.Start(m)
				}
				then(g)
			})
			return
		}
	}
	then(c.Start(m))
}

// SwitchPlayer puts the game in play away for its own player, and hands over to another.
func (c *Controller) SwitchPlayer(who *player.Player) {
	if who != c.profile.Player() {
		c.putAway(true)
		c.profile.Switch(who)
	}
}

// RemovePlayer deletes a player, with all that is theirs, unless there is no other.
func (c *Controller) RemovePlayer(who *player.Player) {
	others := slices.DeleteFunc(c.profile.Players(), func(other *player.Player) bool { return other == who })
	if len(others) == 0 {
		return
	}
	if who == c.profile.Player() {
		c.SwitchPlayer(others[0])
	}
	c.removeWhere(func(u Unfinished) bool { return who.Played(u.Record) })
	c.profile.Remove(who)
}

// PutAway ends the current game, as starting another would.
func (c *Controller) PutAway() { c.putAway(false) }

// putAway ends the current game. If it has barely begun, it is kept only on request.
func (c *Controller) putAway(evenIfBarelyBegun bool) {
	g := c.current
	if c.current = nil; g == nil {
		return
	}
	switch g.Leave(); {
	case g.Won():
	case g.rules.Sprint:
		g.giveUp()
	case g.Moves() > 0 && (evenIfBarelyBegun || g.wellUnderWay()):
		g.saver.release()
		c.shelve(g.unfinished())
	default:
		g.saver.discard()
	}
}

// Await waits for what has been asked of the shelf, and to know whether the
// current game is practice. It waits for no write that may need a lock.
func (c *Controller) Await() {
	c.disk.Loop.Await(saveQueue)
	c.profile.AwaitChecks()
}

// Close saves what is left to save.
func (c *Controller) Close() error {
	c.closed = true
	c.disk.Loop.Flush()
	c.putAway(true)
	return c.profile.Close()
}
