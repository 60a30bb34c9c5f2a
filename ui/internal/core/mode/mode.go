// Package mode is the ways to play, one file each. A mode says where its deal
// comes from, what help it allows, what it records and what follows it, so that
// neither the controller nor a screen has to ask which one is being played.
package mode

import (
	"time"

	"slidepuzzle/game"
	"slidepuzzle/scores"
	"slidepuzzle/scores/store"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/words"
)

// Mode is one deal, played one way. It never changes, so starting it again is
// the same deal again.
type Mode interface {
	Setup() Setup
	Rules() Rules
	// Describe says what is being played.
	Describe(words.Language) Description
	// Record keeps a win, and calls kept, on any goroutine, once it is safe.
	Record(p *profile.Profile, won Result, kept func())
	// Summarise says how a win that has been recorded went.
	Summarise(l words.Language, p *profile.Profile, won Result) Summary
	// Next is what to play after this.
	Next(*profile.Profile) Mode
}

// Setup is what a game starts from.
type Setup struct {
	Board    game.Board
	Picture  string
	Frame    store.Frame
	Daily    string // the day, if this is its daily puzzle
	Practice bool   // not to be ranked, however it is played
}

// Rules are how a mode differs from free play.
type Rules struct {
	Guided  bool // hints are on from the start
	Numbers bool // tiles are numbered, whatever the setting
	Unsaved bool // the game is not kept if it is left
}

// Description is what stands beside the board.
type Description struct {
	Kind string // such as "4 × 4 · Daily puzzle"
	Task string // what to do, until the first move
}

// Result is a won game.
type Result struct {
	Entry  scores.Entry
	Replay store.Record
	Today  time.Time
}

// Summary is what is said after a win.
type Summary struct {
	Verdict  string
	Footnote string
	Next     string // names the game that follows

	// A game on the leaderboard has a Standing, and any other a few lines.
	Standing      *profile.Standing
	Heading, Text string
}

// Of returns the mode of a saved game.
func Of(r store.Record) Mode {
	rematch := Rematch(r)
	if rematch.setup.Daily = r.Daily; r.Daily != "" {
		return daily{rematch}
	}
	return rematch
}
