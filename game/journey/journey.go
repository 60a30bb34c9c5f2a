// Package journey is the course of levels that teaches the method, from a
// board two moves from solved to a whole 5x5.
package journey

import (
	_ "embed"
	"slices"
	"sync"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/game/rating"
)

// FewestMovesChapter is the chapter whose levels ask for the shortest solution.
// Any solution still finishes them.
const FewestMovesChapter = 8

// Help is how much a level helps the player.
type Help int

// A chapter's levels give less help as they go.
const (
	Guided  Help = iota // hints start on
	AtHand              // hints can be asked for
	Unaided             // the level is a test
)

// Level is one board to play. Levels are comparable.
type Level struct {
	ID              string // such as "3-4"; progress is saved by it, so it never changes
	Chapter, Number int    // counted from 1
	Board           game.Board
	Goal            method.Goal
	Fewest          int // 0 unless it is proven
	Limits          rating.Limits
	Help            Help

	best string
}

// Best returns the shortest solution known, which earns three stars.
func (l Level) Best() []game.Move {
	moves, _ := game.ParseMoves(l.best) // checked when the level was read
	return moves
}

// Chapter is one idea, and the levels that practise it.
type Chapter struct {
	Number  int    // counted from 1
	Picture string // the ID of the picture that its levels uncover
	// The method's advice on Demo, up to DemoGoal, shows the idea.
	Demo     game.Board
	DemoGoal method.Goal
	Levels   []Level
}

//go:embed levels.txt
var levelsText string

var chapters = sync.OnceValue(func() []Chapter {
	all, err := parse(levelsText)
	if err != nil {
		panic(err) // the file is built in, and tested
	}
	return all
})

// Chapters lists the chapters in order.
func Chapters() []Chapter {
	all := slices.Clone(chapters())
	for i := range all {
		all[i].Levels = slices.Clone(all[i].Levels)
	}
	return all
}

// Levels lists every level in order.
func Levels() []Level {
	var levels []Level
	for _, c := range chapters() {
		levels = append(levels, c.Levels...)
	}
	return levels
}

// Find returns the level with an ID, and reports whether there is one.
func Find(id string) (Level, bool) { return after(id, 0) }

// Next returns the level that follows one. It reports false for the last, and for an unknown ID.
func Next(id string) (Level, bool) { return after(id, 1) }

func after(id string, offset int) (Level, bool) {
	levels := Levels()
	i := slices.IndexFunc(levels, func(l Level) bool { return l.ID == id })
	if i < 0 || i+offset >= len(levels) {
		return Level{}, false
	}
	return levels[i+offset], true
}
