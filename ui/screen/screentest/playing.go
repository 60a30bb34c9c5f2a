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
	"slidepuzzle/ui/app"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/screen/play"
)

const (
	// scatterTime is long enough for the tiles of a new game to come to rest.
	scatterTime = 2 * time.Second
	// humanPace is the time of a move that is quick, but not too quick to count.
	humanPace = 100 * time.Millisecond
)

// Boards and moves that many tests use.
const (
	// TwoAway is solved by "LL".
	TwoAway = "1 2 3/4 5 6/0 7 8"
	// FullDeal is solved by ShortestWay.
	FullDeal    = "5 4 7/8 3 1/6 2 0"
	ShortestWay = "RDDLUURRDDLURDLLUURRDDLLUU"
	// RoundTrip is twelve moves that bring a gap in the last cell back, and every tile too.
	RoundTrip = "DRUL DRUL DRUL"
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

// AwaitPlay waits until a game is on the screen.
func (p *Driver) AwaitPlay() {
	p.T.Helper()
	p.Await("the game", func() bool { return app.IsOpen[*play.Screen](p.App) })
}

// AwaitArt waits until the game's picture has been read.
func (p *Driver) AwaitArt() {
	p.T.Helper()
	p.Await("the picture", func() bool { return p.PlayScreen().Art.Ready })
}

// NumbersOnBoard is all the text that lies on the board.
func (p *Driver) NumbersOnBoard() string {
	var numbers strings.Builder
	for _, m := range p.Page.Marks {
		if m.Kind == paint.Text && p.Rect(board.ID).Contains(m.Rect.Centre()) {
			numbers.WriteString(m.Text)
		}
	}
	return numbers.String()
}

// Cell is the middle of a cell of the board.
func (p *Driver) Cell(cell int) layout.Point {
	size := p.PlayScreen().Game.Board().Size()
	return board.GridOver(p.Rect(board.ID), size).CellRect(cell).Centre()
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

// Win solves the game, and waits until the win's screen has come to rest.
func (p *Driver) Win() {
	p.T.Helper()
	p.AwaitArt()
	p.Solve()
	p.Wait(time.Minute)
	p.Disk.Loop.Settle()
	p.NextPage()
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
