package speed

import (
	"strconv"
	"time"

	"slidepuzzle/game"
)

// Event is what a speed solver times: one board, or a series on one clock.
type Event struct {
	Size     game.Size
	Relay    bool // every size from Size down to 2x2
	Marathon int  // so many boards of Size, or 0
}

// The fewest and the most boards that a marathon may have.
const (
	ShortestMarathon = 2
	LongestMarathon  = 100
)

// IsSeries reports whether the event has more boards than one.
func (e Event) IsSeries() bool { return e.Relay || e.Marathon > 0 }

// Sizes lists the event's boards in order.
func (e Event) Sizes() []game.Size {
	size := e.Size
	sizes := []game.Size{size}
	for e.Relay && size != game.Square(game.MinSide) {
		size = game.Size{Cols: max(game.MinSide, size.Cols-1), Rows: max(game.MinSide, size.Rows-1)}
		sizes = append(sizes, size)
	}
	for len(sizes) < e.Marathon {
		sizes = append(sizes, e.Size)
	}
	return sizes
}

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

// Result is the solve's time, or DNF.
func (s Solve) Result() Result {
	if s.DNF {
		return DNF
	}
	return Result(s.Time)
}

// ReplayOf is the ID of the replay of one board, counted from 0.
func (s Solve) ReplayOf(board int) string {
	if board == 0 {
		return s.Replay
	}
	return s.Replay + "-" + strconv.Itoa(board+1)
}

// Replays lists the IDs of the replays of all its boards. A series that was given up lacks the last of them.
func (s Solve) Replays() []string {
	if s.Replay == "" {
		return nil
	}
	var ids []string
	for board := range s.Sizes() {
		ids = append(ids, s.ReplayOf(board))
	}
	return ids
}

// Same reports whether two are one solve. A replay's ID tells; without one, they must be equal.
func (s Solve) Same(other Solve) bool {
	if s.Replay != "" || other.Replay != "" {
		return s.Replay == other.Replay
	}
	return s.Time == other.Time && s.String() == other.String()
}
