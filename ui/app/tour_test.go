package app_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/testenv"
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/screentest"
)

// The tour presses each kind of control on each screen once, and so finds its
// own way to screens that are added later. It checks every page that differs
// from those before in its kinds of control, and each screen's first page in every
// language. Then it sends random input to each screen.

// start is a state from which the tour sets out.
type start struct {
	name  string
	begin func(t *testing.T) *screentest.Driver
}

// route is the steps that lead from a start to a page. A step is a kind of control, or one of otherSteps.
type route struct {
	start start
	steps []string
}

func (r route) then(step string) route {
	return route{start: r.start, steps: append(slices.Clone(r.steps), step)}
}

// follow takes the route in a fresh data folder.
func (r route) follow(t *testing.T) *screentest.Driver {
	p := r.start.begin(t)
	comeToRest(p)
	for _, step := range r.steps {
		take(p, step)
	}
	return p
}

func (r route) String() string {
	return strings.Join(append([]string{r.start.name}, r.steps...), " > ")
}

// otherSteps are what a player does besides pressing a control.
var otherSteps = map[string]func(p *screentest.Driver){
	"(win)":    winGame,
	"(slide)":  func(p *screentest.Driver) { p.Press(input.Down, input.Right, input.Up) },
	"(wait)":   func(p *screentest.Driver) { p.Wait(20 * time.Second) },
	"(type)":   typeInFields,
	"(escape)": func(p *screentest.Driver) { p.Press(input.Escape) },
}

func typeInFields(p *screentest.Driver) {
	for _, c := range slices.Clone(p.Page.Controls) {
		if c.Editor != nil {
			p.Handle(input.Event{Kind: input.FocusNode, Target: c.ID})
			p.Handle(input.Event{Kind: input.Typed, Text: "Maximiliane Wilhelmina Württemberg"})
		}
	}
}

// household opens a copy of the data folder of version 1.1, as one of its players. Their picture is
// made a small one, since reading a large one for each walk would take half of the tour's time.
func household(t *testing.T, playerID, picture string) *screentest.Driver {
	t.Helper()
	dir := t.TempDir()
	screentest.Must(t, os.CopyFS(dir, os.DirFS("../../game/datadir/testdata/data-1.1")))
	shared := fmt.Sprintf("player = %s\nlast_folder = %q\n", playerID, testPhotos)
	screentest.WriteFile(t, filepath.Join(dir, "settings.txt"), shared)

	path := filepath.Join(dir, "players", playerID, "player.txt")
	own, err := os.ReadFile(path)
	screentest.Must(t, err)
	screentest.WriteFile(t, path, string(own)+"picture = "+picture+"\n")
	return screentest.Open(t, dir)
}

// grownUp is the household's player who has results, an album and stars.
func grownUp(t *testing.T) *screentest.Driver {
	t.Helper()
	return household(t, "zol-32a9c7", "274050f73a34be00")
}

func youngPlayer(t *testing.T) *screentest.Driver {
	t.Helper()
	return household(t, "mia-a6ae07", "numbers")
}

func starts() []start {
	from := func(name string, then func(p *screentest.Driver)) start {
		return start{name: name, begin: func(t *testing.T) *screentest.Driver {
			p := grownUp(t)
			p.Flush()
			then(p)
			return p
		}}
	}
	all := []start{
		{name: "a grown-up", begin: grownUp},
		{name: "a first start", begin: screentest.New},
		{name: "a young player", begin: youngPlayer},
		from("Relaxed", func(p *screentest.Driver) { p.Click("style:1", "play") }),
		from("a 10x10", func(p *screentest.Driver) { p.Play(screen.ChosenDeal(p.Profile, game.Square(game.MaxSide))) }),
		from("a dropped photo", func(p *screentest.Driver) { p.Drop(filepath.Join(testPhotos, "a.png")) }),
		from("a pasted folder", func(p *screentest.Driver) { p.PasteText(testPhotos) }),
		from("a milestone", func(p *screentest.Driver) {
			for _, level := range journey.Chapters()[0].Levels {
				p.Restart(mode.Level(level))
				p.NextPage()
				winGame(p)
			}
		}),
		from("five speed solves", func(p *screentest.Driver) {
			p.Click("speed")
			for range 5 {
				winGame(p)
				p.Press(input.Space)
			}
		}),
		from("an unfinished game", func(p *screentest.Driver) {
			p.StartBoard(screentest.FullDeal)
			p.Slide(screentest.RoundTrip)
			p.GoHome()
		}),
	}
	for _, chapter := range journey.Chapters() {
		level := chapter.Levels[len(chapter.Levels)-1]
		all = append(all, from("level "+level.ID, func(p *screentest.Driver) { p.Restart(mode.Level(level)) }))
	}
	return all
}

type tour struct {
	waiting map[string]route // the shortest known route to each step not yet taken, by screen and step
	taken   map[string]bool
	checked map[string]bool // pages, by screen and kinds of control
	screens map[string]bool
	routes  map[string]route // the shortest to each place
}

// placeOf names the screen in front, with whatever makes its controls do other things.
func placeOf(p *screentest.Driver) string {
	place := nameOf(p.Front())
	if p.Profile.Player().Young() {
		place += " young"
	}
	holder, inGame := p.Front().(screen.GameHolder)
	if inGame {
		place += " " + holder.CurrentGame().Mode().Saving().Name
	}
	return place
}

// stepsOn lists the steps that can be taken on the page.
func stepsOn(p *screentest.Driver) []string {
	steps := map[string]bool{}
	for _, c := range p.Page.Controls {
		if c.Editor != nil {
			steps["(type)"] = true
		}
		if c.Press != nil && !c.PointerOnly && c.Role != access.Tile {
			steps[kindOf(c.ID)] = true
		}
	}
	_, inGame := p.Front().(screen.GameHolder)
	if inGame {
		steps["(slide)"] = true
		steps["(wait)"] = true
		steps["(win)"] = true
	}
	if p.Front() == p.Screens[0] {
		steps["(escape)"] = true
	}
	return slices.Sorted(maps.Keys(steps))
}

func take(p *screentest.Driver, step string) {
	other, isOther := otherSteps[step]
	if isOther {
		other(p)
	}
	for _, c := range p.Page.Controls {
		if kindOf(c.ID) == step {
			pressControl(p, c.ID)
			break
		}
	}
	comeToRest(p)
	leaveStrangeFolder(p)
}

// arrive checks the page if it is new, and notes where it leads. It returns a step on it that is still to be taken.
func (tr *tour) arrive(p *screentest.Driver, by route) (step string) {
	place := placeOf(p)
	steps := stepsOn(p)
	tr.screens[nameOf(p.Front())] = true

	shortest, isKnown := tr.routes[place]
	if !isKnown || len(by.steps) < len(shortest.steps) {
		tr.routes[place] = by
	}

	page := fmt.Sprint(place, steps)
	if !tr.checked[page] {
		tr.checked[page] = true
		if isKnown { // every language on every page would take minutes
			p.CheckEnglishLayout(by.String())
		} else {
			p.CheckLayout(by.String())
		}
		checkTab(p, by.String())
	}

	for _, next := range steps {
		key := place + " " + next
		if tr.taken[key] {
			continue
		}
		known, isKnown := tr.waiting[key]
		if !isKnown || len(known.steps) > len(by.steps)+1 {
			tr.waiting[key] = by.then(next)
		}
		step = next
	}
	return step
}

func (tr *tour) markTaken(key string) {
	tr.taken[key] = true
	delete(tr.waiting, key)
}

// walk follows a route in a fresh data folder, and goes on while there is something new to press.
func (tr *tour) walk(t *testing.T, r route) {
	const mostSteps = 12
	p := r.follow(t)
	for {
		step := tr.arrive(p, r)
		if step == "" || len(r.steps) >= mostSteps {
			return
		}
		tr.markTaken(placeOf(p) + " " + step)
		take(p, step)
		r = r.then(step)
	}
}

// nearestWaiting returns the key of the waiting step that has the shortest route.
func (tr *tour) nearestWaiting() string {
	keys := slices.Sorted(maps.Keys(tr.waiting))
	return slices.MinFunc(keys, func(a, b string) int { return len(tr.waiting[a].steps) - len(tr.waiting[b].steps) })
}

// checkTab goes round the page with Tab, which must reach every control or its group, and show where it is.
func checkTab(p *screentest.Driver, name string) {
	p.T.Helper()
	reached := map[string]bool{}
	for range len(p.Page.Controls) + 1 {
		before := slices.Clone(p.Page.Marks)
		p.Handle(input.Event{Kind: input.KeyDown, Key: input.Tab})
		c := p.Page.Find(p.Router.Focused())
		if c == nil || reached[c.ID] {
			break
		}
		if len(reached) > 0 && slices.Equal(before, p.Page.Marks) {
			p.T.Errorf("%s: the focus on %s does not show", name, c.ID)
		}
		reached[c.ID] = true
		reached["group "+c.Group] = c.Group != ""
	}
	for _, c := range p.Page.Controls {
		if !c.PointerOnly && !reached[c.ID] && !reached["group "+c.Group] {
			p.T.Errorf("%s: Tab never reaches %s", name, c.ID)
		}
	}
}

func TestTheTourFindsEveryScreenReadableWithinReachAndUnbreakable(t *testing.T) {
	testenv.OnlyInFull(t)
	tr := tour{
		waiting: map[string]route{},
		taken:   map[string]bool{},
		checked: map[string]bool{},
		screens: map[string]bool{},
		routes:  map[string]route{},
	}
	walk := func(r route) {
		t.Run("walk", func(t *testing.T) { tr.walk(t, r) })
	}

	for _, s := range starts() {
		walk(route{start: s})
	}
	for len(tr.waiting) > 0 {
		key := tr.nearestWaiting()
		next := tr.waiting[key]
		tr.markTaken(key)
		walk(next)
	}

	t.Logf("%d steps led to %d pages of %d screens", len(tr.taken), len(tr.checked), len(tr.screens))
	for _, name := range allScreens(t) {
		if !tr.screens[name] {
			t.Errorf("the tour never reaches %s", name)
		}
	}

	const inputsForEachPlace = 100
	for i, place := range slices.Sorted(maps.Keys(tr.routes)) {
		t.Run("random input on "+place, func(t *testing.T) {
			sendRandomInput(t, tr.routes[place], inputsForEachPlace, uint64(i))
		})
	}
}
