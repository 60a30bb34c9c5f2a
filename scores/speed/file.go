package speed

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"slidepuzzle/game/datadir"
	"slidepuzzle/scores"
)

const splitSeparator = "/"

// File is a player's speed.txt.
func File(store *datadir.Store, playerID string) datadir.File {
	return store.File("players", playerID, "speed.txt").WithHeading("speed", 1)
}

// Read returns a file's solves, oldest first, and what the player should know of it.
func Read(file datadir.File) (solves []Solve, warnings []error, err error) {
	text, err := file.Read()
	if err != nil {
		return nil, nil, err
	}
	solves, bad := scores.ParseAs(text.Lines(), solveOf)
	warnings = slices.Concat(text.Warnings(bad), file.CheckForCopies())
	return scores.OncePerReplay(solves, func(s *Solve) string { return s.Replay }), warnings, nil
}

// Add adds a solve's line to a file.
func Add(file datadir.File, solve Solve) error {
	return file.Edit(func(text *datadir.Text) error {
		text.Append(solve.String())
		return nil
	})
}

// LinesOf picks a solve's line in a file, for the bin.
func LinesOf(file datadir.File, solve Solve) datadir.LineChoice {
	pick := func(lines []string) []int {
		var indexes []int
		for i, line := range lines {
			if isLineOf(line, solve) {
				indexes = append(indexes, i)
			}
		}
		// Lines with one replay's ID are one solve, and all go. Of equal lines with no ID, only the last goes.
		if solve.Replay == "" && len(indexes) > 1 {
			return indexes[len(indexes)-1:]
		}
		return indexes
	}
	return datadir.LineChoice{File: file, Pick: pick}
}

func isLineOf(line string, solve Solve) bool {
	entry, fields, err := scores.ParseLine(line)
	if err != nil {
		return false
	}
	other, err := solveOf(entry, fields)
	return err == nil && other.Same(solve)
}

// String gives the solve's line in speed.txt, which starts as a score's does.
func (s Solve) String() string {
	line := scores.Entry{Size: s.Size, Moves: s.Moves, Time: s.Time, Date: s.Date, Replay: s.Replay}.String()
	if s.Relay {
		line += " relay=yes"
	}
	if s.Marathon > 0 {
		line += " marathon=" + strconv.Itoa(s.Marathon)
	}
	if s.DNF {
		line += " dnf=yes"
	}
	if len(s.Splits) > 0 {
		line += " splits=" + formatSplits(s.Splits)
	}
	return line
}

func formatSplits(splits []time.Duration) string {
	texts := make([]string, len(splits))
	for i, split := range splits {
		texts[i] = scores.Seconds(split)
	}
	return strings.Join(texts, splitSeparator)
}

func solveOf(e scores.Entry, fields []scores.Field) (Solve, error) {
	solve := Solve{
		Event:  Event{Size: e.Size},
		Moves:  e.Moves,
		Time:   e.Time,
		Date:   e.Date,
		Replay: e.Replay,
		DNF:    strings.EqualFold(e.Name, "DNF"), // typed after the time, where a score has its name
	}
	for _, f := range fields {
		if err := solve.set(f); err != nil {
			return Solve{}, err
		}
	}
	if solve.Relay && solve.Marathon > 0 {
		return Solve{}, errors.New("a series is a relay or a marathon, not both")
	}
	return solve, nil
}

func (s *Solve) set(f scores.Field) (err error) {
	switch f.Key {
	case "relay":
		s.Relay, err = scores.ParseYesNo(f.Value)
	case "dnf":
		s.DNF, err = scores.ParseYesNo(f.Value)
	case "marathon":
		s.Marathon, err = scores.ParseCount(f.Value)
		if err != nil || s.Marathon > LongestMarathon {
			return fmt.Errorf("%.20q is not a number of boards up to %d", f.Value, LongestMarathon)
		}
	case "splits":
		s.Splits, err = parseSplits(f.Value)
	}
	return err
}

func parseSplits(text string) ([]time.Duration, error) {
	var splits []time.Duration
	for part := range strings.SplitSeq(text, splitSeparator) {
		split, err := scores.ParseSeconds(part)
		if err != nil {
			return nil, err
		}
		splits = append(splits, split)
	}
	return splits, nil
}
