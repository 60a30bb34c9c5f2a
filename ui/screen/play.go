package screen

import (
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/method"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/sound"
)

// play is the screen of a game in progress. This file is what input does;
// play_view.go, play_notes.go and pause.go are the look.
type play struct {
	nav     *navigator
	profile *player.Profile
	gallery *gallery.Gallery
	notices *notices
	keys    keymap
	now     func() time.Time
	sound   func(sound.Effect)

	game    *session.Game
	art     *gallery.Art
	artSeen bool
	motion  board.Motion
	hand    board.Hand

	ghost  *ghost         // nil unless this is a race
	demo   *board.Demo    // nil unless moves are being shown
	advice *method.Advice // for the board on the screen, or nil

	touched   bool // so the deal should no longer scatter
	fooled    bool // the board has looked finished when it was not
	peekHeld  bool
	peekUntil time.Time
}

func (s *play) picture() string { return s.art.ID }

func (s *play) currentGame() *session.Game { return s.game }

func (s *play) update(m moment) {
	s.game.SetAway(m.away)
	m.wakeAt(s.game.Tick())
	if s.art.Ready && !s.artSeen {
		s.receiveArt(m.now)
	}
	if s.game.Paused() {
		s.release()
	}
	shown := board.Snapshot{Board: s.game.Board(), Slide: board.SlideTime(s.profile.Settings)}
	if advice, ok := s.game.Hint(); ok {
		shown.Advice = &advice
	}
	if s.demo != nil {
		if snapshot := s.demo.At(m.now); snapshot.Next.IsZero() {
			s.demo = nil
		} else {
			shown = snapshot
			m.wakeAt(snapshot.Next)
		}
	}
	s.show(shown, m.now)
	s.fooled = s.fooled || s.game.Moves() > 0 && s.art.OnlyLooksFinished(s.game.Board())
	if s.ghost != nil {
		if wait := s.ghost.follow(s.game, m.now, shown.Slide); wait > 0 {
			m.wakeAt(m.now.Add(wait))
		}
	}
	if s.game.Won() {
		s.sound(sound.Win)
		s.nav.showWin(s.game, s.art, s.motion)
	}
}

func (s *play) receiveArt(now time.Time) {
	s.artSeen = true
	if s.art.Err != nil {
		s.notices.tell(line("trouble.picture_gone"))
	} else {
		s.game.SetFrame(s.art.Frame)
	}
	if s.game.Moves() == 0 && !s.touched && !s.game.Rules().Veiled && !s.profile.On(settings.ReducedMotion) {
		s.motion = board.Scatter(s.game.Board(), now)
	}
}

// show sends the tiles after the board that should be on the screen.
func (s *play) show(snapshot board.Snapshot, now time.Time) {
	if s.advice = snapshot.Advice; snapshot.Board == s.motion.Board {
		return
	}
	if s.profile.On(settings.ReducedMotion) {
		snapshot.Slide = 0
	}
	s.hand.LetGo(now)
	s.peekUntil = time.Time{}
	if s.motion.Follow(snapshot.Board, now, snapshot.Slide) {
		s.sound(sound.Home)
	} else {
		s.sound(sound.Slide)
	}
}

// release lets go of all that a key or button holds.
func (s *play) release() {
	s.hand.LetGo(s.now())
	s.peekHeld, s.demo = false, nil
}

// cover readies the game for another screen on top, which would miss the release of a key or button.
func (s *play) cover() {
	s.game.SetAway(true)
	s.release()
}

func (s *play) leave() { s.game.Leave() }

// interrupt ends whatever is only being shown, since the player wants to act.
func (s *play) interrupt() {
	s.touched, s.demo = true, nil
	s.motion.EndScatter()
}

func (s *play) handle(e input.Event) bool {
	if e.Kind == input.PointerMove {
		if s.profile.On(settings.Hover) && !s.peeking() && !s.game.Solving() && s.demo == nil && !e.Ctrl {
			s.hand.Hover(e.At)
		}
		s.hand.PassOver(e.At)
		return true
	}
	action := s.keys.actionOf(e)
	move, slides := s.keys.moveOf(e)
	switch {
	case s.game.Paused() && (slides || action == settings.Peek):
		return false // they work the menu
	case action == settings.Peek:
		s.peekHeld = e.Kind == input.KeyDown
	case e.Kind == input.KeyUp:
	case e.Repeat && action != settings.Undo:
		return e.Key != input.Tab
	case slides:
		if s.interrupt(); !s.game.Slide(move) {
			s.sound(sound.Refuse)
		}
	case e.Key == input.Escape && s.game.Paused():
		s.game.SetPaused(false)
	case e.Key == input.Escape && (s.game.Solving() || s.demo != nil):
		s.interrupt()
		s.game.StopSolving()
	default:
		return s.do(action)
	}
	return true
}

// do carries out a key's or a button's action, and reports whether it is one of this screen's.
func (s *play) do(action settings.Action) bool {
	switch action {
	case settings.Undo:
		s.interrupt()
		s.game.Undo()
	case settings.Hint:
		if s.interrupt(); s.game.Rules().Hints == mode.Withheld {
			s.showSolution()
		}
		s.game.AskForHint()
	case settings.Peek:
		s.peekUntil = s.now().Add(1500 * time.Millisecond) // a click is too short to look in
	case settings.ShowNumbers:
		s.profile.Flip(settings.Numbers)
	case settings.Pause:
		s.game.SetPaused(!s.game.Paused())
	default:
		return redeal(s.nav, s.profile, action, s.game.Mode())
	}
	return true
}

// redeal carries out the two actions that start over from a game.
func redeal(nav *navigator, p *player.Profile, action settings.Action, last mode.Mode) bool {
	switch action {
	case settings.SameDeal:
		nav.restart(last)
	case settings.NewDeal:
		nav.play(last.Next(p))
	default:
		return false
	}
	return true
}

// takePicture starts a game with it.
func (s *play) takePicture(id string) { s.nav.play(mode.Deal(s.profile, s.game.Board().Size(), id)) }

// touchBoard takes a press on the board and all that follows until the release.
func (s *play) touchBoard(e input.Event) {
	if e.Kind == input.PointerDown {
		hidden := s.peeking() || s.demo != nil
		if s.interrupt(); hidden { // the tile under the pointer is not the one that was seen
			s.peekUntil = time.Time{}
			return
		}
	}
	if s.hand.Touch(e, s.now()) {
		s.sound(sound.Refuse)
	} else if s.hand.Holding() {
		s.game.StopSolving()
	}
}

// holdPeek shows the picture for as long as a button is held, or a moment if it is clicked.
func (s *play) holdPeek(e input.Event) {
	s.peekHeld = e.Kind != input.PointerUp
	if e.Kind == input.PointerDown {
		s.do(settings.Peek)
	}
}

func (s *play) peeking() bool {
	return (s.peekHeld || s.now().Before(s.peekUntil)) && !s.game.Paused() && !s.game.Rules().Veiled
}

// demoPace is slow enough to follow a move, and to read why it is made.
const demoPace = 700 * time.Millisecond

func (s *play) showStep() {
	if advice, ok := s.game.Hint(); ok {
		s.demo = board.NewDemo(s.game.Board(), s.game.Rules().Goal, advice.Moves, demoPace, s.now())
	}
}

// showSolution solves a free game for the player. A set problem is only shown,
// from its start, and is then the player's to solve.
func (s *play) showSolution() {
	s.game.SetPaused(false)
	rules := s.game.Rules()
	if !rules.IsSetProblem() {
		s.game.Solve()
		return
	}
	s.game.RevealSolution()
	s.demo = board.NewDemo(s.game.Setup().Board, rules.Goal, rules.Solution, demoPace, s.now())
}
