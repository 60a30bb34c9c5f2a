package cli

import (
	"slices"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"slidepuzzle/game"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
	"slidepuzzle/scores/speed"
)

// listSolves prints one player's speed solves: those of one size, unless that is zero.
func (r *runner) listSolves(h household, flags *pflag.FlagSet, size game.Size, asJSON bool) error {
	who, err := h.chosenPlayer(flags)
	if err != nil {
		return err
	}
	solves, err := h.ReadSolves(who)
	if err != nil {
		return err
	}

	// The JSON describes one size, since an average over mixed sizes would mean nothing.
	if asJSON && size == (game.Size{}) && len(solves) > 0 {
		size = solves[len(solves)-1].Size
	}
	if size != (game.Size{}) {
		solves = slices.DeleteFunc(solves, func(solve speed.Solve) bool { return solve.Size != size })
	}

	switch {
	case asJSON:
		return printJSON(r.Out, solvesJSON(solves, size))
	case len(solves) == 0:
		return r.printLine(`No speed solves yet. "slidepuzzle speed" starts one.`)
	default:
		return r.printTable(solvesTable(solves))
	}
}

// eventsOf lists the events of some solves, in the order in which they first appear.
func eventsOf(solves []speed.Solve) []speed.Event {
	var events []speed.Event
	for _, solve := range solves {
		if !slices.Contains(events, solve.Event) {
			events = append(events, solve.Event)
		}
	}
	return events
}

func solvesOf(event speed.Event, solves []speed.Solve) []speed.Solve {
	var chosen []speed.Solve
	for _, solve := range solves {
		if solve.Event == event {
			chosen = append(chosen, solve)
		}
	}
	return chosen
}

func solvesTable(solves []speed.Solve) *table {
	english := words.English()
	tallies := speed.Tallies(solves)

	list := &table{}
	for i, event := range eventsOf(solves) {
		if i > 0 {
			list.addBlankLine()
		}
		list.addRow(english.Event(event))

		list.addRow("solve", "time", "moves", "date")
		for n, solve := range solvesOf(event, solves) {
			list.addRow(
				strconv.Itoa(n+1),
				english.Result(solve.Result()),
				strconv.Itoa(solve.Moves),
				orDash(localDay(solve.Date)),
			)
		}

		list.addBlankLine()
		addAverageRows(list, tallies[event])
	}
	return list
}

func addAverageRows(list *table, tally *speed.Tally) {
	english := words.English()

	list.addRow("", "current", "best")
	for i, span := range speed.Spans {
		if tally.Count >= span {
			list.addRow(english.Span(span), english.Result(tally.Current[i]), english.Result(tally.Best[i]))
		}
	}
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

// solvesJSON describes the single solves of a size, with its relays and marathons inside.
func solvesJSON(solves []speed.Solve, size game.Size) eventJSON {
	singles := describeEvent(speed.Event{Size: size}, solves)
	for _, event := range eventsOf(solves) {
		if event.IsSeries() {
			singles.Series = append(singles.Series, describeEvent(event, solves))
		}
	}
	return singles
}

func describeEvent(event speed.Event, allSolves []speed.Solve) eventJSON {
	const millisecondsPerSecond = 1000

	described := eventJSON{
		Relay:    event.Relay,
		Marathon: event.Marathon,
		Solves:   []solveJSON{},
	}
	solves := solvesOf(event, allSolves)
	if len(solves) == 0 {
		return described
	}

	described.Size = event.Size.String()
	for _, solve := range solves {
		described.Solves = append(described.Solves, solveJSON{
			Seconds: float64(solve.Time.Milliseconds()) / millisecondsPerSecond,
			Moves:   solve.Moves,
			DNF:     solve.DNF,
			Date:    localDay(solve.Date),
		})
	}

	tally := speed.Tallies(solves)[event]
	described.Of5, described.BestOf5 = averagesOf(tally, 5)
	described.Of12, described.BestOf12 = averagesOf(tally, 12)
	described.Of50, described.BestOf50 = averagesOf(tally, 50)
	described.Of100, described.BestOf100 = averagesOf(tally, 100)
	return described
}

func averagesOf(tally *speed.Tally, span int) (current, best averageJSON) {
	i := slices.Index(speed.Spans[:], span)
	return averageJSON(tally.Current[i]), averageJSON(tally.Best[i])
}
