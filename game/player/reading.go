package player

import (
	"errors"
	"slices"

	"slidepuzzle/game/settings"
)

// Loaded reports whether the results have been read.
func (p *Profile) Loaded() bool { return p.loaded }

// LoadScores reads the results and the players in the background, to see what
// other copies of the game and the player's editor have done to them. The first
// call also clears the bin of what has expired, and has the results of 1.0 graded.
func (p *Profile) LoadScores() {
	if !p.started {
		p.started = true
		p.oldStars.wanted = true
		p.disk.Loop.Queue(func() func() {
			deleteExpired(p.disk.Store)
			return nil
		})
	}
	p.read()
}

// read reads the folder in the background. Only the latest reading to be started counts.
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
