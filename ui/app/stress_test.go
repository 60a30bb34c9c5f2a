package app_test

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
	"slidepuzzle/game/record"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/app"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/pictures"
	"slidepuzzle/ui/screen/play"
	"slidepuzzle/ui/screen/screentest"
	"slidepuzzle/ui/widget"
)

// monkey is a player who does everything, at random.
type monkey struct {
	*screentest.Driver
	random  *rand.Rand
	picture string
	checked record.Record
	spare   *datadir.Store
	pressed map[string]int
	reached map[string]bool // the types of the screens seen, and of the modes won
}

var monkeyKeys = []string{
	input.Enter, input.Escape, input.Tab, input.Space, input.Backspace, input.Delete, input.Home, input.End,
	input.PageDown, input.Help, input.FullScreen, "W", "A", "S", "D", "Z", "H", "N", "P", "M", "O", "C", "V", "F2", "F5",
}

func (m *monkey) point() layout.Point {
	r := m.Bounds.Inset(-20, -20)
	if controls := m.Page.Controls; len(controls) > 0 && m.random.IntN(3) > 0 {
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
		key(screentest.ArrowKeys[move])
	case roll < 520:
		key(monkeyKeys[r.IntN(len(monkeyKeys))])
	case roll < 560:
		m.Handle(input.Event{Kind: input.KeyUp, Key: input.Space})
	case roll < 590:
		m.ClickAt(m.point())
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
		m.ResizeWindow(float64(480+r.IntN(1500)), float64(480+r.IntN(1200)))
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
		m.StartAfresh()
		m.Games.SwitchPlayer(m.Profile.Enrol("Ada"))
		m.NextPage()
	default:
		m.Wait(time.Duration(r.IntN(900)) * time.Millisecond)
	}
}

// explore presses whichever kind of control it has pressed least on this screen,
// which takes it down paths that chance alone would seldom find.
func (m *monkey) explore() {
	kind := func(c widget.Control) string {
		name, _, _ := strings.Cut(c.ID, ":")
		return fmt.Sprintf("%T %s", m.Front(), name)
	}
	controls := slices.DeleteFunc(slices.Clone(m.Page.Controls), func(c widget.Control) bool { return c.Press == nil || !m.Page.IsOver(c.Rect.Centre(), c.ID) })
	if len(controls) == 0 {
		return
	}
	m.random.Shuffle(len(controls), func(i, j int) { controls[i], controls[j] = controls[j], controls[i] })
	c := slices.MinFunc(controls, func(a, b widget.Control) int { return m.pressed[kind(a)] - m.pressed[kind(b)] })
	m.pressed[kind(c)]++
	if m.ClickAt(c.Rect.Centre()); c.Editor != nil {
		m.Handle(input.Event{Kind: input.Typed, Text: fmt.Sprint(m.random.IntN(9))})
	}
	m.Flush()
	if m.random.IntN(2) == 0 {
		m.winGame()
	}
}

// setOut explores a few steps from one of the main screens, as a grown-up with
// pictures of their own, and waits for each step's work.
func (m *monkey) setOut(trip int) {
	m.StartAfresh()
	m.Games.SwitchPlayer(m.Profile.Enrol("Ada"))
	m.Profile.Describe(m.Profile.Player(), 0, false)
	m.Gallery.Refresh()
	if m.Flush(); len(m.Gallery.Albums()) == 0 || len(m.Gallery.Albums()[0].Pictures) < 2 {
		screentest.WritePicture(m.T, filepath.Join(filepath.Dir(m.picture), "b.png"), 60, 90)
		m.Drop(filepath.Dir(m.picture))
		m.Disk.Loop.Settle()
		m.StartAfresh()
	}
	starts := []func(){
		func() {}, m.ShowPictures, m.ShowJourney, m.AskWhoPlays, m.visitRareModes,
		func() { m.ShowSend("dog", screen.NoFrame) }, func() { m.Open(pictures.NewAlbum(m.Env, m.Gallery.Albums()[0].ID)) },
	}
	starts[trip%len(starts)]()
	for step := 0; ; step++ {
		if m.NextPage(); !app.IsOpen[*play.Screen](m.App) { // whose search for par is long
			m.Disk.Loop.Settle()
		}
		m.Wait(time.Second)
		if m.check(); step == 3 {
			return
		}
		if primary := m.Page.Find(m.Page.Primary); primary != nil && primary.Press != nil && m.random.IntN(3) == 0 {
			primary.Press()
		} else {
			m.explore()
		}
	}
}

// visitRareModes stands in for the two long ways that even exploring may miss.
func (m *monkey) visitRareModes() {
	m.StartAfresh()
	if entries := m.Profile.Entries(); m.random.IntN(2) == 0 && len(entries) > 0 {
		m.Profile.LoadReplay(entries[len(entries)-1].Replay, func(r record.Record, err error) {
			screentest.Must(m.T, err)
			m.Restart(mode.Race(r))
		})
	} else {
		child := m.Profile.Enrol("Mia")
		m.Profile.Describe(child, 0, true)
		m.Games.SwitchPlayer(child)
		m.Restart(screen.ChosenDeal(m.Profile, game.Square(3)))
	}
	m.Flush()
	m.winGame()
}

// winGame finishes the game on the screen, if it is a short one.
func (m *monkey) winGame() {
	const mostMoves = 150
	t, playing := m.Front().(screen.GameHolder)
	if !playing || t.CurrentGame().Paused() {
		return
	}
	g := t.CurrentGame()
	if moves := method.Solve(g.Board(), g.Grading().Goal); len(moves) <= mostMoves {
		for _, move := range moves {
			g.Slide(move)
		}
		m.reached[fmt.Sprintf("%T", g.Mode())] = true
		m.NextPage()
	}
}

// unreached lists the screens and modes in the source that have not been met.
func (m *monkey) unreached() (missed []string) {
	for pattern, method := range map[string]string{"../screen/*/*.go": `\(s \*(\w+)\) View\(`, "../../game/mode/*.go": `(?m)^func \((?:\w+ )?(\w+)\) Rules\(`} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			source, err := os.ReadFile(path)
			screentest.Must(m.T, err)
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
	m.reached[fmt.Sprintf("%T", m.Front())] = true
	if b, browsing := m.Top().(*pictures.Browser); browsing && b.Dir != filepath.Dir(m.picture) {
		b.Enter(filepath.Dir(m.picture)) // keep out of the real home folder
	}
	g := m.Games.Current()
	if g == nil || !g.Grading().Clock.CanStop() {
		return
	}
	record := g.Record()
	if _, err := game.ParseBoard(g.Board().String()); err != nil || g.Moves() != len(record.Steps) {
		m.T.Fatalf("%v after %d moves, %d of them recorded: %v", g.Board(), g.Moves(), len(record.Steps), err)
	}
	unchanged := record.ID == m.checked.ID && len(record.Steps) == len(m.checked.Steps) && record.Assisted == m.checked.Assisted
	if unchanged || g.Moves() == 0 || g.Won() {
		return
	}
	m.Disk.Loop.Flush()
	if m.Games.Current() != g { // an import that finished has started another
		m.NextPage()
		return
	}
	m.checked = record
	saved := m.loadSaved(record.ID)
	play, err := saved.Play()
	if err != nil || play.Board() != g.Board() || !slices.Equal(saved.Steps, record.Steps) || saved.Assisted != record.Assisted || saved.Picture != record.Picture {
		m.T.Fatalf("saved %+v\nplaying %+v", saved, record)
	}
}

// loadSaved reads a copy of a game's file, as the game itself holds the lock.
func (m *monkey) loadSaved(id string) record.Record {
	data, err := os.ReadFile(filepath.Join(m.Dir, "games", id+".txt"))
	screentest.Must(m.T, err)
	screentest.WriteFile(m.T, filepath.Join(m.spare.Dir(), "replays", "copy.txt"), string(data))
	saved, err := record.ReadReplay(m.spare, "copy")
	screentest.Must(m.T, err)
	return saved
}

// Run this under the race detector, as "make race" does.
func TestRandomInputBreaksNothing(t *testing.T) {
	if testing.Short() {
		t.Skip(`it is left to "make full-test"`)
	}
	const inputs, sittings = 30_000, 4
	spare, err := datadir.Open(t.TempDir())
	screentest.Must(t, err)
	m := monkey{
		Driver: screentest.New(t), random: rand.New(rand.NewPCG(1, 2)), spare: spare, reached: map[string]bool{}, pressed: map[string]int{},
		picture: screentest.WritePicture(t, filepath.Join(t.TempDir(), "a.png"), 90, 60),
	}
	for range sittings {
		m.Profile.Set(settings.Folder.To(filepath.Dir(m.picture)))
		for range inputs / sittings {
			m.act()
			m.check()
		}
		m.Shut()
		won := m.Profile.Entries()
		m.Driver = screentest.Open(t, m.Dir)
		if !slices.Equal(m.Profile.Entries(), won) || len(m.Notices.Waiting) > 0 {
			t.Fatalf("won %v\nstored %v\nnotices %v", won, m.Profile.Entries(), m.Notices.Waiting)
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
