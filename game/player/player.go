package player

import (
	"slices"

	"slidepuzzle/game/journey"
	"slidepuzzle/game/record"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
)

// Player is one member of the household. Within a [Profile], one pointer always stands for the same player.
type Player struct {
	ID string // stays the same when the name changes

	description
	progress
	removed bool // they are in the bin, as even the current player is if another program has put them there

	// These are worked out from the whole household.
	merged     []*Player // the players who have been merged into this one
	hasResults bool

	solves speedRecord
}

// description is what a player's own file says.
type description struct {
	own        settings.Values
	oldNames   []string // the results that have one of these names, and no ID, are this player's
	mergedInto string   // the ID of the player who has taken over all that is theirs
	stored     bool     // the file has been read
}

func newPlayer(id string) *Player {
	return &Player{ID: id, description: description{own: settings.Values{}}, progress: newProgress()}
}

// Name is empty for a player who has never given one.
func (pl *Player) Name() string { return readable(pl.storedName()) }

func (pl *Player) storedName() string { return settings.Name.In(pl.own) }

func (pl *Player) setOwn(change settings.Change) { pl.own[change.Key] = change.Value }

// Colour is the index of the player's colour. The setting counts from 1, so that 0 can mean none chosen.
func (pl *Player) Colour() int { return max(0, settings.Colour.In(pl.own)-1) }

// Young reports whether the game is made simple for this player.
func (pl *Player) Young() bool { return settings.Young.In(pl.own) }

func (pl *Player) isFirst() bool { return pl.ID == record.FirstPlayer }

// Merged lists the players who have been merged into this one.
func (pl *Player) Merged() []*Player { return slices.Clone(pl.merged) }

// withMerged lists the player, and those who have been merged into them.
func (pl *Player) withMerged() []*Player {
	return append([]*Player{pl}, pl.merged...)
}

func (pl *Player) ids() []string {
	var ids []string
	for _, part := range pl.withMerged() {
		ids = append(ids, part.ID)
	}
	return ids
}

// HasID reports whether an ID is the player's own, or that of one who has been merged into them.
func (pl *Player) HasID(id string) bool { return slices.Contains(pl.ids(), id) }

// Won reports whether one of [Profile.Entries] is the player's.
func (pl *Player) Won(e *scores.Entry) bool { return e.Player == pl.ID }

// Played reports whether a kept game is the player's.
func (pl *Player) Played(r record.Record) bool { return pl.HasID(r.Player) }

// LevelStars is the player's best in a level of the Journey: 0 until it is solved.
func (pl *Player) LevelStars(level string) int {
	best := pl.stars[level]
	for _, other := range pl.merged {
		best = max(best, other.stars[level])
	}
	return best
}

// HasFewest reports whether the player has solved a level in the fewest moves.
func (pl *Player) HasFewest(level string) bool {
	return slices.ContainsFunc(pl.withMerged(), func(part *Player) bool { return part.fewest[level] })
}

// Progress counts how many of some levels the player has solved, and their stars.
func (pl *Player) Progress(levels []journey.Level) (solved, stars int) {
	for _, level := range levels {
		earned := pl.LevelStars(level.ID)
		stars += earned
		if earned > 0 {
			solved++
		}
	}
	return solved, stars
}

// NextLevel is where the player's Journey goes on: the first level not yet
// solved after the furthest that is, or failing that any not yet solved. Once
// all are solved, it is the last, with false.
func (pl *Player) NextLevel() (journey.Level, bool) {
	levels := journey.Levels()
	afterFurthest := 0
	for i, level := range levels {
		if pl.LevelStars(level.ID) > 0 {
			afterFurthest = i + 1
		}
	}

	for _, level := range slices.Concat(levels[afterFurthest:], levels[:afterFurthest]) {
		if pl.LevelStars(level.ID) == 0 {
			return level, true
		}
	}
	return levels[len(levels)-1], false
}
