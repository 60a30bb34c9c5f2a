// Package mode is the ways to play, one file each. A mode says where its deal
// comes from, when it is won, what help it allows, what it records and what
// follows it, so that neither the controller nor a screen asks which one it has.
package mode

import (
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/method"
	"slidepuzzle/game/player"
	"slidepuzzle/game/rating"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// Mode is one deal, played one way. Starting it again is the same deal again.
type Mode interface {
	Setup() Setup
	Rules() Rules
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

// Setup is what a game starts from, and all that a saved game needs to find its mode.
type Setup struct {
	Board   game.Board
	Picture string
	Frame   datadir.Frame

	Daily    string // the day, if this is its daily puzzle
	Level    string // of the Journey
	Given    bool   // typed or walked, and so perhaps too easy to rank
	Practice bool   // not to be ranked, however it is played
	Surprise bool   // the player has not been told the picture
}

// Hints is how a mode gives hints.
type Hints int

// The ways.
const (
	OnRequest Hints = iota
	FromTheStart
	Offered  // whenever the player has been still for a while
	Withheld // though the solution can be shown
)

// Rules are how a mode differs from free play, whose rules are the zero value.
type Rules struct {
	Goal  method.Goal
	Hints Hints
	// A set problem comes with its star limits and a solution to show, and has no par or rank.
	Limits   rating.Limits
	Solution []game.Move

	Numbers  bool // tiles are numbered, whatever the setting
	Untimed  bool // no clock is shown
	Wordless bool // nothing is shown that needs reading
	Veiled   bool // the picture is not shown, even to peek at, until it is whole
	Brief    bool // too short a game to be worth shelving
	Once     bool // there is one first try, so even a few moves are worth shelving

	Ghost *datadir.Record // plays beside the game

	// A sprint is never saved, has no par, and leaves the processor to the player while its clock runs.
	Sprint bool
	Fresh  bool // its deal is taken to be new, even on a size that has few
	// A board of a series may start with its clock Running, after time Carried
	// from those before, and the series Continues if it is not the last.
	Running, Continues bool
	Carried            time.Duration
}

// Quitter is a mode that records a game which is given up.
type Quitter interface {
	GiveUp(p *player.Profile, sofar Result)
}

// IsSetProblem reports whether the mode has brought its own limits and solution.
func (r Rules) IsSetProblem() bool { return r.Solution != nil }

// Description is what stands beside the board.
type Description struct {
	Title string // in place of the picture's
	Kind  string // such as "4 × 4 · Daily puzzle"
	// Task is what to do, and Idea how, while no hint is shown.
	Task, Idea string
	Next       string // names the move to the next game before this one is won

	Chapter *journey.Chapter // whose idea the game practises, if any
	Opening bool             // it is the first to, so the idea is shown before it
}

// Result is a won game.
type Result struct {
	Entry    scores.Entry
	Replay   datadir.Record
	Limits   rating.Limits
	Practice player.Practice
	Now      time.Time
}

// Summary is what is said after a win. A mode leaves out what does not apply.
type Summary struct {
	Title, Verdict, Footnote string
	Next                     string // names the game that follows
	// WithPicture deals a game like this one on another picture.
	WithPicture func(picture string) Mode

	Standing *player.Standing // on the leaderboard
	Chapter  *journey.Chapter // whose picture the win has helped to uncover
}

// Of returns the mode of one of the current player's saved games.
func Of(p *player.Profile, r datadir.Record) Mode {
	setup := Setup{Board: r.Start, Picture: r.Picture, Frame: r.Frame, Daily: r.Daily, Given: r.Given, Practice: r.Practice, Surprise: r.Surprise}
	if l, ok := journey.Find(r.Level); ok && l.Board == r.Start {
		return Level(l)
	}
	if r.Daily != "" {
		return daily{free{setup}}
	}
	return Given(p, setup)
}
