// Package replay is the screen that plays a finished game back, and reviews it.
package replay

import (
	"context"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/record"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/solver"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/widget"
)

// Waits between a replay's moves are kept within these, so that a row slid by
// one click can be followed and a long think is not sat through.
const shortestWait, longestWait = 40 * time.Millisecond, 1500 * time.Millisecond

const untimedWait = 300 * time.Millisecond

var replayPaces = []float64{1, 2, 4, 0.25, 0.5}

// Screen plays a finished game back, and reviews it. Its look is in replay_view.go.
type Screen struct {
	*screen.Env

	record record.Record
	art    *gallery.Art
	boards []game.Board // before each move, and after the last
	at     int
	Motion board.Motion
	pace   int       // an index of replayPaces
	nextAt time.Time // zero while paused

	goal     method.Goal
	stages   []method.Stage
	scroller widget.Scroller

	showShortest bool                   // rather than the method
	Verdicts     map[int]solver.Verdict // nil until a review is asked for
	stopReview   context.CancelFunc
}

// New shows a record, which may start to play at once.
func New(env *screen.Env, r record.Record, playing bool) *Screen {
	s := &Screen{Env: env, record: r}
	s.begin(playing)
	return s
}

func (s *Screen) begin(playing bool) {
	r := s.record
	s.boards, s.Motion, s.stopReview = []game.Board{r.Start}, board.Still(r.Start), func() {}
	s.art = s.Gallery.Art(r.Picture, r.Frame, r.Start.Size())
	for i, step := range r.Steps {
		next, _ := s.boards[i].Slide(step.Move)
		s.boards = append(s.boards, next)
	}
	s.goal = mode.Of(s.Profile, r).Grading().Goal
	s.stages = method.Compare(r.Start, s.goal, game.MovesOf(s.record.Steps))
	// A player learns nothing new from their own game.
	if !s.Profile.Player().Played(r) {
		s.Profile.ShowSolution(r.Start, r.ID)
	}
	if playing {
		s.togglePlaying()
	}
}

func (s *Screen) Picture() string { return s.art.ID }

func (s *Screen) chooseView(shortest bool) {
	if s.showShortest = shortest; shortest && s.Verdicts == nil {
		s.Profile.ShowSolution(s.record.Start, s.record.ID)
		s.review()
	}
}

func (s *Screen) Leave() { s.stopReview() }

func (s *Screen) Last() int { return len(s.record.Steps) }

// timed is false for pasted moves that came with no time.
func (s *Screen) timed() bool { return s.record.Elapsed > 0 }

func (s *Screen) playing() bool { return !s.nextAt.IsZero() }

func (s *Screen) Update(m screen.Moment) {
	if s.playing() && !m.Now.Before(s.nextAt) {
		s.seek(s.at + 1)
		if s.at < s.Last() {
			wait := s.record.Steps[s.at].At - s.record.Steps[s.at-1].At
			if !s.timed() {
				wait = untimedWait
			}
			s.nextAt = m.Now.Add(time.Duration(float64(min(longestWait, max(shortestWait, wait))) / replayPaces[s.pace]))
		}
	}
	m.WakeAt(s.nextAt)
}

// seek pauses at the board before a move.
func (s *Screen) seek(to int) {
	to, length := min(s.Last(), max(0, to)), board.SlideTime(s.Profile.Settings)
	if to > s.at+1 || to < s.at-1 {
		length = 0
	}
	s.at, s.nextAt = to, time.Time{}
	s.Motion.Follow(s.boards[to], s.Now(), length)
}

func (s *Screen) togglePlaying() {
	if s.playing() {
		s.nextAt = time.Time{}
		return
	}
	if s.at == s.Last() {
		s.seek(0)
	}
	s.nextAt = s.Now().Add(500 * time.Millisecond)
}

func (s *Screen) Handle(e input.Event) bool {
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
		s.seek(s.Last())
	case e.Key == input.Space && !e.Repeat || s.Keys.ActionOf(e) == settings.Pause:
		s.togglePlaying()
	default:
		return false
	}
	return true
}

// review judges every move in the background.
func (s *Screen) review() {
	ctx, cancel := context.WithCancel(context.Background())
	s.Verdicts, s.stopReview = map[int]solver.Verdict{}, cancel
	s.seek(0)
	moves := game.MovesOf(s.record.Steps)
	s.Disk.Loop.Go(ctx, func() func() {
		err := solver.Review(ctx, s.record.Start, moves, func(i int, v solver.Verdict) {
			s.Disk.Loop.Post(ctx, func() { s.Verdicts[i] = v })
		})
		return func() { s.Disk.Report(err) }
	})
}

// detours lists the moves, so far as they are judged, that led away from the shortest way.
func (s *Screen) detours() []int {
	var detours []int
	for i := range s.Last() {
		if s.Verdicts[i].Wasted {
			detours = append(detours, i)
		}
	}
	return detours
}

// nextDetour goes to the next one, and round to the first.
func (s *Screen) nextDetour() {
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

func (s *Screen) CopyToClipboard() { s.CopySolution(s.record.Start, s.record.Steps) }
