package scores

import (
	"cmp"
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
	moves := make([]float64, len(games))
	seconds := make([]float64, len(games))
	for i, e := range games {
		moves[i] = float64(e.Moves)
		seconds[i] = e.Time.Seconds()
	}
	stats := Stats{Games: len(games), Moves: figuresOf(moves), Seconds: figuresOf(seconds)}
	if stats.Seconds.Mean > 0 {
		stats.MovesPerSecond = stats.Moves.Mean / stats.Seconds.Mean
	}
	return stats
}

func figuresOf(values []float64) Figures {
	return Figures{
		Best:        slices.Min(values),
		Mean:        mean(values),
		AverageOf5:  averageOfLast(5, values),
		AverageOf12: averageOfLast(12, values),
	}
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}

func averageOfLast(count int, values []float64) float64 {
	if len(values) < count {
		return 0
	}
	latest := slices.Sorted(slices.Values(values[len(values)-count:]))
	return mean(Trim(latest))
}

// Trim drops the best and the worst twentieth of some sorted results, rounded
// up, as speed solvers do before they average them. A single result stays.
func Trim[T cmp.Ordered](sorted []T) []T {
	const share = 20
	if len(sorted) == 1 {
		return sorted
	}
	dropped := (len(sorted) + share - 1) / share
	return sorted[dropped : len(sorted)-dropped]
}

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
