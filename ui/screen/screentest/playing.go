package screentest

import (
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/solver"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/play"
)

const (
	// scatterTime is long enough for the tiles of a new game to come to rest.
	scatterTime = 2 * time.Second
	// humanPace is the time of a move that is quick, but not too quick to count.
	humanPace = 100 * time.Millisecond
)

// ArrowKeys holds the key that makes each move.
var ArrowKeys = map[game.Move]string{
	game.Up:    input.Up,
	game.Down:  input.Down,
	game.Left:  input.Left,
	game.Right: input.Right,
}

// Playing starts the program for the first time, and then a game on a board.
func Playing(t *testing.T, board string) *Driver {
	t.Helper()
	p := New(t)
	p.StartBoard(board)
	return p
}

// StartBoard starts a game on a board. It passes for a shuffle, since a board that is given is never ranked.
func (p *Driver) StartBoard(text string) {
	p.T.Helper()
	start, err := game.ParseBoard(text)
	Must(p.T, err)
	setup := mode.Setup{Board: start, Picture: settings.Picture.In(p.Profile.Settings)}
	p.Restart(mode.StyleOf(p.Profile).Play(p.Profile, setup))
	p.AwaitArt()
	p.Wait(scatterTime)
}

// PlayScreen is the top screen, which must be a game.
func (p *Driver) PlayScreen() *play.Screen {
	p.T.Helper()
	s, inGame := p.Top().(*play.Screen)
	if !inGame {
		p.T.Fatalf("no game is on the screen:\n%s", p.Text())
	}
	return s
}

// Cell is the middle of a cell of the board.
func (p *Driver) Cell(cell int) layout.Point {
	size := p.PlayScreen().Game.Board().Size()
	return board.GridOver(p.Rect(screen.BoardID), size).CellRect(cell).Centre()
}

// ExpectBoard ends the test unless the game has come to a board in so many moves.
func (p *Driver) ExpectBoard(board string, moves int) {
	p.T.Helper()
	g := p.PlayScreen().Game
	if g.Board().String() != board || g.Moves() != moves {
		p.T.Fatalf("the board is %v after %d moves, want %s after %d", g.Board(), g.Moves(), board, moves)
	}
}

// Slide makes moves, such as "DRU", with the arrow keys and in no time.
func (p *Driver) Slide(letters string) {
	p.T.Helper()
	moves, err := game.ParseMoves(letters)
	Must(p.T, err)
	for _, move := range moves {
		p.Press(ArrowKeys[move])
	}
}

// ByHand is Slide at a pace that a person could keep.
func (p *Driver) ByHand(letters string) {
	p.T.Helper()
	for _, letter := range strings.ReplaceAll(letters, " ", "") {
		p.Wait(humanPace)
		p.Slide(string(letter))
	}
	p.Flush()
}

// Solve plays a shortest solution by hand.
func (p *Driver) Solve() {
	p.T.Helper()
	solution := solver.Solve(p.T.Context(), p.PlayScreen().Game.Board(), solver.Options{})
	p.ByHand(game.FormatMoves(solution.Moves))
}

// FollowHints clicks the tile that the hints mark until the game is won, and
// returns how often it had to ask for one.
func (p *Driver) FollowHints() (presses int) {
	g := p.PlayScreen().Game
	for !g.Won() {
		_, showing := g.Hint()
		if !showing {
			p.Profile.Set(settings.HintExplained.To(true))
			p.Press("H")
			presses++
		}
		hint, _ := g.Hint()
		cell, _ := g.Board().Source(hint.Move)
		p.ClickAt(p.Cell(cell))
		p.Wait(time.Second)
	}
	return presses
}

// Stored reads the results from the data folder.
func (p *Driver) Stored() []scores.Entry {
	p.T.Helper()
	p.Flush()
	entries, _, err := scores.Read(p.Disk.Store)
	Must(p.T, err)
	return entries
}
