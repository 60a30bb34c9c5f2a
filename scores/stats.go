package scores

import (
	"slices"
	"time"
)

// Figures sums up one measure, moves or seconds, over a run of games.
type Figures struct {
	Best, Mean float64
	// The averages are of the latest games, without their best and worst. They
	// are 0 until that many games have been played.
	AverageOf5, AverageOf12 float64
}

// Stats sums up a run of games as speed solvers do.
type Stats struct {
	Games          int
	Moves, Seconds Figures
	MovesPerSecond float64
}

// Summarize works out the statistics of games, which come oldest first.
func Summarize(games []*Entry) Stats {
	if len(games) == 0 {
		return Stats{}
	}
	moves, seconds := make([]float64, len(games)), make([]float64, len(games))
	for i, e := range games {
		moves[i], seconds[i] = float64(e.Moves), e.Time.Seconds()
	}
	stats := Stats{Games: len(games), Moves: figuresOf(moves), Seconds: figuresOf(seconds)}
	if stats.Seconds.Mean > 0 {
		stats.MovesPerSecond = stats.Moves.Mean / stats.Seconds.Mean
	}
	return stats
}

func figuresOf(values []float64) Figures {
	return Figures{slices.Min(values), mean(values), trimmedAverage(values, 5), trimmedAverage(values, 12)}
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}

func trimmedAverage(values []float64, count int) float64 {
	if len(values) < count {
		return 0
	}
	latest := slices.Sorted(slices.Values(values[len(values)-count:]))
	return mean(latest[1 : count-1])
}

// Streak counts the days in a row whose daily puzzle was finished. A streak
// that reaches yesterday still stands, since today is not over.
func Streak(entries []Entry, today time.Time) (days int, doneToday bool) {
	done := map[string]bool{}
	for i := range entries {
		if entries[i].Daily != "" {
			done[entries[i].Daily] = true
		}
	}
	// Counting back in UTC keeps clock changes out of it.
	day := time.Date(today.Year(), today.Month(), today.Day(), 0, 0, 0, 0, time.UTC)
	doneToday = done[day.Format(time.DateOnly)]
	if doneToday {
		days++
	}
	for day = day.AddDate(0, 0, -1); done[day.Format(time.DateOnly)]; day = day.AddDate(0, 0, -1) {
		days++
	}
	return days, doneToday
}
