package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/player"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
	"slidepuzzle/scores/speed"
)

// printSolves prints one player's speed results: those of one size, unless that is zero.
func (c *call) printSolves(flag *playerFlag, size game.Size, asJSON bool) error {
	player, err := c.findPlayer(flag)
	if err != nil {
		return err
	}
	solves, bad, err := c.store.Solves(player.ID)
	if c.warnOfLines(c.store.SpeedPath(player.ID), bad); err != nil {
		return err
	}
	if size == (game.Size{}) && asJSON && len(solves) > 0 { // averages over mixed sizes would mean nothing
		size = solves[len(solves)-1].Size
	}
	solves = slices.DeleteFunc(solves, func(s scores.Solve) bool { return s.Size != size && size != game.Size{} })
	if asJSON {
		return c.printSolvesJSON(solves, size)
	}
	return c.printSolvesTable(solves)
}

// eventsOf lists the events that some solves are of, in the order first met.
func eventsOf(solves []scores.Solve) (events []scores.Event) {
	for _, s := range solves {
		if !slices.Contains(events, s.Event) {
			events = append(events, s.Event)
		}
	}
	return events
}

func (c *call) printSolvesTable(solves []scores.Solve) error {
	if len(solves) == 0 {
		return c.print(`No speed solves yet. "slidepuzzle speed" starts one.`)
	}
	var text strings.Builder
	l, tallies := words.English(), player.Tallies(solves)
	for _, event := range eventsOf(solves) {
		fmt.Fprintf(&text, "\n%s\nsolve\ttime\tmoves\tdate\n", l.Event(event))
		number := 0
		for _, s := range solves {
			if s.Event == event {
				number++
				fmt.Fprintf(&text, "%d\t%s\t%d\t%s\n", number, l.Result(player.ResultOf(s)), s.Moves, dayOf(s.Date))
			}
		}
		text.WriteString("\n\tcurrent\tbest\n")
		for i, span := range speed.Spans {
			if tally := tallies[event]; tally.Count >= span {
				fmt.Fprintf(&text, "%s\t%s\t%s\n", l.Span(span), l.Result(tally.Current[i]), l.Result(tally.Best[i]))
			}
		}
	}
	return c.printTable(text.String()[len("\n"):])
}

func dayOf(date time.Time) string {
	if date.IsZero() {
		return "-"
	}
	return date.Local().Format(time.DateOnly)
}

type solveJSON struct {
	Seconds float64 `json:"seconds"`
	Moves   int     `json:"moves"`
	DNF     bool    `json:"dnf"`
	Date    string  `json:"date,omitempty"`
}

// averageJSON is left out while it is zero, and is null for a DNF.
type averageJSON speed.Result

func (a averageJSON) MarshalJSON() ([]byte, error) {
	if speed.Result(a) == speed.DNF {
		return []byte("null"), nil
	}
	return []byte(scores.Seconds(time.Duration(a))), nil
}

type eventJSON struct {
	Size     string      `json:"size,omitempty"`
	Relay    bool        `json:"relay,omitempty"`
	Marathon int         `json:"marathon,omitempty"`
	Solves   []solveJSON `json:"solves"`

	Of5       averageJSON `json:"average_of_5,omitempty"`
	BestOf5   averageJSON `json:"best_average_of_5,omitempty"`
	Of12      averageJSON `json:"average_of_12,omitempty"`
	BestOf12  averageJSON `json:"best_average_of_12,omitempty"`
	Of50      averageJSON `json:"average_of_50,omitempty"`
	BestOf50  averageJSON `json:"best_average_of_50,omitempty"`
	Of100     averageJSON `json:"average_of_100,omitempty"`
	BestOf100 averageJSON `json:"best_average_of_100,omitempty"`

	Series []eventJSON `json:"series,omitempty"`
}

func (c *call) printSolvesJSON(solves []scores.Solve, size game.Size) error {
	tallies := player.Tallies(solves)
	describe := func(event scores.Event) eventJSON {
		j := eventJSON{Relay: event.Relay, Marathon: event.Marathon, Solves: []solveJSON{}}
		for _, s := range solves {
			if s.Event == event {
				j.Solves = append(j.Solves, solveJSON{float64(s.Time.Milliseconds()) / 1000, s.Moves, s.DNF, strings.TrimPrefix(dayOf(s.Date), "-")})
			}
		}
		if tally := tallies[event]; tally != nil {
			j.Size = event.Size.String()
			for i, pair := range [][2]*averageJSON{{&j.Of5, &j.BestOf5}, {&j.Of12, &j.BestOf12}, {&j.Of50, &j.BestOf50}, {&j.Of100, &j.BestOf100}} {
				*pair[0], *pair[1] = averageJSON(tally.Current[1+i]), averageJSON(tally.Best[1+i])
			}
		}
		return j
	}
	singles := describe(scores.Event{Size: size})
	for _, event := range eventsOf(solves) {
		if event.IsSeries() {
			singles.Series = append(singles.Series, describe(event))
		}
	}
	return printJSON(c.Out, singles)
}
