package player

import (
	"errors"
	"slices"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/settings"
)

// change is one thing that happens to the household, both in memory and on the disk.
type change struct {
	subject string // as in [disk.Write]
	what    string

	// apply makes the change in memory. Until the write has succeeded, it is
	// called again after each reading of the folder, so it must be safe to repeat.
	apply func()
	write func(*datadir.Store) error // off the loop
	done  func(error)                // optional
}

// change shows a change at once, and writes it in the background.
func (p *Profile) change(c change) {
	p.save(c)
	p.settle()
}

// changeAndRead is for a change after which it matters what other programs have done.
func (p *Profile) changeAndRead(c change) {
	done := c.done
	c.done = func(err error) {
		p.read()
		if done != nil {
			done(err)
		}
	}
	p.change(c)
}

// save is for a change that nothing needs to be worked out from.
func (p *Profile) save(c change) {
	if c.apply == nil {
		c.apply = func() {}
	}
	c.apply()
	p.unwritten = append(p.unwritten, &c)

	p.disk.Save(disk.Write{
		Subject: c.subject,
		What:    c.what,
		Do:      func() error { return c.write(p.disk.Store) },
		Done: func(err error) {
			p.unwritten = slices.DeleteFunc(p.unwritten, func(other *change) bool { return other == &c })
			if c.done != nil {
				c.done(err)
			}
		},
	})
}

func (p *Profile) applyUnwritten() {
	for _, c := range p.unwritten {
		c.apply()
	}
	p.settle()
}

// Loaded reports whether the results have been read.
func (p *Profile) Loaded() bool { return p.loaded }

// LoadScores reads the results and the players in the background, to see what
// other copies of the game and the player's editor have done to them.
func (p *Profile) LoadScores() {
	if p.oldStars.graded == nil {
		p.oldStars.graded = map[string]int{}
		p.oldStars.wanted = true
		p.disk.Loop.Queue(func() func() {
			deleteExpired(p.disk.Store)
			return nil
		})
	}
	p.read()
}

func (p *Profile) read() {
	p.readings++
	reading := p.readings

	p.disk.Loop.Queue(func() func() {
		h := readHousehold(p.disk.Store)
		return func() {
			if reading == p.readings {
				p.adopt(h)
			}
		}
	})
}

// Reload reads the results and the players at once. Its error is why the results cannot be read,
// and anything else that is wrong is reported to the disk.
func (p *Profile) Reload() error {
	p.readings++
	h := readHousehold(p.disk.Store)
	h.troubles = slices.DeleteFunc(h.troubles, func(trouble error) bool { return errors.Is(trouble, h.resultsErr) })
	p.adopt(h)
	return h.resultsErr
}

// adopt takes a new reading for the truth, but for the changes that have yet to be written.
func (p *Profile) adopt(fresh *household) {
	p.disk.Report(fresh.troubles...)
	if fresh.resultsErr != nil {
		fresh.results = p.household.results
	}

	for i, read := range fresh.players {
		if player := p.known[read.ID]; player != nil {
			p.update(player, read)
			fresh.players[i] = player
		}
	}
	p.household = fresh
	p.include(p.current)

	p.loaded = true
	p.applyUnwritten()
	p.gradeOldResults()
}

// update brings a player into line with what has been read of them.
func (p *Profile) update(player, read *Player) {
	player.progress = read.progress
	player.removed = read.removed

	inUse := player == p.current || player.isFirst()
	isListed := p.household.find(player.ID) != nil
	switch {
	case !read.stored && isListed && player.storedName() != "":
		// Their file is lost or unreadable, and memory knows more than their results tell.
	case inUse:
		// What another window does to the theme or the sound must not happen in this one too.
		own := player.own
		player.description = read.description
		player.own = withIdentity(own, read.own)
	default:
		player.description = read.description
	}
}

// withIdentity copies into some settings those that say who their player is.
func withIdentity(own, from settings.Values) settings.Values {
	for _, key := range []string{settings.Name.Key, settings.Colour.Key, settings.Young.Key} {
		if value, isSet := from[key]; isSet {
			own[key] = value
		} else {
			delete(own, key)
		}
	}
	return own
}
