// Package controller starts, shelves, continues and finishes games, for the
// window and the terminal alike. Use it from the front end's loop.
package controller

import (
	"time"

	"slidepuzzle/ui/internal/core/disk"
	"slidepuzzle/ui/internal/core/mode"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/settings"
)

// Controller keeps the game in play, and the one that waits to be continued.
type Controller struct {
	disk    *disk.Disk
	profile *profile.Profile
	now     func() time.Time // safe on any goroutine

	current, waiting *Game
}

// New returns a controller with no game.
func New(d *disk.Disk, p *profile.Profile, now func() time.Time) *Controller {
	return &Controller{disk: d, profile: p, now: now}
}

// Current is the game last started or continued, or nil.
func (c *Controller) Current() *Game { return c.current }

// Start begins a game, whose clock waits for the first move. One that was well
// under way is shelved, for Continue to offer once this one is over.
func (c *Controller) Start(m mode.Mode) *Game {
	c.makeWay(m.Rules().Unsaved)
	if setup := m.Setup(); setup.Daily == "" && !m.Rules().Unsaved {
		c.profile.Set(settings.Size.To(setup.Board.Size()))
	}
	c.current = c.newGame(m, c.disk.Store.NewSlot())
	c.current.Enter()
	return c.current
}

func (c *Controller) makeWay(keep bool) {
	switch g := c.current; {
	case g == nil:
	case g.Won():
		g.Leave()
	case g.WellUnderWay() || keep && !g.rules.Unsaved:
		g.Leave()
		if c.waiting != nil {
			c.waiting.shelve()
		}
		c.waiting = g
	default:
		g.discard()
	}
	c.current = nil
}

// Unfinished is the game that Continue would go back to, or nil.
func (c *Controller) Unfinished() *Game {
	if g := c.current; g != nil && !g.Won() && !g.rules.Unsaved {
		return g
	}
	return c.waiting
}

// Waiting is an unfinished game other than the current one, or nil.
func (c *Controller) Waiting() *Game { return c.waiting }

// Continue goes back to an unfinished game.
func (c *Controller) Continue(g *Game) {
	if g != c.current {
		c.waiting = nil
		c.makeWay(false)
		c.current = g
	}
	g.Enter()
}

// Abandon throws an unfinished game away.
func (c *Controller) Abandon(g *Game) {
	if g.discard(); g == c.current {
		c.current = nil
	} else {
		c.waiting = nil
	}
}

// LookForUnfinished takes up, in the background, the latest saved game that no
// other running program holds.
func (c *Controller) LookForUnfinished() {
	if c.waiting != nil {
		return
	}
	c.disk.Loop.QueueOn(saveQueue, func() func() {
		slot, record, passedOver := c.disk.Store.ClaimGame()
		return func() {
			for _, err := range passedOver {
				c.disk.Report(err)
			}
			if slot != nil && c.waiting == nil {
				c.waiting = c.savedGame(record, slot)
			} else if slot != nil {
				slot.Release()
			}
		}
	})
}

// Close saves what is left to save.
func (c *Controller) Close() error {
	c.disk.Loop.Flush()
	for _, g := range []*Game{c.waiting, c.current} {
		if g != nil {
			g.shelve()
		}
	}
	return c.profile.Close()
}
