// Package speed is the screen for solving against the clock.
package speed

import (
	"cmp"
	"context"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/record"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/solver"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
	"slidepuzzle/scores/speed"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/sound"
	"slidepuzzle/ui/widget"
)

// Screen is where deal follows deal against the clock, with no questions
// and no celebration. Its look is in speed_view.go and speed_results.go.
type Screen struct {
	*screen.Env

	seed   *uint64 // nil for random deals
	event  speed.Event
	game   *session.Game
	motion board.Motion
	hand   board.Hand
	aim    aim

	sitting  []player.Timed
	chosen   *analysis // of one solve of the sitting, or nil
	Panel    int       // on a page too narrow for them all
	scroller widget.Scroller
	splits   widget.Scroller
}

// New opens on an event, whose size may be left out.
func New(env *screen.Env, event speed.Event, seed *uint64) *Screen {
	s := &Screen{Env: env, seed: seed}
	event.Size = cmp.Or(event.Size, settings.SpeedSize.In(env.Profile.Settings))
	s.choose(event)
	return s
}

// aim is the way in for a player who slides by hovering. The pointer must come
// to the gap first, so that crossing the board to get there moves nothing.
type aim struct {
	inGapSince time.Time // zero while the pointer is elsewhere
	ready      bool
}

func (s *Screen) Picture() string { return gallery.Numbers }

func (s *Screen) Title(l words.Language) string { return l.Say("speed.title") }

func (s *Screen) CurrentGame() *session.Game { return s.game }

// choose starts on an event, with a seed's deals from the first.
func (s *Screen) choose(event speed.Event) {
	s.Profile.Set(settings.SpeedSize.To(event.Size))
	s.event, s.sitting = event, nil
	s.analyse(nil)
	s.start(mode.Speed(event, session.Request{Seed: s.seed}.Dealer(), s.seed != nil))
}

func (s *Screen) start(m mode.Mode) {
	s.game = s.Games.Start(m)
	s.motion, s.aim = board.Still(s.game.Board()), aim{}
	s.hand = board.Hand{Game: s.game, Motion: &s.motion}
}

func (s *Screen) dealNext() {
	s.Games.PutAway()
	s.start(s.game.Mode().Next(s.Profile))
}

func (s *Screen) Update(m screen.Moment) {
	const tenth = 100 * time.Millisecond
	if s.Games.Current() != s.game { // a race has been run meanwhile
		s.dealNext()
	}
	s.game.SetAway(m.Away)
	if tiles := s.game.Board(); tiles != s.motion.Board {
		s.hand.LetGo(m.Now)
		s.motion = board.Still(tiles)
		s.Sound(sound.Slide)
	}
	if s.game.Won() && s.game.Mode().(mode.SpeedBoard).Continues() {
		s.dealNext()
	}
	known := len(s.sitting)
	if s.sitting = s.Profile.Sitting(s.event); len(s.sitting) > known {
		latest := s.sitting[len(s.sitting)-1]
		if s.analyse(&latest.Solve); latest.Beaten != nil && known == len(s.sitting)-1 {
			s.Sound(sound.Win)
		}
		s.scroller.JumpTo(0)
	}
	if !s.game.Tick().IsZero() {
		m.WakeAt(m.Now.Add(tenth - s.game.Elapsed()%tenth))
	}
}

func (s *Screen) Cover() { s.game.SetAway(true) }

func (s *Screen) Leave() {
	s.analyse(nil)
	if s.Games.Current() == s.game {
		s.Games.PutAway()
	}
}

func (s *Screen) Handle(e input.Event) bool {
	if e.Kind == input.PointerMove {
		s.hover(e)
		return true
	}
	if e.Kind != input.KeyDown {
		return false
	}
	action := s.Keys.ActionOf(e)
	switch move, slides := s.Keys.MoveOf(e); {
	case e.Repeat:
		return e.Key != input.Tab
	case slides:
		s.game.SetPaused(false)
		s.game.Slide(move)
	case action == settings.NewDeal || e.Key == input.Space:
		s.dealNext()
	case action == settings.SameDeal && (s.game.Started() || s.game.Practice() != ""):
		s.Games.PutAway()
		s.start(s.game.Mode().(mode.SpeedBoard).Again())
	case action == settings.Undo:
		s.game.Undo()
	case action == settings.Pause:
		s.game.SetPaused(!s.game.Paused())
	default:
		return false
	}
	return true
}

func (s *Screen) hover(e input.Event) {
	const rest = 120 * time.Millisecond // longer than it takes to pass through
	if !s.Profile.On(settings.SpeedHover) {
		return
	}
	now, inGap := s.Now(), s.hand.IsOverGap(e.At)
	rested := !s.aim.inGapSince.IsZero() && now.Sub(s.aim.inGapSince) >= rest
	switch suspended := e.Ctrl || e.Dragging; {
	case suspended:
		s.aim = aim{}
	case s.aim.ready || rested || inGap && s.game.Started():
		s.aim.ready = true
		s.hand.Hover(e.At)
		return
	case !inGap:
		s.aim = aim{}
	case s.aim.inGapSince.IsZero():
		s.aim.inGapSince = now
	}
	s.hand.PassOver(e.At)
}

// touchBoard leaves the button to suspend hovering, for a player who hovers.
func (s *Screen) touchBoard(e input.Event) {
	if s.game.SetPaused(false); !s.Profile.On(settings.SpeedHover) {
		s.hand.Touch(e, s.Now())
	}
}

// analysis is what is worked out about a solve from its replay.
type analysis struct {
	solve  speed.Solve
	replay record.Record // of its first board; zero until it has been read
	splits []speed.Split
	pauses []speed.Pause
	par    scores.Par
	cancel context.CancelFunc
}

// analyse chooses a solve, or none.
func (s *Screen) analyse(solve *speed.Solve) {
	const pausesMarked, timeToProve = 3, 30 * time.Second
	if s.chosen != nil {
		s.chosen.cancel()
	}
	if s.chosen = nil; solve == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeToProve)
	a := &analysis{solve: *solve, cancel: cancel}
	s.chosen = a
	s.Profile.LoadReplay(solve.Replay, func(r record.Record, err error) {
		if a.replay = r; err != nil || solve.IsSeries() || ctx.Err() != nil {
			return
		}
		a.splits, a.pauses = speed.Splits(r.Start, r.Steps), speed.LongestPauses(r.Steps, pausesMarked)
		if solver.CanProve(r.Start.Size()) {
			s.Disk.Loop.Go(ctx, func() func() {
				best := solver.Solve(ctx, r.Start, solver.Options{Workers: 1})
				return func() { a.par = scores.Par{Moves: len(best.Moves), Proven: best.Optimal} }
			})
		}
	})
}

// watch opens the replay of one of the chosen solve's boards.
func (s *Screen) watch(index int) {
	s.Profile.LoadReplay(s.chosen.solve.ReplayOf(index), func(r record.Record, err error) {
		if err == nil && s.Nav.Front() == screen.Screen(s) {
			s.Nav.ShowReplay(r, true)
		}
	})
}

func (s *Screen) CopyToClipboard() {
	if s.chosen != nil && s.chosen.replay.ID != "" {
		s.CopySolution(s.chosen.replay.Start, s.chosen.replay.Steps)
	} else {
		s.CopyDeal(s.game.Setup().Board)
	}
}
