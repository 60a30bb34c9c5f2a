package session

import (
	"slices"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/mode"
)

// Unfinished is a game that can be continued.
type Unfinished struct {
	datadir.Record
	Board game.Board // as it stands
}

// shelf is every player's saved games that no running program holds, latest first.
type shelf struct {
	shelved []Unfinished
	changes int // a look that began before the last change is out of date
	closed  bool
}

// Unfinished lists the current player's games, latest first, with the one in play.
func (c *Controller) Unfinished() []Unfinished {
	own := slices.DeleteFunc(slices.Clone(c.shelved), func(u Unfinished) bool { return !c.profile.Player().Played(u.Record) })
	if g := c.current; g != nil && g.Moves() > 0 && !g.Won() && !g.rules.Sprint {
		own = slices.Insert(own, 0, g.unfinished())
	}
	return own
}

func (g *Game) unfinished() Unfinished { return Unfinished{g.Record(), g.Board()} }

// LookAtShelf reads the saved games in the background, to see what other
// copies of the program have left there or taken.
func (c *Controller) LookAtShelf() {
	asOf := c.changes
	c.disk.Loop.QueueOn(saveQueue, func() func() {
		records, passedOver := c.disk.Store.SavedGames()
		found := make([]Unfinished, len(records))
		for i, r := range records {
			play, _ := r.Play() // the store has checked the moves
			found[i] = Unfinished{r, play.Board()}
		}
		return func() {
			for _, err := range passedOver {
				c.disk.Report(err)
			}
			if asOf != c.changes {
				c.LookAtShelf()
				return
			}
			// Where files cannot be locked, the game in play is listed too.
			c.shelved = slices.DeleteFunc(found, func(u Unfinished) bool { return c.current != nil && u.ID == c.current.id() })
		}
	})
}

func (c *Controller) shelve(u Unfinished) {
	c.changes++
	c.shelved = slices.Insert(c.shelved, 0, u)
}

func (c *Controller) unshelve(id string) {
	c.changes++
	c.shelved = slices.DeleteFunc(c.shelved, func(u Unfinished) bool { return u.ID == id })
}

// Continue takes up an unfinished game and calls then with it, or with nil if
// it has gone, as when another copy of the program is playing it.
func (c *Controller) Continue(id string, then func(*Game)) {
	if c.current != nil && c.current.id() == id {
		c.current.Enter()
		then(c.current)
		return
	}
	player := c.profile.Player()
	c.unshelve(id)
	c.disk.Loop.QueueOn(saveQueue, func() func() {
		slot, record, err := c.disk.Store.ClaimSavedGame(id)
		return func() {
			switch c.disk.Report(err); {
			case slot != nil && (c.closed || player != c.profile.Player()):
				slot.Release()
				c.LookAtShelf()
			case slot != nil:
				c.putAway(false)
				c.current = c.savedGame(record, slot)
				c.current.recall()
				c.current.begin()
				then(c.current)
			case !c.closed:
				then(nil)
			}
		}
	})
}

// Remove deletes an unfinished game.
func (c *Controller) Remove(id string) {
	if g := c.current; g != nil && g.id() == id {
		g.Leave()
		g.saver.discard()
		c.current = nil
	}
	c.removeWhere(func(u Unfinished) bool { return u.ID == id })
}

func (c *Controller) removeWhere(unwanted func(Unfinished) bool) {
	for _, u := range slices.Clone(c.shelved) {
		if !unwanted(u) {
			continue
		}
		c.unshelve(u.ID)
		c.disk.Loop.QueueOn(saveQueue, c.disk.Reporting(func() error {
			slot, record, err := c.disk.Store.ClaimSavedGame(u.ID)
			if slot == nil {
				return err
			}
			if len(record.Steps) != len(u.Steps) { // another copy of the program has played on
				slot.Release()
				return nil
			}
			return slot.Discard()
		}))
	}
}

// dropBarelyBegun clears the shelf of games that were kept only for being the
// last one played. Those from version 1.0, which name no player, all stay.
func (c *Controller) dropBarelyBegun() {
	c.removeWhere(func(u Unfinished) bool {
		return u.Player == c.profile.Player().ID && !wellUnderWay(u.Record, mode.Of(c.profile, u.Record).Rules())
	})
}

func (g *Game) wellUnderWay() bool { return g.inherited || wellUnderWay(g.Record(), g.rules) }

func wellUnderWay(r datadir.Record, rules mode.Rules) bool {
	const moves, elapsed = 10, 30 * time.Second
	return rules.Once || !rules.Brief && (len(r.Steps) >= moves || r.Elapsed >= elapsed)
}
