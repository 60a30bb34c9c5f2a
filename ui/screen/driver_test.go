package screen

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
	"slidepuzzle/game/player"
	"slidepuzzle/game/session"
	"slidepuzzle/game/solver"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/sound"
	"slidepuzzle/ui/typeface"
)

// driver works the screens as a person would, with a real data folder and a
// clock that moves only when told to.
type driver struct {
	*App
	t         *testing.T
	dir       string
	passed    atomic.Int64
	clipboard memoryClipboard
	heard     []sound.Effect
	layout    map[string]string // the keys that differ from a US keyboard's
}

var christmas = time.Date(2026, 12, 25, 10, 0, 0, 0, time.Local)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newPlayer(t *testing.T) *driver { return playerIn(t, filepath.Join(t.TempDir(), "我的 data")) }

func playerIn(t *testing.T, dir string) *driver {
	t.Helper()
	p := &driver{t: t, dir: dir}
	s, err := datadir.Open(dir)
	must(t, err)
	d := disk.New(s)
	fonts, err := typeface.New(d.Loop)
	must(t, err)
	p.App = New(d, player.Open(d), Host{
		Now:       func() time.Time { return christmas.Add(time.Duration(p.passed.Load())) },
		KeyAt:     func(place string) string { return cmp.Or(p.layout[place], place) },
		Clipboard: &p.clipboard, Fonts: fonts, Language: words.English(), LightMode: func() bool { return false },
		Play: func(e sound.Effect) { p.heard = append(p.heard, e) },
	})
	t.Cleanup(p.close)
	p.NextPage()
	p.profile.LoadScores()
	p.flush()
	return p
}

// playing starts a game on a board.
func playing(t *testing.T, board string) *driver {
	t.Helper()
	p := newPlayer(t)
	p.launch(board)
	return p
}

func (p *driver) launch(text string) {
	p.t.Helper()
	board, err := game.ParseBoard(text)
	must(p.t, err)
	p.Launch(session.Request{Board: board}, "")
	p.await("the picture", func() bool { return p.play().art.Ready })
	p.wait(2 * time.Second) // the scatter
}

func (p *driver) close() {
	must(p.t, p.Close())
	p.disk.Loop.Settle()
}

// reopen closes the window and starts the program again.
func (p *driver) reopen() *driver {
	p.close()
	return playerIn(p.t, p.dir)
}

func (p *driver) flush() {
	p.disk.Loop.Flush()
	p.NextPage()
}

// wait lets time pass, with a frame each second while a clock is on the screen.
func (p *driver) wait(d time.Duration) {
	for ; d > time.Second && isOpen[*play](&p.stack) && !p.play().game.Tick().IsZero(); d -= time.Second {
		p.standStill(time.Second)
	}
	p.standStill(d)
}

// standStill lets time pass with the program stopped.
func (p *driver) standStill(d time.Duration) {
	p.passed.Add(int64(d))
	p.NextPage()
}

func (p *driver) await(what string, done func() bool) {
	p.t.Helper()
	for p.NextPage(); !done(); p.NextPage() {
		select {
		case <-p.disk.Loop.Ready():
		case <-time.After(30 * time.Second):
			p.t.Fatalf("still waiting for %s; the page says:\n%s", what, p.text())
		}
	}
}

func (p *driver) awaitText(text string) {
	p.t.Helper()
	p.await(text, func() bool { return strings.Contains(p.text(), text) })
}

func (p *driver) text() string {
	var lines []string
	for _, m := range p.page.Marks {
		if m.Kind == paint.Text {
			lines = append(lines, m.Text)
		}
	}
	return strings.Join(lines, " ")
}

func (p *driver) expect(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !strings.Contains(p.text(), text) {
			p.t.Fatalf("the page does not say %q, but:\n%s", text, p.text())
		}
	}
}

func (p *driver) keys(keys ...string) {
	for _, key := range keys {
		p.Handle(input.Event{Kind: input.KeyDown, Key: key})
		p.Handle(input.Event{Kind: input.KeyUp, Key: key})
		if key == input.Enter { // Continue reads the disk
			p.flush()
		}
	}
}

var arrowKeys = [...]string{game.Up: input.Up, game.Down: input.Down, game.Left: input.Left, game.Right: input.Right}

func (p *driver) slide(letters string) {
	p.t.Helper()
	moves, err := game.ParseMoves(letters)
	must(p.t, err)
	for _, m := range moves {
		p.keys(arrowKeys[m])
	}
}

func (p *driver) pointer(kind input.Kind, at layout.Point) { p.Handle(input.Event{Kind: kind, At: at}) }

func (p *driver) clickAt(at layout.Point) {
	p.pointer(input.PointerDown, at)
	p.pointer(input.PointerUp, at)
}

func (p *driver) rect(id string) layout.Rect {
	p.t.Helper()
	c := p.page.Find(id)
	if c == nil {
		p.t.Fatalf("there is no control %q on the page:\n%s", id, p.text())
	}
	return c.Rect
}

func (p *driver) click(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.clickAt(p.rect(id).Centre())
		p.disk.Loop.Flush()
		p.NextPage()
	}
}

func (p *driver) cell(cell int) layout.Point {
	return board.GridOver(p.rect(boardID), p.play().game.Board().Size()).CellRect(cell).Centre()
}

func (p *driver) play() *play {
	p.t.Helper()
	s, ok := p.top().(*play)
	if !ok {
		p.t.Fatalf("no game is on the screen:\n%s", p.text())
	}
	return s
}

func (p *driver) expectBoard(board string, moves int) {
	p.t.Helper()
	if g := p.play().game; g.Board().String() != board || g.Moves() != moves {
		p.t.Fatalf("the board is %v after %d moves, want %s after %d", g.Board(), g.Moves(), board, moves)
	}
}

// followHints clicks the tile that the hints mark until the game is won, and
// returns how often it had to ask for one.
func (p *driver) followHints() (presses int) {
	for s := p.play(); !s.game.Won(); p.wait(time.Second) {
		if _, showing := s.game.Hint(); !showing {
			p.keys("H")
			presses++
		}
		hint, _ := s.game.Hint()
		cell, _ := s.game.Board().Source(hint.Move)
		p.clickAt(p.cell(cell))
	}
	return presses
}

// byHand is slide at a pace that a person could keep.
func (p *driver) byHand(letters string) {
	p.t.Helper()
	for _, letter := range strings.ReplaceAll(letters, " ", "") {
		p.wait(100 * time.Millisecond)
		p.slide(string(letter))
	}
	p.flush()
}

// solve plays a shortest solution by hand.
func (p *driver) solve() {
	p.t.Helper()
	p.byHand(game.FormatMoves(solver.Solve(p.t.Context(), p.play().game.Board(), solver.Options{}).Moves))
}

func (p *driver) stored() []scores.Entry {
	p.t.Helper()
	p.flush()
	entries, _, err := p.disk.Store.Scores()
	must(p.t, err)
	return entries
}

func (p *driver) countMarks(kind paint.Kind) int {
	return len(slices.DeleteFunc(slices.Clone(p.page.Marks), func(m paint.Mark) bool { return m.Kind != kind }))
}

func writeFile(t *testing.T, path, text string) string {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

// writePicture saves a picture that is blank above and patterned in its lowest third.
func writePicture(t *testing.T, path string, width, height int) string {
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
	must(t, png.Encode(&data, img))
	return writeFile(t, path, data.String())
}
