package player

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
)

// firstID is the player whom every household starts with, and who need have no name.
const firstID = "first"

// Player is one member of the household.
type Player struct {
	ID       string // stays the same when the name changes
	own      settings.Values
	stars    map[string]int // by level
	speed    speedRecord
	unstored bool // known only from the leaderboard
}

// Name is empty for a first player who has never given one.
func (pl *Player) Name() string { return settings.Name.In(pl.own) }

// Colour is the index of the player's colour.
func (pl *Player) Colour() int { return max(0, settings.Colour.In(pl.own)-1) }

// Young reports whether the game is made simple for this player.
func (pl *Player) Young() bool { return settings.Young.In(pl.own) }

// LevelStars is the player's best in a level of the Journey: 0 until it is solved.
func (pl *Player) LevelStars(level string) int { return pl.stars[level] }

// Won returns a test of whether a result is the player's, for one goroutine at a time.
// Results with no name are the first player's.
func (pl *Player) Won() func(*scores.Entry) bool {
	own, known := fold(pl.Name()), map[string]bool{"": pl.ID == firstID}
	return func(e *scores.Entry) bool {
		same, asked := known[e.Name]
		if !asked { // folding is slow, and names are few
			same = fold(e.Name) == own
			known[e.Name] = same
		}
		return same
	}
}

// Played reports whether a kept game is the player's. Version 1.0 noted no player.
func (pl *Player) Played(r datadir.Record) bool {
	return r.Player == pl.ID || r.Player == "" && pl.ID == firstID
}

// fold is what names that differ only in case or spacing have in common.
func fold(name string) string {
	return cases.Fold().String(norm.NFKC.String(strings.Join(strings.Fields(name), "")))
}

// tidy is a name as it is kept.
func tidy(name string) string { return strings.Join(strings.Fields(name), " ") }

// idOf makes an ID from a name, so that two copies of the program which add one
// player agree on it.
func idOf(name string) string {
	const mostLetters = 12
	letters := strings.Map(func(r rune) rune {
		if r < 'a' || r > 'z' {
			return -1
		}
		return r
	}, fold(name))
	digest := sha256.Sum256([]byte(fold(name)))
	return strings.TrimPrefix(letters[:min(len(letters), mostLetters)]+"-"+hex.EncodeToString(digest[:3]), "-")
}

// Progress counts how many of some levels the player has solved, and their stars.
func (pl *Player) Progress(levels []journey.Level) (solved, stars int) {
	for _, level := range levels {
		solved, stars = solved+min(1, pl.stars[level.ID]), stars+pl.stars[level.ID]
	}
	return solved, stars
}

// NextLevel is where the player's Journey goes on: the first level not yet
// solved after the furthest that is, or failing that any not yet solved.
func (pl *Player) NextLevel() (journey.Level, bool) {
	levels, from := journey.Levels(), 0
	for i, level := range levels {
		if pl.stars[level.ID] > 0 {
			from = i + 1
		}
	}
	for _, level := range slices.Concat(levels[from:], levels[:from]) {
		if pl.stars[level.ID] == 0 {
			return level, true
		}
	}
	return levels[len(levels)-1], false
}
