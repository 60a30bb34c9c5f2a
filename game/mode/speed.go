package mode

import (
	"strconv"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/player"
	"slidepuzzle/game/record"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
	"slidepuzzle/scores/speed"
)

// SpeedBoard is one board of an attempt at a speed event. A single solve is an attempt of one board.
type SpeedBoard struct {
	attempt *attempt
	index   int           // among the attempt's boards
	earlier time.Duration // that the boards before it took
}

// attempt is what the boards of a relay or a marathon share.
type attempt struct {
	dealer *game.Dealer
	seeded bool // the player chose the seed, and so may know the deals
	boards []game.Board

	solve    speed.Solve
	replays  []record.Record // of the boards so far
	practice player.Practice // why it does not count
	over     bool
}

// Speed is an attempt at an event, with the dealer's next boards. If its seed
// was chosen, the deals may be ones that the player knows.
func Speed(event speed.Event, dealer *game.Dealer, seeded bool) SpeedBoard {
	a := &attempt{dealer: dealer, seeded: seeded, solve: speed.Solve{Event: event}}
	for _, size := range event.Sizes() {
		a.boards = append(a.boards, dealer.Shuffle(size, size.LastCell()))
	}
	return SpeedBoard{attempt: a}
}

// Earlier is the time that the boards before this one took.
func (s SpeedBoard) Earlier() time.Duration {
	return s.earlier
}

// Continues reports whether solving this board leads to another of the same attempt.
func (s SpeedBoard) Continues() bool {
	return !s.attempt.over && s.index+1 < len(s.attempt.boards)
}

// Practice tells why the attempt does not count, by the boards that have ended, or gives "".
func (s SpeedBoard) Practice() player.Practice {
	return s.attempt.practice
}

// Again is this board by itself, as practice. Call it once the attempt is over.
func (s SpeedBoard) Again() SpeedBoard {
	s.earlier = 0
	return s
}

// Following is the attempt's next board once this one is solved, and otherwise a new attempt.
func (s SpeedBoard) Following() SpeedBoard {
	a := s.attempt
	isSolved := len(a.replays) > s.index
	if isSolved && !a.over {
		return SpeedBoard{attempt: a, index: s.index + 1, earlier: a.solve.Time}
	}
	return Speed(a.solve.Event, a.dealer, a.seeded)
}

// Next is [SpeedBoard.Following].
func (s SpeedBoard) Next(*player.Profile) Mode {
	return s.Following()
}

// Setup is the board on plain numbers.
func (s SpeedBoard) Setup() Setup {
	return Setup{
		Board:    s.attempt.boards[s.index],
		Picture:  gallery.Numbers,
		Practice: s.attempt.over,
	}
}

// Saving keeps nothing, since a solve that is left is given up.
func (SpeedBoard) Saving() Saving {
	return Saving{Name: SpeedName, Keep: Never}
}

// Grading has a clock that never stops, and no stars.
func (s SpeedBoard) Grading() Grading {
	const fewCells = 6 // a board so small soon comes round again by itself
	grading := Grading{Clock: NonStop, Ranking: OnAnyTry}
	if s.index > 0 && !s.attempt.over {
		grading.Clock = AlreadyRunning
	}
	if s.attempt.seeded && s.Setup().Board.Size().Cells() > fewCells {
		grading.Ranking = OnFirstTry
	}
	return grading
}

// Display has flat tiles, and no help.
func (SpeedBoard) Display() Display {
	return Display{Figures: MovesAndTime, Help: NoHints, Flat: true}
}

// Describe names the event, and which of its boards this is.
func (s SpeedBoard) Describe(l words.Language) Description {
	d := Description{Title: l.Event(s.attempt.solve.Event)}
	boards := len(s.attempt.boards)
	if boards > 1 {
		d.Kind = l.Say("speed.board", strconv.Itoa(s.index+1), strconv.Itoa(boards))
	}
	return d
}

// Record adds a board to the attempt, and keeps the solve after the last one.
func (s SpeedBoard) Record(p *player.Profile, won Result, kept func()) scores.Entry {
	kept() // no game was saved, so there is nothing to wait for
	a := s.attempt
	if a.over {
		return won.Entry
	}
	a.add(won)
	a.addSplits(won.Replay)
	if len(a.replays) == len(a.boards) {
		a.finish(p)
	}
	return won.Entry
}

// GiveUp records a DNF.
func (s SpeedBoard) GiveUp(p *player.Profile, soFar Result) {
	a := s.attempt
	if a.over {
		return
	}
	a.add(soFar)
	a.solve.DNF = true
	a.solve.Splits = nil
	a.finish(p)
}

// Summarise says nothing, since the speed screen shows a solve among the others.
func (SpeedBoard) Summarise(words.Language, *player.Profile, Result) Summary {
	return Summary{}
}

func (a *attempt) add(ended Result) {
	replay := ended.Replay
	if a.replays == nil { // the first board names the replays of all
		a.solve.Replay = replay.ID
	}
	replay.ID = a.solve.ReplayOf(len(a.replays))
	a.replays = append(a.replays, replay)

	a.solve.Moves += len(replay.Steps)
	a.solve.Time += replay.Elapsed
	a.solve.Date = ended.Now.UTC().Truncate(time.Second)
	if a.practice == "" {
		a.practice = ended.Practice
	}
}

// addSplits splits a single solve by its stages, and a longer attempt by its boards.
func (a *attempt) addSplits(replay record.Record) {
	if len(a.boards) > 1 {
		a.solve.Splits = append(a.solve.Splits, replay.Elapsed)
		return
	}
	for _, split := range speed.Splits(replay.Start, replay.Steps) {
		a.solve.Splits = append(a.solve.Splits, split.Time)
	}
}

func (a *attempt) finish(p *player.Profile) {
	a.over = true
	if a.practice == "" {
		p.AddSolve(a.solve, a.replays)
	}
}
