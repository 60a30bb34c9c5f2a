package words

import (
	"strconv"
	"strings"
	"time"

	"slidepuzzle/scores"
	"slidepuzzle/scores/speed"
)

// Event names a speed event, such as "4 × 4 relay".
func (l Language) Event(e speed.Event) string {
	switch {
	case e.Relay:
		return l.Say("speed.relay_of", l.Size(e.Size))
	case e.Marathon > 0:
		return l.Say("speed.marathon_of", l.Size(e.Size), strconv.Itoa(e.Marathon))
	}
	return l.Size(e.Size)
}

// Result writes a speed result to the millisecond: "14.208" or "1:02.350".
func (l Language) Result(r speed.Result) string {
	d := time.Duration(r)
	switch {
	case r == 0:
		return "–"
	case r == speed.DNF:
		return "DNF"
	case d < time.Minute:
		return l.WithDecimalSign(scores.Seconds(d))
	default:
		thousandths := strings.TrimPrefix(scores.Seconds(d%time.Second), "0")
		return l.WithDecimalSign(scores.Clock(d) + thousandths)
	}
}

// Span names a single solve, or an average of so many.
func (l Language) Span(solves int) string {
	if solves == 1 {
		return l.Say("speed.single")
	}
	return l.Say("speed.average_of", strconv.Itoa(solves))
}
