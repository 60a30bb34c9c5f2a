package scores

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir/fields"
)

// Event is what a speed solver times: one board, or a series on one clock.
type Event struct {
	Size     game.Size
	Relay    bool // every size from Size down to 2x2
	Marathon int  // so many boards of Size, or 0
}

// LongestMarathon is the most boards that a marathon may have.
const LongestMarathon = 100

// Solve is one attempt at an event. It has no place on the leaderboard.
type Solve struct {
	Event
	Moves int
	Time  time.Duration
	DNF   bool // it was given up, after so many moves and so long

	Date time.Time // in UTC
	// Splits are the times of a board's rows and columns, or of a series' boards.
	Splits []time.Duration
	// Replay is the ID of the replay. A series has one for each board: see [Solve.ReplayOf].
	Replay string
}

// IsSeries reports whether the event has more boards than one.
func (e Event) IsSeries() bool { return e.Relay || e.Marathon > 0 }

// Sizes lists the event's boards in order.
func (e Event) Sizes() []game.Size {
	sizes := []game.Size{e.Size}
	for size := e.Size; e.Relay && size != game.Square(game.MinSide); sizes = append(sizes, size) {
		size = game.Size{Cols: max(game.MinSide, size.Cols-1), Rows: max(game.MinSide, size.Rows-1)}
	}
	for len(sizes) < e.Marathon {
		sizes = append(sizes, e.Size)
	}
	return sizes
}

// ReplayOf is the ID of the replay of one board, counted from 0.
func (s Solve) ReplayOf(board int) string {
	if board == 0 {
		return s.Replay
	}
	return s.Replay + "-" + strconv.Itoa(board+1)
}

// String gives the solve's line in speed.txt, which starts as a score's does.
func (s Solve) String() string {
	line := Entry{Size: s.Size, Moves: s.Moves, Time: s.Time, Date: s.Date, Replay: s.Replay}.String()
	if s.Relay {
		line += " relay=yes"
	}
	if s.Marathon > 0 {
		line += " marathon=" + strconv.Itoa(s.Marathon)
	}
	if s.DNF {
		line += " dnf=yes"
	}
	for i, split := range s.Splits {
		line += []string{" splits=", "/"}[min(i, 1)] + Seconds(split)
	}
	return line
}

// ParseSolves reads the lines of speed.txt, oldest first, as [Parse] does those of scores.txt.
func ParseSolves(lines []string) (solves []Solve, bad []BadLine) {
	room, titlesLeft := make([]field, 0, 16), fields.MostTitles
	for i, line := range lines {
		switch solve, err := parseSolve(room, line); {
		case err == nil:
			solves, titlesLeft = append(solves, solve), 0
		case fields.IsBlank(line):
		case (titlesLeft > 0 || isHeader(line)) && isTitle(line):
			titlesLeft--
		default:
			bad = append(bad, BadLine{i + 1, err.Error()})
		}
	}
	return solves, bad
}

func parseSolve(room []field, line string) (Solve, error) {
	found, err := splitLine(room, line)
	if err != nil {
		return Solve{}, err
	}
	e, err := entryOf(found)
	if err != nil {
		return Solve{}, err
	}
	s := Solve{Event: Event{Size: e.Size}, Moves: e.Moves, Time: e.Time, Date: e.Date, Replay: e.Replay, DNF: strings.EqualFold(e.Name, "DNF")}
	for _, f := range found[3:] {
		if err := s.set(f); err != nil {
			return Solve{}, err
		}
	}
	if s.Relay && s.Marathon > 0 {
		return Solve{}, errors.New("a series is a relay or a marathon, not both")
	}
	return s, nil
}

func (s *Solve) set(f field) (err error) {
	switch strings.ToLower(f.key) {
	case "relay":
		s.Relay, err = ParseYesNo(f.value)
	case "dnf":
		s.DNF, err = ParseYesNo(f.value)
	case "marathon":
		if s.Marathon, err = parseCount(f.value); err != nil || s.Marathon > LongestMarathon {
			return fmt.Errorf("%.20q is not a number of boards up to %d", f.value, LongestMarathon)
		}
	case "splits":
		s.Splits = nil
		for text := range strings.SplitSeq(f.value, "/") {
			split, err := ParseSeconds(text)
			if err != nil {
				return err
			}
			s.Splits = append(s.Splits, split)
		}
	}
	return err
}
