package player

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/testenv"
)

// person is all that the model knows of a player.
type person struct {
	name    string
	removed bool
	wins    []int // each has its own number of moves
	solves  []int
	stars   map[string]int
}

// model is a household as simple as it can be, by the players' IDs.
type model map[string]person

func (m model) String() string {
	var lines []string
	for _, id := range slices.Sorted(maps.Keys(m)) {
		p := m[id]
		wins := slices.Sorted(slices.Values(p.wins))
		solves := slices.Sorted(slices.Values(p.solves))
		lines = append(lines, fmt.Sprintf("%s %q removed=%v wins=%v solves=%v stars=%v",
			id, p.name, p.removed, wins, solves, p.stars))
	}
	return strings.Join(lines, "\n")
}

// named returns the ID of the player who has a name and is not in the bin, or "".
func (m model) named(name string) string {
	for id, p := range m {
		if p.name == name && !p.removed {
			return id
		}
	}
	return ""
}

// with returns a model in which one person is changed.
func (m model) with(id string, change func(*person)) model {
	p := m[id]
	p.wins = slices.Clone(p.wins)
	p.solves = slices.Clone(p.solves)
	p.stars = map[string]int{}
	maps.Copy(p.stars, m[id].stars)
	change(&p)

	changed := maps.Clone(m)
	changed[id] = p
	return changed
}

// observe reads what the folder really holds.
func observe(t *testing.T, store *datadir.Store) model {
	t.Helper()
	h := readHousehold(store)
	for _, trouble := range h.troubles {
		must(t, trouble)
	}

	observed := model{}
	ownerOf := h.owners()
	for _, player := range h.players {
		p := person{name: player.Name(), removed: player.removed, stars: player.stars}
		for _, e := range h.results {
			if ownerOf(&e) == player {
				p.wins = append(p.wins, e.Moves)
			}
		}
		solves, _, err := readSolves(store, player.ids())
		must(t, err)
		for _, solve := range solves {
			p.solves = append(p.solves, solve.Moves)
		}

		// A kill while adding a player may leave an empty folder, which no one is shown.
		if p.name != "" || p.wins != nil || !player.isEmpty() {
			observed[player.ID] = p
		}
	}
	return observed
}

// The names are few, so that they often clash. Zed is never removed, so that there is always someone to play.
var (
	someNames  = []string{"Ann", "Ben", "Cy", "Di", "李雷"}
	someLevels = []string{"1-1", "1-2", "2-1"}
)

const staysForEver = "Zed"

// simulation gives random commands to some copies of the game, and follows them in the model.
type simulation struct {
	t      *testing.T
	random *rand.Rand
	store  *datadir.Store
	copies []*process

	model    model
	winnerOf map[int]string // of every win, even if it is in the bin
	binned   map[string]int // the wins in the bin, by their ID there
	serial   int
	history  []string
}

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

func (s *simulation) nextNumber() int {
	s.serial++
	return s.serial
}

func (s *simulation) randomProgress() command {
	return pick(s.random, []command{
		{Action: winGame, Number: s.nextNumber()},
		{Action: winGame, Number: s.nextNumber()},
		{Action: solveQuickly, Number: s.nextNumber()},
		{Action: winLevel, ID: pick(s.random, someLevels), Number: 1 + s.random.IntN(3)},
	})
}

func (s *simulation) randomCommand() command {
	choices := []command{
		s.randomProgress(),
		s.randomProgress(),
		{Action: lookAgain},
		{Action: playAsName, Name: pick(s.random, someNames)},
	}

	id := pick(s.random, slices.Sorted(maps.Keys(s.model)))
	someone := s.model[id]
	if someone.name != staysForEver {
		choices = append(choices,
			command{Action: rename, ID: id, Name: pick(s.random, someNames)},
			command{Action: removePlayer, ID: id},
		)
	}
	if someone.removed {
		choices = append(choices, command{Action: restoreThing, ID: binPrefix + id})
	}
	if len(someone.wins) > 0 {
		choices = append(choices, command{Action: removeResult, Number: pick(s.random, someone.wins)})
	}
	if len(s.binned) > 0 {
		choices = append(choices, command{Action: restoreThing, ID: pick(s.random, slices.Sorted(maps.Keys(s.binned)))})
	}
	return pick(s.random, choices)
}

// after is the model once a command has been carried out by a copy whose current player then has an ID.
func (s *simulation) after(c command, playing string) model {
	m := s.model
	switch c.Action {
	case playAsName:
		if _, exists := m[playing]; !exists && m.named(c.Name) == "" {
			return m.with(playing, func(p *person) { p.name = c.Name })
		}
	case rename:
		if m.named(c.Name) == "" {
			return m.with(c.ID, func(p *person) { p.name = c.Name })
		}
	case removePlayer:
		return m.with(c.ID, func(p *person) { p.removed = true })
	case removeResult:
		isRemoved := func(moves int) bool { return moves == c.Number }
		return m.with(s.winnerOf[c.Number], func(p *person) { p.wins = slices.DeleteFunc(p.wins, isRemoved) })
	case restoreThing:
		return s.afterRestoring(c.ID)
	case winGame:
		return m.with(playing, func(p *person) { p.wins = append(p.wins, c.Number) })
	case solveQuickly:
		return m.with(playing, func(p *person) { p.solves = append(p.solves, c.Number) })
	case winLevel:
		return m.with(playing, func(p *person) { p.stars[c.ID] = max(p.stars[c.ID], c.Number) })
	case saveGame, lookAgain, fillDisk, freeDisk, quit:
		// These change nothing that the model knows of.
	}
	return m
}

func (s *simulation) afterRestoring(binID string) model {
	id, isPlayer := strings.CutPrefix(binID, binPrefix)
	if !isPlayer {
		moves := s.binned[binID]
		return s.model.with(s.winnerOf[moves], func(p *person) { p.wins = append(p.wins, moves) })
	}

	return s.model.with(id, func(p *person) {
		name := p.name
		for number := 2; s.model.named(p.name) != ""; number++ {
			p.name = fmt.Sprint(name, " ", number)
		}
		p.removed = false
	})
}

// follow takes a copy's reply as its word to the player that the thing is done.
func (s *simulation) follow(c command, answer reply) {
	s.history = append(s.history, fmt.Sprintf("%+v: %+v", c, answer))
	if answer.Declined {
		return
	}
	s.model = s.after(c, answer.Playing)

	if c.Action == playAsName && s.model.named(c.Name) != answer.Playing {
		s.fail("the copy plays as the wrong player")
	}
	if c.Action == winGame {
		s.winnerOf[c.Number] = answer.Playing
	}
	if c.Action == removeResult {
		s.binned[answer.BinID] = c.Number
	}
	if c.Action == restoreThing {
		delete(s.binned, c.ID)
	}
}

func (s *simulation) do(index int, c command) {
	playing := s.copies[index].playing
	answer := s.copies[index].do(c)
	mayChangePlayer := c.Action == playAsName || c.Action == removePlayer
	if answer.Playing != playing && !mayChangePlayer {
		s.fail("the copy has changed its player")
	}
	s.follow(c, answer)
}

func (s *simulation) restart(index int) {
	s.copies[index].kill()
	s.copies[index] = startProcess(s.t, s.store.Dir())
}

// allAtOnce has every copy make progress at the same moment.
func (s *simulation) allAtOnce() {
	var commands []command
	for _, c := range s.copies {
		order := s.randomProgress()
		commands = append(commands, order)
		c.send(order)
	}
	for i, c := range s.copies {
		s.follow(commands[i], c.receive())
	}
}

// onAFullDisk has one copy go on playing while it can write nothing. Once there is room, all of it must be saved.
func (s *simulation) onAFullDisk(index int) {
	s.do(index, command{Action: fillDisk})
	s.do(index, s.randomCommand())
	for range s.random.IntN(3) {
		s.do(index, s.randomProgress())
		s.do(index, command{Action: lookAgain})
	}
	if unsaved := s.copies[index].do(command{Action: freeDisk}).Unsaved; unsaved != "" {
		s.fail(unsaved)
	}
}

// killWhileBusy kills a copy in the middle of a command, which must then be done wholly or not at all.
func (s *simulation) killWhileBusy(index int) {
	c := s.randomCommand()
	playing := s.copies[index].playing
	s.copies[index].send(c)
	time.Sleep(time.Duration(s.random.IntN(3000)) * time.Microsecond)
	s.restart(index)
	s.history = append(s.history, fmt.Sprintf("%+v: killed", c))

	observed := observe(s.t, s.store)
	if c.Action == playAsName {
		playing = observed.named(c.Name)
	}
	done := s.after(c, playing)
	if id, isPlayer := strings.CutPrefix(c.ID, binPrefix); isPlayer && observed[id].removed {
		// A player gets a free name before they leave the bin.
		done = done.with(id, func(p *person) { p.removed = true })
	}
	if observed.String() != done.String() {
		return
	}

	s.model = done
	if c.Action == winGame {
		s.winnerOf[c.Number] = playing
	}
	delete(s.binned, c.ID)
}

func (s *simulation) step() {
	index := s.random.IntN(len(s.copies))
	switch s.random.IntN(10) {
	case 0:
		s.allAtOnce()
	case 1:
		s.onAFullDisk(index)
	case 2:
		s.killWhileBusy(index)
	default:
		s.do(index, s.randomCommand())
	}

	if observed := observe(s.t, s.store); observed.String() != s.model.String() {
		s.fail("the folder holds\n" + observed.String())
	}
}

func (s *simulation) fail(what string) {
	s.t.Helper()
	const stepsShown = 12
	latest := s.history[max(0, len(s.history)-stepsShown):]
	s.t.Fatalf("%s\nbut the model holds\n%s\nafter\n%s", what, s.model, strings.Join(latest, "\n"))
}

// checkTheEnd restores everything, and looks as a player would for every win that was ever announced.
func (s *simulation) checkTheEnd() {
	p := start(s.t, s.store.Dir())
	for _, thing := range p.bin() {
		p.Restore(thing.ID, nil)
	}
	p = p.restart()

	winners := map[int]string{}
	for _, e := range p.Entries() {
		winners[e.Moves] = e.Player
	}
	if !maps.Equal(winners, s.winnerOf) || len(p.Entries()) != len(winners) || len(p.Players()) != len(s.model) {
		s.fail(fmt.Sprintf("%d players have the wins %v, want %v", len(p.Players()), winners, s.winnerOf))
	}
}

func TestTheHouseholdFollowsItsModel(t *testing.T) {
	seeds, steps := 2, 150
	if testenv.Full() {
		seeds, steps = 4, 200
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s := newSimulation(t, uint64(seed), 2+seed%2)
			for range steps {
				s.step()
			}
			s.checkTheEnd()
		})
	}
}

// newSimulation starts from a folder of version 1.1, whose results have only names.
func newSimulation(t *testing.T, seed uint64, copies int) *simulation {
	dir := folderWith(t, map[string]string{
		"settings.txt": "name = Ann\n",
		"scores.txt":   "3 1 9 replay=a\n3 2 9 name=Ann replay=b\n3 3 9 name=Ben replay=c\n3 4 9 name=Zed replay=d\n",
	})
	store, err := datadir.Open(dir)
	must(t, err)

	s := &simulation{
		t:      t,
		random: rand.New(rand.NewPCG(seed, 1)),
		store:  store,
		model: model{
			"first":     {name: "Ann", wins: []int{1, 2}},
			idOf("Ben"): {name: "Ben", wins: []int{3}},
			idOf("Zed"): {name: staysForEver, wins: []int{4}},
		},
		winnerOf: map[int]string{1: "first", 2: "first", 3: idOf("Ben"), 4: idOf("Zed")},
		binned:   map[string]int{},
		serial:   4,
	}
	for range copies {
		s.copies = append(s.copies, startProcess(t, dir))
	}
	return s
}
