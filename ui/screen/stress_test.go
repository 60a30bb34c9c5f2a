package screen

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/method"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/widget"
)

// monkey is a player who does everything, at random.
type monkey struct {
	*driver
	random  *rand.Rand
	picture string
	checked datadir.Record
	spare   *datadir.Store
	pressed map[string]int
	reached map[string]bool // the types of the screens seen, and of the modes won
}

var monkeyKeys = []string{
	input.Enter, input.Escape, input.Tab, input.Space, input.Backspace, input.Delete, input.Home, input.End,
	input.PageDown, input.Help, input.FullScreen, "W", "A", "S", "D", "Z", "H", "N", "P", "M", "O", "C", "V", "F2", "F5",
}

func (m *monkey) point() layout.Point {
	r := m.bounds.Inset(-20, -20)
	if controls := m.page.Controls; len(controls) > 0 && m.random.IntN(3) > 0 {
		r = controls[m.random.IntN(len(controls))].Rect
	}
	return layout.Point{X: r.X + r.W*m.random.Float64(), Y: r.Y + r.H*m.random.Float64()}
}

func (m *monkey) act() {
	r := m.random
	key := func(name string) {
		m.Handle(input.Event{Kind: input.KeyDown, Key: name, Ctrl: r.IntN(30) == 0, Shift: r.IntN(9) == 0, Repeat: r.IntN(20) == 0})
	}
	switch roll := r.IntN(1000); {
	case roll < 400:
		move := game.Move(r.IntN(4))
		key(arrowKeys[move])
	case roll < 520:
		key(monkeyKeys[r.IntN(len(monkeyKeys))])
	case roll < 560:
		m.Handle(input.Event{Kind: input.KeyUp, Key: input.Space})
	case roll < 590:
		m.clickAt(m.point())
	case roll < 660:
		m.explore()
	case roll < 860:
		kind := []input.Kind{input.PointerDown, input.PointerMove, input.PointerUp, input.Wheel}[r.IntN(4)]
		m.Handle(input.Event{Kind: kind, At: m.point(), Scroll: r.NormFloat64()})
	case roll < 880:
		m.Handle(input.Event{Kind: []input.Kind{input.Typed, input.Composing}[r.IntN(2)], Text: []string{"a", "1 0/", "\"\n", ""}[r.IntN(4)]})
	case roll < 895:
		m.Handle(input.Event{Kind: []input.Kind{input.FocusLost, input.FocusGained}[r.IntN(2)]})
	case roll < 900:
		m.resizeWindow(float64(480+r.IntN(1500)), float64(480+r.IntN(1200)))
	case roll < 901:
		m.Handle(input.Event{Kind: input.Drop, Paths: []string{m.picture, m.picture + ".gone"}[r.IntN(2):]})
	case roll < 902:
		size := game.Size{Cols: 2 + r.IntN(2), Rows: 2 + r.IntN(2)}
		m.Launch(session.Request{Board: game.NewDealer(r.Uint64()).Walk(size, r.IntN(size.Cells()), 3)}, "")
		m.NextPage()
	case roll < 903:
		m.visitRareModes()
	case roll < 915:
		m.winGame()
	case roll < 925:
		m.startAfresh()
		m.games.SwitchPlayer(m.profile.Enrol("Ada"))
		m.NextPage()
	default:
		m.wait(time.Duration(r.IntN(900)) * time.Millisecond)
	}
}

// explore presses whichever kind of control it has pressed least on this screen,
// which takes it down paths that chance alone would seldom find.
func (m *monkey) explore() {
	kind := func(c widget.Control) string {
		name, _, _ := strings.Cut(c.ID, ":")
		return fmt.Sprintf("%T %s", m.front(), name)
	}
	controls := slices.DeleteFunc(slices.Clone(m.page.Controls), func(c widget.Control) bool { return c.Press == nil || !m.page.IsOver(c.Rect.Centre(), c.ID) })
	if len(controls) == 0 {
		return
	}
	m.random.Shuffle(len(controls), func(i, j int) { controls[i], controls[j] = controls[j], controls[i] })
	c := slices.MinFunc(controls, func(a, b widget.Control) int { return m.pressed[kind(a)] - m.pressed[kind(b)] })
	m.pressed[kind(c)]++
	if m.clickAt(c.Rect.Centre()); c.Editor != nil {
		m.Handle(input.Event{Kind: input.Typed, Text: fmt.Sprint(m.random.IntN(9))})
	}
	m.flush()
	if m.random.IntN(2) == 0 {
		m.winGame()
	}
}

// setOut explores a few steps from one of the main screens, as a grown-up with
// pictures of their own, and waits for each step's work.
func (m *monkey) setOut(trip int) {
	m.startAfresh()
	m.games.SwitchPlayer(m.profile.Enrol("Ada"))
	m.profile.Describe(m.profile.Player(), 0, false)
	m.gallery.Refresh()
	if m.flush(); len(m.gallery.Albums()) == 0 || len(m.gallery.Albums()[0].Pictures) < 2 {
		writePicture(m.t, filepath.Join(filepath.Dir(m.picture), "b.png"), 60, 90)
		m.drop(filepath.Dir(m.picture))
		m.disk.Loop.Settle()
		m.startAfresh()
	}
	starts := []func(){
		func() {}, m.showPictures, m.showJourney, m.askWhoPlays, m.visitRareModes,
		func() { m.showSend("dog", noFrame) }, func() { m.showAlbum(m.gallery.Albums()[0].ID) },
	}
	starts[trip%len(starts)]()
	for step := 0; ; step++ {
		if m.NextPage(); !isOpen[*play](&m.stack) { // whose search for par is long
			m.disk.Loop.Settle()
		}
		m.wait(time.Second)
		if m.check(); step == 3 {
			return
		}
		if primary := m.page.Find(m.page.Primary); primary != nil && primary.Press != nil && m.random.IntN(3) == 0 {
			primary.Press()
		} else {
			m.explore()
		}
	}
}

// visitRareModes stands in for the two long ways that even exploring may miss.
func (m *monkey) visitRareModes() {
	m.startAfresh()
	if entries := m.profile.Entries(); m.random.IntN(2) == 0 && len(entries) > 0 {
		m.profile.LoadReplay(entries[len(entries)-1].Replay, func(r datadir.Record, err error) {
			must(m.t, err)
			m.restart(mode.Race(r))
		})
	} else {
		child := m.profile.Enrol("Mia")
		m.profile.Describe(child, 0, true)
		m.games.SwitchPlayer(child)
		m.restart(chosenDeal(m.profile, game.Square(3)))
	}
	m.flush()
	m.winGame()
}

// winGame finishes the game on the screen, if it is a short one.
func (m *monkey) winGame() {
	const mostMoves = 150
	t, playing := m.front().(table)
	if !playing || t.currentGame().Paused() {
		return
	}
	g := t.currentGame()
	if moves := method.Solve(g.Board(), g.Rules().Goal); len(moves) <= mostMoves {
		for _, move := range moves {
			g.Slide(move)
		}
		m.reached[fmt.Sprintf("%T", g.Mode())] = true
		m.NextPage()
	}
}

// unreached lists the screens and modes in the source that have not been met.
func (m *monkey) unreached() (missed []string) {
	for pattern, method := range map[string]string{"*.go": `\(s \*(\w+)\) view\(`, "../../game/mode/*.go": `(?m)^func \((?:\w+ )?(\w+)\) Rules\(`} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			source, err := os.ReadFile(path)
			must(m.t, err)
			for _, match := range regexp.MustCompile(method).FindAllStringSubmatch(string(source), -1) {
				if !m.reached["*screen."+match[1]] && !m.reached["mode."+match[1]] {
					missed = append(missed, match[1])
				}
			}
		}
	}
	return missed
}

func (m *monkey) check() {
	m.reached[fmt.Sprintf("%T", m.front())] = true
	if b, browsing := m.top().(*browser); browsing && b.dir != filepath.Dir(m.picture) {
		b.enter(filepath.Dir(m.picture)) // keep out of the real home folder
	}
	if form, saving := m.dialog.(*saveForm); saving {
		form.folder.Set(m.spare.Dir()) // likewise
	}
	g := m.games.Current()
	if g == nil || g.Rules().Sprint {
		return
	}
	record := g.Record()
	if _, err := game.ParseBoard(g.Board().String()); err != nil || g.Moves() != len(record.Steps) {
		m.t.Fatalf("%v after %d moves, %d of them recorded: %v", g.Board(), g.Moves(), len(record.Steps), err)
	}
	unchanged := record.ID == m.checked.ID && len(record.Steps) == len(m.checked.Steps) && record.Assisted == m.checked.Assisted
	if unchanged || g.Moves() == 0 || g.Won() {
		return
	}
	m.disk.Loop.Flush()
	if m.games.Current() != g { // an import that finished has started another
		m.NextPage()
		return
	}
	m.checked = record
	saved := m.loadSaved(record.ID)
	play, err := saved.Play()
	if err != nil || play.Board() != g.Board() || !slices.Equal(saved.Steps, record.Steps) || saved.Assisted != record.Assisted || saved.Picture != record.Picture {
		m.t.Fatalf("saved %+v\nplaying %+v", saved, record)
	}
}

// loadSaved reads a copy of a game's file, as the game itself holds the lock.
func (m *monkey) loadSaved(id string) datadir.Record {
	data, err := os.ReadFile(filepath.Join(m.dir, "games", id+".txt"))
	must(m.t, err)
	writeFile(m.t, filepath.Join(m.spare.Dir(), "replays", "copy.txt"), string(data))
	saved, err := m.spare.Replay("copy")
	must(m.t, err)
	return saved
}

// Run this under the race detector, as "make race" does.
func TestRandomInputBreaksNothing(t *testing.T) {
	const inputs, sittings = 30_000, 4
	spare, err := datadir.Open(t.TempDir())
	must(t, err)
	m := monkey{
		driver: newPlayer(t), random: rand.New(rand.NewPCG(1, 2)), spare: spare, reached: map[string]bool{}, pressed: map[string]int{},
		picture: writePicture(t, filepath.Join(t.TempDir(), "a.png"), 90, 60),
	}
	for range sittings {
		m.profile.Set(settings.Folder.To(filepath.Dir(m.picture)))
		for range inputs / sittings {
			m.act()
			m.check()
		}
		m.close()
		won := m.profile.Entries()
		m.driver = playerIn(t, m.dir)
		if !slices.Equal(m.profile.Entries(), won) || len(m.notices.waiting) > 0 {
			t.Fatalf("won %v\nstored %v\nnotices %v", won, m.profile.Entries(), m.notices.waiting)
		}
	}
	// Background work ends at its own pace, so even a seeded run may have missed a screen.
	for trips := 0; m.unreached() != nil; trips++ {
		if trips == 1000 {
			t.Fatalf("never reached: %v", m.unreached())
		}
		m.setOut(trips)
	}
}
