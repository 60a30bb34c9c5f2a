package scores

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir/fields"
)

// BadLine is a line of a data file that could not be understood.
type BadLine struct {
	Number int // counted from 1
	Reason string
}

// Parse reads the lines of scores.txt, oldest game first. Blank lines,
// comments, and titles or headers above the first score are passed over.
func Parse(lines []string) (entries []Entry, bad []BadLine) {
	entries, errs := parseEach(lines)
	titlesLeft := fields.MostTitles
	for i, line := range lines {
		switch err := errs[i]; {
		case err == nil:
			titlesLeft = 0
		case fields.IsBlank(line):
		case (titlesLeft > 0 || isHeader(line)) && isTitle(line):
			titlesLeft--
		default:
			bad = append(bad, BadLine{i + 1, err.Error()})
		}
	}
	return entries, bad
}

// parseEach shares a long file's lines among the processors. It returns the
// scores, and for each line the reason that it is none.
func parseEach(lines []string) ([]Entry, []error) {
	const batch = 5000
	entries, errs := make([][]Entry, len(lines)/batch+1), make([]error, len(lines))
	var batches sync.WaitGroup
	for from := 0; from < len(lines); from += batch {
		batches.Go(func() {
			to := min(from+batch, len(lines))
			entries[from/batch] = parseBatch(lines[from:to], errs[from:to])
		})
	}
	batches.Wait()
	return slices.Concat(entries...), errs
}

func parseBatch(lines []string, errs []error) (entries []Entry) {
	room := make([]field, 0, 16)
	for i, line := range lines {
		var entry Entry
		if entry, errs[i] = parseLine(room, line); errs[i] != nil {
			continue
		}
		if entries == nil { // not before, so that a file of other lines takes little memory
			entries = make([]Entry, 0, len(lines)-i)
		}
		entries = append(entries, entry)
	}
	return entries
}

func isHeader(line string) bool {
	line = strings.ToLower(line)
	return strings.Contains(line, "size") && strings.Contains(line, "moves") && !strings.ContainsAny(line, "0123456789")
}

// isTitle tells a heading from a score with a slip in it, which has numbers
// where the moves or the time should be, or has fields.
func isTitle(line string) bool {
	found, _ := splitLine(nil, line)
	numbers := 0
	for _, f := range found[:min(3, len(found))] {
		if startsWithDigit(f.value) {
			numbers++
		}
	}
	cutShort := len(found) == 1 && numbers == 1
	hasFields := slices.ContainsFunc(found, func(f field) bool { return f.key != "" && f.key != "sep" })
	return fields.IsProse(line) && numbers < 2 && !cutShort && !hasFields
}

var errNotAScore = errors.New("a score starts with size, moves and seconds, such as 4x4 112 95.0")

// ParseLine reads one score. Fields that it does not know are passed over.
func ParseLine(line string) (Entry, error) { return parseLine(nil, line) }

func parseLine(room []field, line string) (Entry, error) {
	found, err := splitLine(room, line)
	if err != nil {
		return Entry{}, err
	}
	return entryOf(found)
}

func entryOf(found []field) (e Entry, err error) {
	if len(found) < 3 || found[0].key != "" || found[1].key != "" || found[2].key != "" {
		return Entry{}, errNotAScore
	}
	for i := range found[:nameField] {
		found[i].value = strings.Map(halfWidth, found[i].value)
	}
	if e.Size, err = game.ParseSize(found[0].value); err != nil {
		return Entry{}, err
	}
	if e.Moves, err = parseCount(found[1].value); err != nil {
		return Entry{}, err
	}
	if e.Time, err = ParseSeconds(found[2].value); err != nil {
		return Entry{}, err
	}
	if len(found) > 3 && found[3].key == "" && startsWithDigit(found[3].value) {
		return Entry{}, fmt.Errorf("it is unclear whether %.20q belongs to the time: write decimals with a point, and other fields as key=value", found[3].value)
	}
	if len(found) > nameField && isKeylessName(nameField, found[nameField]) {
		found[nameField] = field{"name", strings.Trim(found[nameField].value, "“”")}
	}
	for _, f := range found[3:] {
		if err := e.set(f); err != nil {
			return Entry{}, err
		}
	}
	return e, nil
}

// halfWidth turns the full-width "９５．５" of a Chinese input method into "95.5".
func halfWidth(r rune) rune {
	if '！' <= r && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

func (e *Entry) set(f field) (err error) {
	switch strings.ToLower(f.key) {
	case "date":
		e.Date = parseDate(f.value)
	case "name":
		e.Name, err = f.value, CheckName(f.value)
	case "picture":
		e.Picture, err = f.value, CheckName(f.value)
	case "par", "best_known":
		if moves, err := parseCount(f.value); err == nil {
			e.Par = Par{moves, strings.EqualFold(f.key, "par")}
		}
	case "daily":
		e.Daily = f.value
	case "late_daily":
		e.LateDaily = f.value
	case "stars":
		e.Stars, _ = ParseStars(f.value) // the score counts without them
	case "replay":
		e.Replay = f.value
	case "assisted":
		e.Assisted, err = ParseYesNo(f.value)
	case "practice":
		e.Practice, err = ParseYesNo(f.value)
	}
	return err
}

func parseCount(text string) (int, error) {
	count, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSuffix(text, ".0"), ".00"))
	if err != nil || count < 1 || count > math.MaxInt32 {
		return 0, fmt.Errorf("%.20q is not a number of moves", text)
	}
	return count, nil
}

// ParseStars reads a number of stars, from 0 to 3.
func ParseStars(text string) (int, error) {
	stars, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || !slices.Contains([]float64{0, 1, 2, 3}, stars) {
		return 0, fmt.Errorf("%.20q is not a number of stars from 0 to 3", text)
	}
	return int(stars), nil
}

// ParseSeconds reads a time to the millisecond: "95.004", "95,004" or "1:35".
func ParseSeconds(text string) (time.Duration, error) {
	const longest = 1e9
	seconds := 0.0
	for part := range strings.SplitSeq(strings.TrimSuffix(text, "s"), ":") {
		value, err := strconv.ParseFloat(strings.Replace(part, ",", ".", 1), 64)
		seconds = seconds*60 + value
		if err != nil || !(value >= 0 && seconds < longest) {
			return 0, fmt.Errorf("%.20q is not a time in seconds", text)
		}
	}
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond, nil
}

// ParseYesNo reads "yes" or "no", and the other ways that people write them.
func ParseYesNo(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "yes", "y", "true", "on", "1":
		return true, nil
	case "no", "n", "false", "off", "0":
		return false, nil
	}
	return false, fmt.Errorf("%.20q is neither yes nor no", text)
}

// parseDate gives no date rather than guess whether day or month comes first:
// the score counts all the same.
func parseDate(text string) time.Time {
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", time.DateTime, time.DateOnly, "2006/01/02"} {
		if date, err := time.ParseInLocation(layout, text, time.Local); err == nil {
			date = date.UTC().Truncate(time.Second)
			if date.Year() > 0 && date.Year() <= 9999 {
				return date
			}
		}
	}
	return time.Time{}
}
