// Package replay is the screen that plays a finished game back, and reviews it.
package replay

import (
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/record"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
)

const (
	// The waits between moves are kept within these two, so that a row slid by one
	// click can be followed and a long think is not sat through.
	shortestWait = 40 * time.Millisecond
	longestWait  = 1500 * time.Millisecond

	untimedWait = 300 * time.Millisecond
	firstWait   = 500 * time.Millisecond
)

// paces are the speeds of playback, in the order that the button goes through them.
var paces = []float64{1, 2, 4, 0.25, 0.5}

// Screen plays a finished game back, and reviews it.
type Screen struct {
	*screen.Env

	record record.Record
	art    *gallery.Art
	boards []game.Board // before each move, and after the last
	goal   method.Goal
	stages []method.Stage

	position   int // how many of the moves have been made
	motion     board.Motion
	pace       int       // an index of paces
	nextMoveAt time.Time // zero while paused

	review       *review // nil until the shortest way is asked for
	showShortest bool    // rather than the method
	browsing     bool    // the keyboard has left the board for the other controls
}

// New shows a record, which may start to play at once.
func New(env *screen.Env, r record.Record, playing bool) *Screen {
	s := &Screen{
		Env:    env,
		record: r,
		art:    env.Gallery.Art(r.Picture, r.Frame, r.Start.Size()),
		boards: []game.Board{r.Start},
		goal:   mode.Of(env.Profile, r).Grading().Goal,
		motion: board.Still(r.Start),
	}
	for i, step := range r.Steps {
		next, _ := s.boards[i].Slide(step.Move) // a record holds only legal moves
		s.boards = append(s.boards, next)
	}

	if s.isSpeedSolve() {
		s.stages = method.Divide(r.Start, game.MovesOf(r.Steps)) // as the speed screen splits it
	} else {
		s.stages = method.Compare(r.Start, s.goal, game.MovesOf(r.Steps))
	}
	if !env.Profile.Player().Played(r) { // a player learns nothing new from their own game
		env.Profile.ShowSolution(r.Start, r.ID)
	}
	if playing {
		s.playOrPause()
	}
	return s
}

// Picture is part of [screen.Pictured].
func (s *Screen) Picture() string {
	return s.art.ID
}

// Leave is part of [screen.Leaver].
func (s *Screen) Leave() {
	if s.review != nil {
		s.review.stop()
	}
}

// CopyToClipboard is part of [screen.Copier].
func (s *Screen) CopyToClipboard() {
	s.CopySolution(s.record.Start, s.record.Steps)
}

func (s *Screen) isSpeedSolve() bool {
	return s.record.Mode == mode.SpeedName
}

func (s *Screen) moves() int {
	return len(s.record.Steps)
}

// isTimed is false for pasted moves that came with no time.
func (s *Screen) isTimed() bool {
	return s.record.Elapsed > 0
}

func (s *Screen) isPlaying() bool {
	return !s.nextMoveAt.IsZero()
}

// Update is part of [screen.Updater].
func (s *Screen) Update(m screen.Moment) {
	s.browsing = m.Focus != "" && m.Focus != playButton
	if s.isPlaying() && !m.Now.Before(s.nextMoveAt) {
		s.seek(s.position + 1)
		if s.position < s.moves() {
			s.nextMoveAt = m.Now.Add(s.waitForNextMove())
		}
	}
	m.WakeAt(s.nextMoveAt)
}

func (s *Screen) waitForNextMove() time.Duration {
	wait := untimedWait
	if s.isTimed() {
		wait = s.record.Steps[s.position].At - s.record.Steps[s.position-1].At
		wait = min(longestWait, max(shortestWait, wait))
	}
	return time.Duration(float64(wait) / paces[s.pace])
}

// seek pauses at the board after so many moves. Only a single step is animated.
func (s *Screen) seek(to int) {
	to = min(s.moves(), max(0, to))
	var slideTime time.Duration
	if to == s.position+1 || to == s.position-1 {
		slideTime = board.SlideTime(s.Profile.Settings)
	}
	s.position = to
	s.nextMoveAt = time.Time{}
	s.motion.Follow(s.boards[to], s.Now(), slideTime)
}

// stepOn makes the next move, and says it.
func (s *Screen) stepOn() {
	if s.position < s.moves() {
		s.Announce(s.Language.Slides(s.boards[s.position], s.record.Steps[s.position].Move))
	}
	s.seek(s.position + 1)
}

// stepBack takes the last move back, and says it.
func (s *Screen) stepBack() {
	if s.position > 0 {
		s.Announce(s.Language.Slides(s.boards[s.position], s.record.Steps[s.position-1].Move.Opposite()))
	}
	s.seek(s.position - 1)
}

func (s *Screen) playOrPause() {
	if s.isPlaying() || s.moves() == 0 {
		s.nextMoveAt = time.Time{}
		return
	}
	if s.position == s.moves() {
		s.seek(0)
	}
	s.nextMoveAt = s.Now().Add(firstWait)
}

func (s *Screen) nextPace() {
	s.pace = (s.pace + 1) % len(paces)
}

// Handle is part of [screen.Handler].
func (s *Screen) Handle(e input.Event) bool {
	switch {
	case e.Kind != input.KeyDown:
		return false
	case s.Keys.ActionOf(e) == settings.Pause:
		if !e.Repeat {
			s.playOrPause()
		}
	case s.browsing:
		return false
	case e.Key == input.Left:
		s.stepBack()
	case e.Key == input.Right:
		s.stepOn()
	case e.Key == input.Home:
		s.seek(0)
	case e.Key == input.End:
		s.seek(s.moves())
	case e.Key == input.Space && !e.Repeat:
		s.playOrPause()
	default:
		return false
	}
	return true
}
