package scores

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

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

// ParseSeconds reads a time to the millisecond: "95.004", "95,004" or "1:35".
func ParseSeconds(text string) (time.Duration, error) {
	const longest = 1e9

	seconds := 0.0
	for part := range strings.SplitSeq(strings.TrimSuffix(text, "s"), ":") {
		value, err := parseDecimal(part)
		seconds = seconds*60 + value
		if err != nil || math.IsNaN(value) || value < 0 || seconds >= longest {
			return 0, fmt.Errorf("%.20q is not a time in seconds", text)
		}
	}
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond, nil
}

// parseDecimal takes a decimal comma as well as a point.
func parseDecimal(text string) (float64, error) {
	return strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
}

// ParseCount reads a whole number above zero, which a spreadsheet may have given decimals.
func ParseCount(text string) (int, error) {
	whole := strings.TrimSuffix(strings.TrimSuffix(text, ".0"), ".00")
	count, err := strconv.Atoi(whole)
	if err != nil || count < 1 || count > math.MaxInt32 {
		return 0, fmt.Errorf("%.20q is not a number of moves", text)
	}
	return count, nil
}

// ParseStars reads a number of stars, from 0 to 3.
func ParseStars(text string) (int, error) {
	stars, err := parseDecimal(text)
	if err != nil || !slices.Contains([]float64{0, 1, 2, 3}, stars) {
		return 0, fmt.Errorf("%.20q is not a number of stars from 0 to 3", text)
	}
	return int(stars), nil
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

var dateLayouts = []string{time.RFC3339, "2006-01-02T15:04:05", time.DateTime, time.DateOnly, "2006/01/02"}

// parseDate gives no date rather than guess whether day or month comes first:
// the score counts all the same.
func parseDate(text string) time.Time {
	const lastYear = 9999 // that can be written back

	for _, layout := range dateLayouts {
		date, err := time.ParseInLocation(layout, text, time.Local)
		if err != nil {
			continue
		}
		date = date.UTC().Truncate(time.Second)
		if date.Year() > 0 && date.Year() <= lastYear {
			return date
		}
	}
	return time.Time{}
}
