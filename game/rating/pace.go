package rating

import "time"

// TooFast reports whether a game was played faster than any hand can.
func TooFast(moves int, elapsed time.Duration) bool {
	const mostPerSecond = 50
	return float64(moves) > mostPerSecond*elapsed.Seconds()
}
