package player

import (
	"cmp"
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
)

// Practice is why a game is not ranked. The language files explain each as
// "practice.<value>" before the win and "practised.<value>" after it.
type Practice string

// The reasons. A game that has none is a first try at a full deal.
const (
	Seen    Practice = "seen"     // the player has moved in the deal, or had help on it
	Shown   Practice = "shown"    // a solution has been on the screen, whoever was playing
	Easy    Practice = "easy"     // nearly solved
	Given   Practice = "given"    // typed, pasted or walked
	Paused  Practice = "paused"   // with the board in view
	TooFast Practice = "too_fast" // faster than any hand
	// FromTheStart is for a gentle shuffle, and for a saved game whose reason was not kept.
	FromTheStart Practice = "from_the_start"
)

// See notes that the current player has begun to learn a deal in a game.
func (p *Profile) See(deal game.Board, gameID string) {
	p.addSighting(datadir.Sighting{Deal: deal, Player: p.current.ID, Game: gameID})
}

// ShowSolution notes that a deal has been solved on the screen. That counts for
// everyone, since anyone can switch player.
func (p *Profile) ShowSolution(deal game.Board, gameID string) {
	p.addSighting(datadir.Sighting{Deal: deal, Player: datadir.Everyone, Game: gameID})
}

func (p *Profile) addSighting(seen datadir.Sighting) {
	if slices.Contains(p.sightings[seen.Deal], seen) {
		return
	}
	p.sightings[seen.Deal] = append(p.sightings[seen.Deal], seen)
	migrate := p.migration()
	p.disk.Write(func() error { return cmp.Or(migrate(), p.disk.Store.AddSightings(seen)) })
}

// CheckFirstTry calls spoilt if a game is not the current player's first try at
// its deal: at once if this program knows that, and else when the disk tells.
func (p *Profile) CheckFirstTry(deal game.Board, gameID string, spoilt func(Practice)) {
	player := p.current.ID
	judge := func(sightings []datadir.Sighting) {
		p.tries = map[game.Board][]string{}
		for _, s := range slices.Concat(sightings, p.sightings[deal]) {
			p.tries[deal] = append(p.tries[deal], s.Game)
		}
		for _, who := range []struct {
			id  string
			why Practice
		}{{player, Seen}, {datadir.Everyone, Shown}} {
			if slices.ContainsFunc(sightings, func(s datadir.Sighting) bool { return s.Player == who.id && s.Game != gameID }) {
				spoilt(who.why)
				return
			}
		}
	}
	judge(p.sightings[deal])
	migrate := p.migration()
	p.disk.Loop.QueueOn(checkQueue, func() func() {
		migrateErr := migrate()
		sightings, err := p.disk.Store.Sightings(deal)
		return func() {
			p.disk.Report(cmp.Or(migrateErr, err))
			judge(sightings)
		}
	})
}

// CheckSolutionShown calls shown if [Profile.ShowSolution] has been told of a
// game, in this run of the program or another.
func (p *Profile) CheckSolutionShown(deal game.Board, gameID string, shown func()) {
	wanted := datadir.Sighting{Deal: deal, Player: datadir.Everyone, Game: gameID}
	p.disk.Loop.QueueOn(checkQueue, func() func() {
		sightings, err := p.disk.Store.Sightings(deal)
		return func() {
			if p.disk.Report(err); slices.Contains(sightings, wanted) || slices.Contains(p.sightings[deal], wanted) {
				shown()
			}
		}
	})
}

// checkQueue keeps checks from waiting behind writes.
const checkQueue = "first tries"

// AwaitChecks waits until the checks have heard from the disk.
func (p *Profile) AwaitChecks() { p.disk.Loop.Await(checkQueue) }

// migration returns a write that makes sightings of the games that version 1.0
// kept, unless that has been done.
func (p *Profile) migration() func() error {
	ids := map[string]string{"": firstID} // by folded name
	for _, player := range p.players {
		ids[fold(player.Name())] = player.ID
	}
	s := p.disk.Store
	return func() error {
		if s.HasSightings() {
			return nil
		}
		// What cannot be read is reported when it is wanted for its own sake.
		entries, _, _ := s.Scores()
		saved, _ := s.SavedGames()
		var sightings []datadir.Sighting
		for _, e := range entries {
			if replay, err := s.Replay(e.Replay); err == nil {
				sightings = append(sightings, datadir.Sighting{Deal: replay.Start, Player: cmp.Or(ids[fold(e.Name)], idOf(e.Name)), Game: replay.ID})
			}
		}
		for _, r := range saved {
			sightings = append(sightings, datadir.Sighting{Deal: r.Start, Player: cmp.Or(r.Player, firstID), Game: r.ID})
		}
		return s.AddSightings(sightings...)
	}
}
