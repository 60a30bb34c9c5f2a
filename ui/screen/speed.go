package screen

import (
	"context"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/solver"
	"slidepuzzle/game/words"
	"slidepuzzle/game/work"
	"slidepuzzle/scores"
	"slidepuzzle/scores/speed"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/sound"
	"slidepuzzle/ui/widget"
)

// speedScreen is where deal follows deal against the clock, with no questions
// and no celebration. Its look is in speed_view.go and speed_results.go.
type speedScreen struct {
	nav     *navigator
	profile *player.Profile
	games   *session.Controller
	gallery *gallery.Gallery
	loop    *work.Loop
	keys    keymap
	now     func() time.Time
	sound   func(sound.Effect)

	seed   *uint64 // nil for random deals
	event  scores.Event
	game   *session.Game
	motion board.Motion
	hand   board.Hand
	aim    aim

	sitting  []player.Timed
	chosen   *analysis // of one solve of the sitting, or nil
	panel    int       // on a page too narrow for them all
	scroller widget.Scroller
	splits   widget.Scroller
}

// aim is the way in for a player who slides by hovering. The pointer must come
// to the gap first, so that crossing the board to get there moves nothing.
type aim struct {
	inGapSince time.Time // zero while the pointer is elsewhere
	ready      bool
}

func (s *speedScreen) picture() string { return gallery.Numbers }

func (s *speedScreen) title(l words.Language) string { return l.Say("speed.title") }

func (s *speedScreen) currentGame() *session.Game { return s.game }

// choose starts on an event, with a seed's deals from the first.
func (s *speedScreen) choose(event scores.Event) {
	s.profile.Set(settings.SpeedSize.To(event.Size))
	s.event, s.sitting = event, nil
	s.analyse(nil)
	s.start(mode.Speed(event, session.Request{Seed: s.seed}.Dealer(), s.seed != nil))
}

func (s *speedScreen) start(m mode.Mode) {
	s.game = s.games.Start(m)
	s.motion, s.aim = board.Still(s.game.Board()), aim{}
	s.hand = board.Hand{Game: s.game, Motion: &s.motion}
}

func (s *speedScreen) dealNext() {
	s.games.PutAway()
	s.start(s.game.Mode().Next(s.profile))
}

func (s *speedScreen) update(m moment) {
	const tenth = 100 * time.Millisecond
	if s.games.Current() != s.game { // a race has been run meanwhile
		s.dealNext()
	}
	s.game.SetAway(m.away)
	if tiles := s.game.Board(); tiles != s.motion.Board {
		s.hand.LetGo(m.now)
		s.motion = board.Still(tiles)
		s.sound(sound.Slide)
	}
	if s.game.Won() && s.game.Rules().Continues {
		s.dealNext()
	}
	known := len(s.sitting)
	if s.sitting = s.profile.Sitting(s.event); len(s.sitting) > known {
		latest := s.sitting[len(s.sitting)-1]
		if s.analyse(&latest.Solve); latest.Beaten != nil && known == len(s.sitting)-1 {
			s.sound(sound.Win)
		}
		s.scroller.JumpTo(0)
	}
	if !s.game.Tick().IsZero() {
		m.wakeAt(m.now.Add(tenth - s.game.Elapsed()%tenth))
	}
}

func (s *speedScreen) cover() { s.game.SetAway(true) }

func (s *speedScreen) leave() {
	s.analyse(nil)
	if s.games.Current() == s.game {
		s.games.PutAway()
	}
}

func (s *speedScreen) handle(e input.Event) bool {
	if e.Kind == input.PointerMove {
		s.hover(e)
		return true
	}
	if e.Kind != input.KeyDown {
		return false
	}
	action := s.keys.actionOf(e)
	switch move, slides := s.keys.moveOf(e); {
	case e.Repeat:
		return e.Key != input.Tab
	case slides:
		s.game.SetPaused(false)
		s.game.Slide(move)
	case action == settings.NewDeal || e.Key == input.Space:
		s.dealNext()
	case action == settings.SameDeal && (s.game.Started() || s.game.Practice() != ""):
		s.games.PutAway()
		s.start(s.game.Mode())
	case action == settings.Undo:
		s.game.Undo()
	case action == settings.Pause:
		s.game.SetPaused(!s.game.Paused())
	default:
		return false
	}
	return true
}

func (s *speedScreen) hover(e input.Event) {
	const rest = 120 * time.Millisecond // longer than it takes to pass through
	if !s.profile.On(settings.SpeedHover) {
		return
	}
	now, inGap := s.now(), s.hand.IsOverGap(e.At)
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
func (s *speedScreen) touchBoard(e input.Event) {
	if s.game.SetPaused(false); !s.profile.On(settings.SpeedHover) {
		s.hand.Touch(e, s.now())
	}
}

// analysis is what is worked out about a solve from its replay.
type analysis struct {
	solve  scores.Solve
	replay datadir.Record // of its first board; zero until it has been read
	splits []speed.Split
	pauses []speed.Pause
	par    scores.Par
	cancel context.CancelFunc
}

// analyse chooses a solve, or none.
func (s *speedScreen) analyse(solve *scores.Solve) {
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
	s.profile.LoadReplay(solve.Replay, func(r datadir.Record, err error) {
		if a.replay = r; err != nil || solve.IsSeries() || ctx.Err() != nil {
			return
		}
		a.splits, a.pauses = speed.Splits(r.Start, r.Steps), speed.LongestPauses(r.Steps, pausesMarked)
		if solver.CanProve(r.Start.Size()) {
			s.loop.Go(ctx, func() func() {
				best := solver.Solve(ctx, r.Start, solver.Options{Workers: 1})
				return func() { a.par = scores.Par{Moves: len(best.Moves), Proven: best.Optimal} }
			})
		}
	})
}

// watch opens the replay of one of the chosen solve's boards.
func (s *speedScreen) watch(index int) {
	s.profile.LoadReplay(s.chosen.solve.ReplayOf(index), func(r datadir.Record, err error) {
		if err == nil && s.nav.front() == screen(s) {
			s.nav.showReplay(r, true)
		}
	})
}
