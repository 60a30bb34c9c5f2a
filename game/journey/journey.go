// Package journey is the course that teaches the method: levels from a board
// two moves from solved to a whole 5x5, and the lessons that come before them.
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
	Fewest          int // the length of the shortest solution, or 0 if that is not proven
	Limits          rating.Limits
	Help            Help

	best string // the shortest solution known, as letters, since a slice could not be compared
}

// Best returns the shortest solution known.
func (l Level) Best() []game.Move {
	moves, _ := game.ParseMoves(l.best) // checked when the level was read
	return moves
}

// usesWholeMethod reports whether a level may need any step of the method, and not one idea above all.
func (l Level) usesWholeMethod() bool {
	const wholeBoardChapter = 6
	return l.Chapter >= wholeBoardChapter && l.Chapter != FewestMovesChapter
}

// EarnsFewestMark reports whether a solution is as short as any known.
func (l Level) EarnsFewestMark(moves int) bool { return moves <= len(l.Best()) }

// Taught returns the solution that the level teaches, which earns three stars.
func (l Level) Taught() []game.Move {
	if l.Chapter == FewestMovesChapter {
		return l.Best()
	}
	return method.Solve(l.Board, l.Goal)
}

// Picture picks the level's picture from some, so that the next level has another.
func (l Level) Picture(pictures []string) string {
	const chapterShift = 3 // so that a chapter does not begin with the picture that the last ended with
	chapterStart := (l.Chapter - 1) * chapterShift
	return pictures[(chapterStart+l.Number-1)%len(pictures)]
}

// Chapter is one idea, and the levels that practise it.
type Chapter struct {
	Number  int    // counted from 1
	Picture string // the ID of the picture that its levels uncover
	Levels  []Level
}

//go:embed levels.txt
var levelsText string

var chapters = sync.OnceValue(func() []Chapter {
	all, err := parseChapters(levelsText)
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

// ChapterOf returns the chapter that a level is in.
func ChapterOf(l Level) Chapter { return Chapters()[l.Chapter-1] }

// Levels lists every level in order.
func Levels() []Level {
	var levels []Level
	for _, c := range chapters() {
		levels = append(levels, c.Levels...)
	}
	return levels
}

// Find returns the level with an ID, and reports whether there is one.
func Find(id string) (Level, bool) {
	for _, l := range Levels() {
		if l.ID == id {
			return l, true
		}
	}
	return Level{}, false
}

// Next returns the level that follows one. It reports false for the last, and for an unknown ID.
func Next(id string) (Level, bool) {
	levels := Levels()
	for i := 1; i < len(levels); i++ {
		if levels[i-1].ID == id {
			return levels[i], true
		}
	}
	return Level{}, false
}
