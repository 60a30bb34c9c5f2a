// Package mode is the ways to play, one file each.
//
// A mode supplies its deal and three small values: how its game is saved, how it
// is graded and what is shown. It also says what a win records and what follows it.
// The session and the screens go by those answers, and not by which mode gave them.
package mode

import (
	"time"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/player"
	"slidepuzzle/game/rating"
	"slidepuzzle/game/record"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// Mode is one deal, played one way. Starting it again is the same deal again.
type Mode interface {
	Setup() Setup
	Saving() Saving
	Grading() Grading
	Display() Display

	// Describe says what is being played.
	Describe(words.Language) Description
	// Record keeps a win, and returns its entry as kept. It calls kept, on any
	// goroutine, once the win is safe.
	Record(p *player.Profile, won Result, kept func()) scores.Entry
	// Summarise says how a win that has been recorded went.
	Summarise(l words.Language, p *player.Profile, won Result) Summary
	// Next is what to play after this.
	Next(*player.Profile) Mode
}

// Quitter is a mode that records a game which is given up.
type Quitter interface {
	GiveUp(p *player.Profile, soFar Result)
}

// Setup is what a game starts from.
type Setup struct {
	Board   game.Board
	Picture string
	Frame   picture.Frame

	Daily    string // the date of a daily puzzle, such as "2026-12-25"
	Level    string // the ID of a level of the Journey
	Given    bool   // typed, pasted or walked, and so not to be ranked
	Practice bool   // not to be ranked, for some other reason
	Surprise bool   // the picture is not shown, even to peek at, until it is whole
}

// Description is what stands beside the board.
type Description struct {
	Title string // in place of the picture's
	Kind  string // such as "4 × 4 · Relaxed"
	// Task is what to do, and Idea how, while no hint is shown.
	Task, Idea string
	Caution    string // what to know before asking for help
	Next       string // the label of the button that skips to the next game
}

// Result is a game that has ended.
type Result struct {
	Entry    scores.Entry
	Replay   record.Record
	Limits   rating.Limits
	Practice player.Practice // why it is not ranked, or ""
	Now      time.Time
}

// Summary is what is said after a win. A mode leaves out what does not apply.
type Summary struct {
	Title    string
	Verdict  string // the one thing most worth saying, such as the rank
	Footnote string
	Praise   string // for a game that could not have been shorter
	Next     string // the label of the button that goes on
	// WithPicture deals a game like this one on another picture. It is nil if the mode chooses its own.
	WithPicture func(picture string) Mode

	Standing  *player.Standing  // on the leaderboard
	Chapter   *journey.Chapter  // whose picture the win has helped to uncover
	Milestone journey.Milestone // what makes the win an occasion, or the zero value
}
