package player

import (
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/record"
)

// Practice is why a game is not ranked. The language files explain each as
// "practice.<value>" before the win and "practised.<value>" after it.
type Practice string

// The reasons. A game that has none is a first try at a full deal.
const (
	Seen    Practice = "seen"     // the player has moved in the deal, or had help on it
	Shown   Practice = "shown"    // a solution has been on the screen, whoever was playing
	Easy    Practice = "easy"     // the deal is nearly solved
	Given   Practice = "given"    // the board was typed, pasted or walked
	Paused  Practice = "paused"   // the clock was stopped with the board in view
	TooFast Practice = "too_fast" // faster than any hand
	// FromTheStart is for a gentle shuffle, and for a saved game whose reason was not kept.
	FromTheStart Practice = "from_the_start"
)

// checkQueue keeps checks from waiting behind writes.
const checkQueue = "first tries"

// See notes that the current player has begun to learn a deal in a game.
func (p *Profile) See(deal game.Board, gameID string) {
	p.addSighting(sighting{deal: deal, player: p.current.ID, game: gameID})
}

// ShowSolution notes that a deal has been solved on the screen. That counts for
// everyone, since anyone can switch player.
func (p *Profile) ShowSolution(deal game.Board, gameID string) {
	p.addSighting(sighting{deal: deal, player: record.Everyone, game: gameID})
}

func (p *Profile) addSighting(seen sighting) {
	if slices.Contains(p.sightings[seen.deal], seen) {
		return
	}
	p.sightings[seen.deal] = append(p.sightings[seen.deal], seen)

	p.save(change{
		subject: "seen deals",
		what:    "which deals have been played",
		write: func(store *datadir.Store) error {
			return writeSightings(store, append(sightingsIfFileIsMissing(store), seen))
		},
	})
}

// forgetSightings drops those of a player that this program has in memory.
func (p *Profile) forgetSightings(player *Player) {
	isTheirs := func(seen sighting) bool { return player.HasID(seen.player) }
	for deal, sightings := range p.sightings {
		p.sightings[deal] = slices.DeleteFunc(sightings, isTheirs)
	}
}

// CheckFirstTry calls notFirst if a game is not the current player's first try at
// its deal: at once if this program knows that, and else when the disk tells.
func (p *Profile) CheckFirstTry(deal game.Board, gameID string, notFirst func(Practice)) {
	player := p.current
	judge := func(stored []sighting) {
		sightings := slices.Concat(stored, p.sightings[deal])
		p.noteTries(deal, sightings)
		if why := whyNotFirstTry(sightings, player, gameID); why != "" {
			notFirst(why)
		}
	}
	judge(nil)
	p.withStoredSightings(deal, judge)
}

func (p *Profile) noteTries(deal game.Board, sightings []sighting) {
	var games []string
	for _, seen := range sightings {
		games = append(games, seen.game)
	}
	p.tries = map[game.Board][]string{deal: games}
}

func whyNotFirstTry(sightings []sighting, player *Player, gameID string) Practice {
	var why Practice
	for _, seen := range sightings {
		switch {
		case seen.game == gameID:
		case player.HasID(seen.player):
			return Seen
		case seen.player == record.Everyone:
			why = Shown
		}
	}
	return why
}

// CheckSolutionShown calls shown if [Profile.ShowSolution] has been told of a
// game, in this run of the program or another.
func (p *Profile) CheckSolutionShown(deal game.Board, gameID string, shown func()) {
	wanted := sighting{deal: deal, player: record.Everyone, game: gameID}
	p.withStoredSightings(deal, func(stored []sighting) {
		if slices.Contains(stored, wanted) || slices.Contains(p.sightings[deal], wanted) {
			shown()
		}
	})
}

func (p *Profile) withStoredSightings(deal game.Board, then func([]sighting)) {
	p.disk.Loop.QueueOn(checkQueue, func() func() {
		sightings, err := readSightings(p.disk.Store, deal)
		return func() {
			p.disk.Report(err)
			then(sightings)
		}
	})
}

// AwaitChecks waits until the checks have heard from the disk.
func (p *Profile) AwaitChecks() { p.disk.Loop.Await(checkQueue) }
