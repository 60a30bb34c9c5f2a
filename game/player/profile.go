// Package player is the household: its players, their settings and progress,
// and the leaderboard that they share. A change shows at once and is written in
// the background. Use it from the front end's loop.
package player

import (
	"context"
	"maps"
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/settings"
)

// Profile is everything that outlasts one game.
type Profile struct {
	// Settings are the household's, with the current player's own.
	Settings settings.Values

	disk      *disk.Disk
	household *household
	current   *Player
	known     map[string]*Player // by ID, so that each keeps one pointer from reading to reading

	unwritten []*change                   // oldest first
	removals  map[string]*undoableRemoval // those of this run, by their ID in the bin
	readings  int                         // how many have been started
	loaded    bool                        // the results have been read
	started   bool                        // LoadScores has been called
	revision  int
	cache     cache

	sightings map[game.Board][]sighting // since the program started
	tries     map[game.Board][]string   // the games played on the deal last checked
	oldStars  oldStars
}

// Open reads the players and their settings. The results wait for [Profile.LoadScores] or [Profile.Reload].
func Open(d *disk.Disk) *Profile {
	h := readPlayers(d.Store)
	h.guessNames()
	d.Report(h.troubles...)

	p := &Profile{
		disk:      d,
		household: h,
		current:   h.chosen(),
		known:     map[string]*Player{},
		removals:  map[string]*undoableRemoval{},
		sightings: map[game.Board][]sighting{},
	}
	p.oldStars.graded = map[string]int{}
	p.oldStars.ctx, p.oldStars.stop = context.WithCancel(context.Background())

	p.recompute()
	return p
}

// Close finishes the writes, with a last try for those that failed before. If
// any is left, the error is a [*disk.UnsavedError].
func (p *Profile) Close() error {
	p.oldStars.stop()
	return p.disk.Close()
}

// Revision changes whenever the players, their progress or the results do.
func (p *Profile) Revision() int { return p.revision }

// recompute works out what follows from the players and the results, after any change to them.
func (p *Profile) recompute() {
	for _, player := range p.household.players {
		p.known[player.ID] = player
	}
	p.household.linkMerged()
	p.current = p.household.heir(p.current)
	p.combineSettings()

	p.cache = cache{}
	p.revision++
}

// combineSettings lays the current player's own settings over the household's.
func (p *Profile) combineSettings() {
	p.Settings = p.household.first().own.With(p.current.own)
}

// On reports whether a toggle is on.
func (p *Profile) On(s settings.Setting[bool]) bool { return s.In(p.Settings) }

// Flip turns a toggle the other way.
func (p *Profile) Flip(s settings.Setting[bool]) { p.Set(s.To(!p.On(s))) }

// Set changes a setting and remembers it, for the current player if it is personal.
func (p *Profile) Set(change settings.Change) {
	if !settings.IsPersonal(change.Key) {
		p.setFor(p.household.first(), change)
		return
	}
	if p.current.isFirst() && settings.IsInherited(change.Key) {
		p.passOn(change.Key)
	}
	p.setFor(p.current, change)
}

// passOn gives the other players their own copy of a setting that they have so far had from
// the household. The household's value is also the first player's, who is about to change it.
func (p *Profile) passOn(key string) {
	first := p.household.first()
	isOtherKey := func(change settings.Change) bool { return change.Key != key }
	for _, player := range p.household.players {
		if player != first {
			p.setFor(player, slices.DeleteFunc(first.own.Inheritance(player.own), isOtherKey)...)
		}
	}
}

func (p *Profile) setFor(player *Player, changes ...settings.Change) {
	changes = slices.DeleteFunc(changes, func(change settings.Change) bool {
		old, isSet := player.own[change.Key]
		return isSet && old == change.Value
	})
	if len(changes) == 0 {
		return
	}
	p.ensureFile(player)
	p.save(settingsChange(player, changes...))
	p.combineSettings()
}

// ensureFile makes sure that a player has a file, and so is known to other programs and from now on.
func (p *Profile) ensureFile(player *Player) {
	if player.isFirst() {
		return
	}
	described := player.description
	described.own = maps.Clone(player.own)

	p.save(change{
		subject: subjectOf(player),
		what:    "the player " + player.Name(),
		apply:   func() { p.include(player) },
		write:   func(store *datadir.Store) error { return createPlayerFile(store, player.ID, described) },
	})
}

// ensureCurrentHasFile comes before anything that the current player earns, so that it is never no one's.
func (p *Profile) ensureCurrentHasFile() {
	p.ensureFile(p.current)

	// A nameless stand-in for a removed player is remembered for the next start only once they earn something.
	if !p.current.isFirst() && p.current.storedName() == "" {
		p.Set(settings.Player.To(p.current.ID))
	}
}

// include adds a player to the household in memory, unless they are in it.
func (p *Profile) include(player *Player) {
	if p.household.find(player.ID) == nil {
		p.household.players = append(p.household.players, player)
	}
}

func settingsChange(player *Player, changes ...settings.Change) change {
	return change{
		subject: subjectOf(player),
		what:    "settings",
		apply: func() {
			for _, change := range changes {
				player.setOwn(change)
			}
		},
		write: func(store *datadir.Store) error { return writeSettings(store, player.ID, changes...) },
	}
}

// subjectOf keeps the writes about who a player is in their order.
func subjectOf(player *Player) string { return "player " + player.ID }
