// Package screentest works the screens in tests, as a person would, with no window.
package screentest

import (
	"cmp"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/solver"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
	"slidepuzzle/ui/app"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/play"
	"slidepuzzle/ui/sound"
	"slidepuzzle/ui/typeface"
)

// Driver works the screens as a person would, with a real data folder and a
// clock that moves only when told to.
type Driver struct {
	*app.App
	T         *testing.T
	Dir       string
	passed    atomic.Int64
	Copied    memoryClipboard
	Heard     []sound.Effect
	Announced []string
	Speech    Speech
	Layout    map[string]string // the keys that differ from a US keyboard's
}

var Christmas = time.Date(2026, 12, 25, 10, 0, 0, 0, time.Local)

func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func New(t *testing.T) *Driver { return Open(t, filepath.Join(t.TempDir(), "我的 data")) }

func Open(t *testing.T, dir string) *Driver {
	t.Helper()
	p := &Driver{T: t, Dir: dir}
	s, err := datadir.Open(dir)
	Must(t, err)
	d := disk.New(s)
	fonts, err := typeface.New(d.Loop)
	Must(t, err)
	p.App = app.New(d, player.Open(d), screen.Host{
		Now:       func() time.Time { return Christmas.Add(time.Duration(p.passed.Load())) },
		KeyAt:     func(place string) string { return cmp.Or(p.Layout[place], place) },
		Clipboard: &p.Copied, Fonts: fonts, SystemLanguage: words.English(), LightMode: func() bool { return false },
		Announce:     func(text string) { p.Announced = append(p.Announced, text) },
		Speaker:      &p.Speech,
		OpenFile:     openNothing,
		ShowInFolder: openNothing,
		Sound:        func(e sound.Effect) { p.Heard = append(p.Heard, e) },
	})
	t.Cleanup(p.Shut)
	p.NextPage()
	p.Profile.LoadScores()
	p.Flush()
	return p
}

// Playing starts a game on a board.
func Playing(t *testing.T, board string) *Driver {
	t.Helper()
	p := New(t)
	p.StartBoard(board)
	return p
}

func (p *Driver) StartBoard(text string) {
	p.T.Helper()
	board, err := game.ParseBoard(text)
	Must(p.T, err)
	// It is taken for a shuffle, since a board that is given is never ranked.
	setup := mode.Setup{Board: board, Picture: settings.Picture.In(p.Profile.Settings)}
	p.Restart(mode.StyleOf(p.Profile).Play(p.Profile, setup))
	p.Await("the picture", func() bool { return p.PlayScreen().Art.Ready })
	p.Wait(2 * time.Second) // the scatter
}

func (p *Driver) Shut() {
	Must(p.T, p.Close())
	p.Disk.Loop.Settle()
}

// Reopen closes the window and starts the program again.
func (p *Driver) Reopen() *Driver {
	p.Shut()
	return Open(p.T, p.Dir)
}

func (p *Driver) Flush() {
	p.Disk.Loop.Flush()
	p.NextPage()
}

// Wait lets time pass, with a frame each second while a clock is on the screen.
func (p *Driver) Wait(d time.Duration) {
	for ; d > time.Second && app.IsOpen[*play.Screen](p.App) && !p.PlayScreen().Game.Tick().IsZero(); d -= time.Second {
		p.StandStill(time.Second)
	}
	p.StandStill(d)
}

// StandStill lets time pass with the program stopped.
func (p *Driver) StandStill(d time.Duration) {
	p.passed.Add(int64(d))
	p.NextPage()
}

func (p *Driver) Await(what string, done func() bool) {
	p.T.Helper()
	for p.NextPage(); !done(); p.NextPage() {
		select {
		case <-p.Disk.Loop.Ready():
		case <-time.After(30 * time.Second):
			p.T.Fatalf("still waiting for %s; the page says:\n%s", what, p.Text())
		}
	}
}

func (p *Driver) AwaitText(text string) {
	p.T.Helper()
	p.Await(text, func() bool { return strings.Contains(p.Text(), text) })
}

func (p *Driver) Text() string {
	var lines []string
	for _, m := range p.Page.Marks {
		if m.Kind == paint.Text {
			lines = append(lines, m.Text)
		}
	}
	return strings.Join(lines, " ")
}

func (p *Driver) Expect(texts ...string) {
	p.T.Helper()
	for _, text := range texts {
		if !strings.Contains(p.Text(), text) {
			p.T.Fatalf("the page does not say %q, but:\n%s", text, p.Text())
		}
	}
}

func (p *Driver) Press(keys ...string) {
	for _, key := range keys {
		p.Handle(input.Event{Kind: input.KeyDown, Key: key})
		p.Handle(input.Event{Kind: input.KeyUp, Key: key})
		if key == input.Enter { // Continue reads the disk
			p.Flush()
		}
	}
}

var ArrowKeys = [...]string{game.Up: input.Up, game.Down: input.Down, game.Left: input.Left, game.Right: input.Right}

func (p *Driver) Slide(letters string) {
	p.T.Helper()
	moves, err := game.ParseMoves(letters)
	Must(p.T, err)
	for _, m := range moves {
		p.Press(ArrowKeys[m])
	}
}

func (p *Driver) Pointer(kind input.Kind, at layout.Point) { p.Handle(input.Event{Kind: kind, At: at}) }

func (p *Driver) ClickAt(at layout.Point) {
	p.Pointer(input.PointerDown, at)
	p.Pointer(input.PointerUp, at)
}

func (p *Driver) Rect(id string) layout.Rect {
	p.T.Helper()
	c := p.Page.Find(id)
	if c == nil {
		p.T.Fatalf("there is no control %q on the page:\n%s", id, p.Text())
	}
	return c.Rect
}

func (p *Driver) Click(ids ...string) {
	p.T.Helper()
	for _, id := range ids {
		p.ClickAt(p.Rect(id).Centre())
		p.Disk.Loop.Flush()
		p.NextPage()
	}
}

func (p *Driver) Cell(cell int) layout.Point {
	return board.GridOver(p.Rect(screen.BoardID), p.PlayScreen().Game.Board().Size()).CellRect(cell).Centre()
}

func (p *Driver) PlayScreen() *play.Screen {
	p.T.Helper()
	s, ok := p.Top().(*play.Screen)
	if !ok {
		p.T.Fatalf("no game is on the screen:\n%s", p.Text())
	}
	return s
}

func (p *Driver) ExpectBoard(board string, moves int) {
	p.T.Helper()
	if g := p.PlayScreen().Game; g.Board().String() != board || g.Moves() != moves {
		p.T.Fatalf("the board is %v after %d moves, want %s after %d", g.Board(), g.Moves(), board, moves)
	}
}

// FollowHints clicks the tile that the hints mark until the game is won, and
// returns how often it had to ask for one.
func (p *Driver) FollowHints() (presses int) {
	for s := p.PlayScreen(); !s.Game.Won(); p.Wait(time.Second) {
		if _, showing := s.Game.Hint(); !showing {
			p.Profile.Set(settings.HintExplained.To(true))
			p.Press("H")
			presses++
		}
		hint, _ := s.Game.Hint()
		cell, _ := s.Game.Board().Source(hint.Move)
		p.ClickAt(p.Cell(cell))
	}
	return presses
}

// ByHand is slide at a pace that a person could keep.
func (p *Driver) ByHand(letters string) {
	p.T.Helper()
	for _, letter := range strings.ReplaceAll(letters, " ", "") {
		p.Wait(100 * time.Millisecond)
		p.Slide(string(letter))
	}
	p.Flush()
}

// Solve plays a shortest solution by hand.
func (p *Driver) Solve() {
	p.T.Helper()
	p.ByHand(game.FormatMoves(solver.Solve(p.T.Context(), p.PlayScreen().Game.Board(), solver.Options{}).Moves))
}

func (p *Driver) Stored() []scores.Entry {
	p.T.Helper()
	p.Flush()
	entries, _, err := scores.Read(p.Disk.Store)
	Must(p.T, err)
	return entries
}

func (p *Driver) CountMarks(kind paint.Kind) int {
	return len(slices.DeleteFunc(slices.Clone(p.Page.Marks), func(m paint.Mark) bool { return m.Kind != kind }))
}

func WriteFile(t *testing.T, path, text string) string {
	t.Helper()
	Must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	Must(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

// WritePicture saves a picture that is blank above and patterned in its lowest third.
func WritePicture(t *testing.T, path string, width, height int) string {
	t.Helper()
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.Set(x, y, color.White)
			if y > height*2/3 {
				img.Set(x, y, color.RGBA{uint8(255 * x / width), uint8(x * y / 64), uint8(x / 20 * 90), 255})
			}
		}
	}
	var data strings.Builder
	Must(t, png.Encode(&data, img))
	return WriteFile(t, path, data.String())
}

// openNothing keeps a test from starting the real browser or file manager.
func openNothing(string) error { return nil }
