// Package scores is the leaderboard: its text form, ranking and statistics. It
// touches no files.
package scores

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"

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
	Picture string
	Par     Par
	Daily   string // the day whose daily puzzle this was, as 2006-01-02
	Replay  string // the ID of the game's replay

	Assisted bool
	Practice bool

	Stars int // 1 to 3, or 0 if not known
	// LateDaily is in place of Daily for a puzzle solved after its day, which mends no streak.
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

// String gives the entry's line in scores.txt.
func (e Entry) String() string {
	var line strings.Builder
	fmt.Fprintf(&line, "%v %d %s", e.Size, e.Moves, Seconds(e.Time))
	add := func(wanted bool, key, value string) {
		if wanted {
			line.WriteString(" " + key + "=" + fields.Quote(value))
		}
	}
	add(!e.Date.IsZero(), "date", e.Date.UTC().Format(time.RFC3339))
	add(e.Name != "", "name", e.Name)
	add(e.Picture != "", "picture", e.Picture)
	add(e.Par.Moves > 0 && e.Par.Proven, "par", strconv.Itoa(e.Par.Moves))
	add(e.Par.Moves > 0 && !e.Par.Proven, "best_known", strconv.Itoa(e.Par.Moves))
	add(e.Daily != "", "daily", e.Daily)
	add(e.LateDaily != "", "late_daily", e.LateDaily)
	add(e.Stars > 0, "stars", strconv.Itoa(e.Stars))
	add(e.Replay != "", "replay", e.Replay)
	add(e.Assisted, "assisted", "yes")
	add(e.Practice, "practice", "yes")
	return line.String()
}

// Seconds writes a time as files hold it: "95.004".
func Seconds(d time.Duration) string {
	return fmt.Sprintf("%d.%03d", d/time.Second, d%time.Second/time.Millisecond)
}

// Clock writes a time as a running clock shows it: "1:35" or "1:02:03".
func Clock(d time.Duration) string {
	seconds := int(d / time.Second)
	if d < time.Hour {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// Stopwatch writes a result's time, to the tenth: "1:35.0".
func Stopwatch(d time.Duration) string {
	return fmt.Sprintf("%s.%d", Clock(d), d%time.Second/(100*time.Millisecond))
}

// Printable spells out the characters that would steer a terminal or reorder a
// line, so that a player's text can be shown anywhere.
func Printable(text string) string {
	var shown strings.Builder
	for _, r := range text {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			shown.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			shown.WriteRune(r)
		}
	}
	return shown.String()
}
