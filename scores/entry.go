// Package scores is the leaderboard: its entries, their ranking, and scores.txt.
package scores

import (
	"fmt"
	"strconv"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir/fields"
)

// Entry is one finished game. Only Size, Moves and Time are always known.
type Entry struct {
	Size  game.Size
	Moves int
	Time  time.Duration

	Date    time.Time // in UTC
	Name    string    // may hold anything: show it through Printable
	Player  string    // an ID; results from before version 1.2 have only a name
	Picture string
	Par     Par
	Daily   string // the day whose daily puzzle this was, as 2006-01-02
	Replay  string // the ID of the game's replay

	Assisted bool
	Practice bool

	Stars int // 1 to 3, or 0 if not known
	// LateDaily is set in place of Daily for a puzzle solved after its day, which does not count for the streak.
	LateDaily string
}

// Par is the length of the shortest solution known for a deal.
type Par struct {
	Moves  int // 0 if none is known
	Proven bool
}

// String gives "52" for a proven par, "≤52" for a best known, and "" for neither.
func (p Par) String() string {
	switch {
	case p.Moves == 0:
		return ""
	case p.Proven:
		return strconv.Itoa(p.Moves)
	}
	return "≤" + strconv.Itoa(p.Moves)
}

// Ranked reports whether the game has a place on the leaderboard.
func (e Entry) Ranked() bool { return !e.Assisted && !e.Practice }

// OverPar is how many moves more than par the game took. That is not known
// without a par, nor if the best known solution is only the player's own.
func (e Entry) OverPar() (moves int, known bool) {
	moves = e.Moves - e.Par.Moves
	known = e.Par.Moves > 0 && (moves > 0 || (moves == 0 && e.Par.Proven))
	return moves, known
}

// Perfect reports whether the player found a shortest solution, unaided.
func (e Entry) Perfect() bool {
	return e.Par.Proven && e.Moves == e.Par.Moves && !e.Assisted
}

// SameGame reports whether two entries are about one game. A replay's ID tells;
// without one, the entries must be equal.
func (e Entry) SameGame(other Entry) bool {
	if e.Replay != "" {
		return e.Replay == other.Replay
	}
	return e == other
}

// String gives the entry's line in scores.txt.
func (e Entry) String() string {
	line := fmt.Sprintf("%v %d %s", e.Size, e.Moves, Seconds(e.Time))
	add := func(key, value string) {
		if value != "" {
			line += " " + key + "=" + fields.Quote(value)
		}
	}

	if !e.Date.IsZero() {
		add("date", e.Date.UTC().Format(time.RFC3339))
	}
	add("name", e.Name)
	add("player", e.Player)
	add("picture", e.Picture)
	if e.Par.Moves > 0 && e.Par.Proven {
		add("par", strconv.Itoa(e.Par.Moves))
	} else if e.Par.Moves > 0 {
		add("best_known", strconv.Itoa(e.Par.Moves))
	}
	add("daily", e.Daily)
	add("late_daily", e.LateDaily)
	if e.Stars > 0 {
		add("stars", strconv.Itoa(e.Stars))
	}
	add("replay", e.Replay)
	if e.Assisted {
		add("assisted", "yes")
	}
	if e.Practice {
		add("practice", "yes")
	}
	return line
}
