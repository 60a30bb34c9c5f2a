package scores

import "time"

// Streak counts the days in a row that are done, which are written as 2006-01-02.
// A streak that reaches yesterday still stands, since today is not over.
func Streak(done map[string]bool, today time.Time) int {
	// Counting back in UTC keeps clock changes out of it.
	day := time.Date(today.Year(), today.Month(), today.Day(), 0, 0, 0, 0, time.UTC)
	if !done[day.Format(time.DateOnly)] {
		day = day.AddDate(0, 0, -1)
	}

	days := 0
	for done[day.Format(time.DateOnly)] {
		days++
		day = day.AddDate(0, 0, -1)
	}
	return days
}
