package app_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/record"
	"slidepuzzle/game/testenv"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen/screentest"
)

// monkey is a player who does everything, at random.
type monkey struct {
	*screentest.Driver
	random  *rand.Rand
	checked record.Record // the game as it was when its saved copy was last compared with it
}

var monkeyKeys = []string{
	input.Enter, input.Escape, input.Tab, input.Space, input.Backspace, input.Delete, input.Home, input.End,
	input.PageDown, input.Help, input.FullScreen, input.ReadAloud,
	"W", "A", "S", "D", "Z", "H", "N", "P", "M", "O", "C", "V", "B", "R", "G", "T", "F2", "F5", "+", "-",
}

func pick[T any](m *monkey, choices ...T) T {
	return choices[m.random.IntN(len(choices))]
}

func (m *monkey) oneIn(n int) bool {
	return m.random.IntN(n) == 0
}

// point is most often on a control, and sometimes just outside the window.
func (m *monkey) point() layout.Point {
	const outside = 20
	r := m.Bounds.Inset(-outside, -outside)
	if len(m.Page.Controls) > 0 && !m.oneIn(3) {
		r = pick(m, m.Page.Controls...).Rect
	}
	return layout.Point{X: r.X + r.W*m.random.Float64(), Y: r.Y + r.H*m.random.Float64()}
}

func (m *monkey) key(name string) {
	m.Handle(input.Event{Kind: input.KeyDown, Key: name, Ctrl: m.oneIn(12), Shift: m.oneIn(9), Repeat: m.oneIn(20)})
}

// habit is something that the monkey does, and how often beside the others.
type habit struct {
	weight int
	do     func(m *monkey)
}

var habits = []habit{
	{weight: 250, do: func(m *monkey) { m.key(pick(m, input.Up, input.Down, input.Left, input.Right)) }},
	{weight: 180, do: func(m *monkey) { m.key(pick(m, monkeyKeys...)) }},
	{weight: 30, do: func(m *monkey) { m.Handle(input.Event{Kind: input.KeyUp, Key: input.Space}) }},
	{weight: 100, do: func(m *monkey) { m.ClickAt(m.point()) }},
	{weight: 220, do: (*monkey).usePointer},
	{weight: 30, do: (*monkey).useScreenReader},
	{weight: 40, do: (*monkey).typeText},
	{weight: 20, do: func(m *monkey) { m.Handle(input.Event{Kind: pick(m, input.FocusLost, input.FocusGained)}) }},
	{weight: 10, do: (*monkey).resize},
	{weight: 3, do: (*monkey).dropFile},
	{weight: 10, do: func(m *monkey) { winGame(m.Driver) }},
	{weight: 80, do: func(m *monkey) { m.Wait(time.Duration(m.random.IntN(900)) * time.Millisecond) }},
}

func (m *monkey) usePointer() {
	kind := pick(m, input.PointerDown, input.PointerMove, input.PointerUp, input.Wheel)
	m.Handle(input.Event{Kind: kind, At: m.point(), Scroll: m.random.NormFloat64()})
}

func (m *monkey) useScreenReader() {
	if len(m.Page.Controls) > 0 {
		m.Handle(input.Event{Kind: pick(m, input.PressNode, input.FocusNode), Target: pick(m, m.Page.Controls...).ID})
	}
}

func (m *monkey) typeText() {
	m.Handle(input.Event{Kind: pick(m, input.Typed, input.Composing), Text: pick(m, "a", "1 0/", "\"\n", "爱", "")})
}

func (m *monkey) resize() {
	const smallest, mostMore = 480, 1200
	m.ResizeWindow(smallest+mostMore*m.random.Float64(), smallest+mostMore*m.random.Float64())
}

func (m *monkey) dropFile() {
	path := filepath.Join(testPhotos, pick(m, "a.png", "gone.png", ""))
	m.Handle(input.Event{Kind: input.Drop, Paths: []string{path}})
}

func (m *monkey) act() {
	total := 0
	for _, h := range habits {
		total += h.weight
	}
	roll := m.random.IntN(total)
	for _, h := range habits {
		roll -= h.weight
		if roll < 0 {
			h.do(m)
			break
		}
	}
	leaveStrangeFolder(m.Driver)
	m.checkGame()
}

// checkGame fails unless the game in play has a legal board, and is on the disk as it is in memory.
func (m *monkey) checkGame() {
	g := m.Games.Current()
	if g == nil || !g.Grading().Clock.CanStop() {
		return
	}
	playing := g.Record()
	_, err := game.ParseBoard(g.Board().String())
	if err != nil || g.Moves() != len(playing.Steps) {
		m.T.Fatalf("%v after %d moves, %d of them recorded: %v", g.Board(), g.Moves(), len(playing.Steps), err)
	}

	unchanged := playing.ID == m.checked.ID && len(playing.Steps) == len(m.checked.Steps)
	if unchanged || g.Moves() == 0 || g.Won() {
		return
	}
	m.Flush()
	if m.Games.Current() != g || len(g.Record().Steps) != len(playing.Steps) { // work that ended has moved things on
		return
	}
	m.checked = playing
	saved := m.readSaved(playing.ID)
	sameSteps := slices.Equal(saved.Steps, playing.Steps)
	if !sameSteps || saved.Assisted != playing.Assisted || saved.Picture != playing.Picture {
		m.T.Fatalf("saved %+v\nplaying %+v", saved, playing)
	}
}

// readSaved reads a copy of a game's file, as the game itself holds the lock.
func (m *monkey) readSaved(id string) record.Record {
	data, err := os.ReadFile(filepath.Join(m.Dir, "games", id+".txt"))
	screentest.Must(m.T, err)
	spare, err := datadir.Open(filepath.Join(testHome, "spare"))
	screentest.Must(m.T, err)
	screentest.WriteFile(m.T, filepath.Join(spare.Dir(), "replays", "copy.txt"), string(data))
	saved, err := record.ReadReplay(spare, "copy")
	screentest.Must(m.T, err)
	return saved
}

// checkResultsAreKept starts the program again, and fails unless it finds what was won and nothing to complain of.
func (m *monkey) checkResultsAreKept() {
	m.Shut()
	won := m.Profile.Entries()
	again := screentest.Open(m.T, m.Dir)
	if !slices.Equal(again.Profile.Entries(), won) || len(again.Notices.Waiting) > 0 {
		m.T.Fatalf("won %v\nstored %v\nthe page says: %s", won, again.Profile.Entries(), again.Text())
	}
}

// sendRandomInput gives the screen at the end of a route so many inputs. Whenever they
// lead away from it, the monkey plays on for a while and is then brought back.
func sendRandomInput(t *testing.T, r route, inputs int, seed uint64) {
	const inputsAway, mostVisits = 25, 3
	random := rand.New(rand.NewPCG(seed, 0))
	for visit := 0; inputs > 0 && visit < mostVisits; visit++ {
		t.Run(fmt.Sprint(visit), func(t *testing.T) {
			m := monkey{Driver: r.follow(t), random: random}
			for front := m.Front(); inputs > 0 && m.Front() == front; inputs-- {
				m.act()
			}
			for range inputsAway {
				m.act()
			}
			if visit == 0 {
				m.checkResultsAreKept()
			}
		})
	}
}

func TestRandomInputBreaksNoGame(t *testing.T) {
	testenv.OnlyInFull(t)
	const inputs = 1000
	m := monkey{Driver: screentest.Playing(t, screentest.FullDeal), random: rand.New(rand.NewPCG(1, 2))}
	for range inputs {
		m.act()
	}
	m.checkResultsAreKept()
}
