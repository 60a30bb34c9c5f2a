package screen

import (
	"context"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/method"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/solver"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/widget"
)

// Waits between a replay's moves are kept within these, so that a row slid by
// one click can be followed and a long think is not sat through.
const shortestWait, longestWait = 40 * time.Millisecond, 1500 * time.Millisecond

const untimedWait = 300 * time.Millisecond

var replayPaces = []float64{1, 2, 4, 0.25, 0.5}

// replay plays a finished game back, and reviews it. Its look is in replay_view.go.
type replay struct {
	nav     *navigator
	profile *player.Profile
	gallery *gallery.Gallery
	disk    *disk.Disk
	keys    keymap
	now     func() time.Time

	record datadir.Record
	art    *gallery.Art
	boards []game.Board // before each move, and after the last
	at     int
	motion board.Motion
	pace   int       // an index of replayPaces
	nextAt time.Time // zero while paused

	goal     method.Goal
	stages   []method.Stage
	scroller widget.Scroller

	showShortest bool                   // rather than the method
	verdicts     map[int]solver.Verdict // nil until a review is asked for
	stopReview   context.CancelFunc
}

func (s *replay) begin(playing bool) {
	r := s.record
	s.boards, s.motion, s.stopReview = []game.Board{r.Start}, board.Still(r.Start), func() {}
	s.art = s.gallery.Art(r.Picture, r.Frame, r.Start.Size())
	for i, step := range r.Steps {
		next, _ := s.boards[i].Slide(step.Move)
		s.boards = append(s.boards, next)
	}
	s.goal = mode.Of(s.profile, r).Rules().Goal
	s.stages = method.Compare(r.Start, s.goal, game.MovesOf(s.record.Steps))
	// A player learns nothing new from their own game.
	if !s.profile.Player().Played(r) {
		s.profile.ShowSolution(r.Start, r.ID)
	}
	if playing {
		s.togglePlaying()
	}
}

func (s *replay) picture() string { return s.art.ID }

func (s *replay) chooseView(shortest bool) {
	if s.showShortest = shortest; shortest && s.verdicts == nil {
		s.profile.ShowSolution(s.record.Start, s.record.ID)
		s.review()
	}
}

func (s *replay) leave() { s.stopReview() }

func (s *replay) last() int { return len(s.record.Steps) }

// timed is false for pasted moves that came with no time.
func (s *replay) timed() bool { return s.record.Elapsed > 0 }

func (s *replay) playing() bool { return !s.nextAt.IsZero() }

func (s *replay) update(m moment) {
	if s.playing() && !m.now.Before(s.nextAt) {
		s.seek(s.at + 1)
		if s.at < s.last() {
			wait := s.record.Steps[s.at].At - s.record.Steps[s.at-1].At
			if !s.timed() {
				wait = untimedWait
			}
			s.nextAt = m.now.Add(time.Duration(float64(min(longestWait, max(shortestWait, wait))) / replayPaces[s.pace]))
		}
	}
	m.wakeAt(s.nextAt)
}

// seek pauses at the board before a move.
func (s *replay) seek(to int) {
	to, length := min(s.last(), max(0, to)), board.SlideTime(s.profile.Settings)
	if to > s.at+1 || to < s.at-1 {
		length = 0
	}
	s.at, s.nextAt = to, time.Time{}
	s.motion.Follow(s.boards[to], s.now(), length)
}

func (s *replay) togglePlaying() {
	if s.playing() {
		s.nextAt = time.Time{}
		return
	}
	if s.at == s.last() {
		s.seek(0)
	}
	s.nextAt = s.now().Add(500 * time.Millisecond)
}

func (s *replay) handle(e input.Event) bool {
	switch {
	case e.Kind != input.KeyDown:
		return false
	case e.Key == input.Left:
		s.seek(s.at - 1)
	case e.Key == input.Right:
		s.seek(s.at + 1)
	case e.Key == input.Home:
		s.seek(0)
	case e.Key == input.End:
		s.seek(s.last())
	case e.Key == input.Space && !e.Repeat || s.keys.actionOf(e) == settings.Pause:
		s.togglePlaying()
	default:
		return false
	}
	return true
}

// review judges every move in the background.
func (s *replay) review() {
	ctx, cancel := context.WithCancel(context.Background())
	s.verdicts, s.stopReview = map[int]solver.Verdict{}, cancel
	s.seek(0)
	moves := game.MovesOf(s.record.Steps)
	s.disk.Loop.Go(ctx, func() func() {
		err := solver.Review(ctx, s.record.Start, moves, func(i int, v solver.Verdict) {
			s.disk.Loop.Post(ctx, func() { s.verdicts[i] = v })
		})
		return func() { s.disk.Report(err) }
	})
}

// detours lists the moves, so far as they are judged, that led away from the shortest way.
func (s *replay) detours() []int {
	var detours []int
	for i := range s.last() {
		if s.verdicts[i].Wasted {
			detours = append(detours, i)
		}
	}
	return detours
}

// nextDetour goes to the next one, and round to the first.
func (s *replay) nextDetour() {
	detours := s.detours()
	for _, i := range detours {
		if i > s.at {
			s.seek(i)
			return
		}
	}
	if len(detours) > 0 {
		s.seek(detours[0])
	}
}
