// Package play is the screens of a game: playing, pausing and winning.
package play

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
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/sound"
)

// Screen is the screen of a game in progress. This file is what input does;
// play_view.go, play_notes.go and pause.go are the look.
type Screen struct {
	*screen.Env

	Game    *session.Game
	Art     *gallery.Art
	artSeen bool
	Motion  board.Motion
	hand    board.Hand

	ghost  *ghost         // nil unless this is a race
	Demo   *board.Demo    // nil unless moves are being shown
	advice *method.Advice // for the board on the screen, or nil

	touched   bool // so the deal should no longer scatter
	fooled    bool // the board has looked finished when it was not
	peekHeld  bool
	peekUntil time.Time
}

// New puts a game on the screen.
func New(env *screen.Env, g *session.Game) *Screen {
	setup := g.Setup()
	s := &Screen{
		Env:    env,
		Game:   g,
		Art:    env.Gallery.Art(setup.Picture, setup.Frame, setup.Board.Size()),
		Motion: board.Still(g.Board()),
	}
	if record := g.Display().Ghost; record != nil {
		s.ghost = &ghost{record: record, motion: board.Still(record.Start)}
	}
	s.hand = board.Hand{Game: g, Motion: &s.Motion}
	return s
}

func (s *Screen) Picture() string { return s.Art.ID }

func (s *Screen) CurrentGame() *session.Game { return s.Game }

func (s *Screen) Update(m screen.Moment) {
	s.Game.SetAway(m.Away)
	m.WakeAt(s.Game.Tick())
	if s.Art.Ready && !s.artSeen {
		s.receiveArt(m.Now)
	}
	if s.Game.Paused() {
		s.release()
	}
	shown := board.Snapshot{Board: s.Game.Board(), Slide: board.SlideTime(s.Profile.Settings)}
	if advice, ok := s.Game.Hint(); ok {
		shown.Advice = &advice
	}
	if s.Demo != nil {
		if snapshot := s.Demo.At(m.Now); snapshot.Next.IsZero() {
			s.Demo = nil
		} else {
			shown = snapshot
			m.WakeAt(snapshot.Next)
		}
	}
	s.show(shown, m.Now)
	s.fooled = s.fooled || s.Game.Moves() > 0 && s.Art.OnlyLooksFinished(s.Game.Board())
	if s.ghost != nil {
		if wait := s.ghost.follow(s.Game, m.Now, shown.Slide); wait > 0 {
			m.WakeAt(m.Now.Add(wait))
		}
	}
	if s.Game.Won() {
		s.Sound(sound.Win)
		s.Nav.Replace(newWin(s.Env, s.Game, s.Art, s.Motion))
	}
}

func (s *Screen) receiveArt(now time.Time) {
	s.artSeen = true
	if s.Art.Err != nil {
		s.Notices.Tell(screen.Line("trouble.picture_gone"))
	} else {
		s.Game.SetFrame(s.Art.Frame)
	}
	if s.Game.Moves() == 0 && !s.touched && !s.Game.Setup().Surprise && !s.Profile.On(settings.ReducedMotion) {
		s.Motion = board.Scatter(s.Game.Board(), now)
	}
}

// show sends the tiles after the board that should be on the screen.
func (s *Screen) show(snapshot board.Snapshot, now time.Time) {
	if s.advice = snapshot.Advice; snapshot.Board == s.Motion.Board {
		return
	}
	if s.Profile.On(settings.ReducedMotion) {
		snapshot.Slide = 0
	}
	s.hand.LetGo(now)
	s.peekUntil = time.Time{}
	if s.Motion.Follow(snapshot.Board, now, snapshot.Slide) {
		s.Sound(sound.Home)
	} else {
		s.Sound(sound.Slide)
	}
}

// release lets go of all that a key or button holds.
func (s *Screen) release() {
	s.hand.LetGo(s.Now())
	s.peekHeld, s.Demo = false, nil
}

// Cover readies the game for another screen on top, which would miss the release of a key or button.
func (s *Screen) Cover() {
	s.Game.SetAway(true)
	s.release()
}

func (s *Screen) Leave() { s.Game.Leave() }

// interrupt ends whatever is only being shown, since the player wants to act.
func (s *Screen) interrupt() {
	s.touched, s.Demo = true, nil
	s.Motion.EndScatter()
}

func (s *Screen) Handle(e input.Event) bool {
	if e.Kind == input.PointerMove {
		if s.Profile.On(settings.Hover) && !s.Peeking() && !s.Game.Solving() && s.Demo == nil && !e.Ctrl {
			s.hand.Hover(e.At)
		}
		s.hand.PassOver(e.At)
		return true
	}
	action := s.Keys.ActionOf(e)
	move, slides := s.Keys.MoveOf(e)
	switch {
	case s.Game.Paused() && (slides || action == settings.Peek):
		return false // they work the menu
	case action == settings.Peek:
		s.peekHeld = e.Kind == input.KeyDown
	case e.Kind == input.KeyUp:
	case e.Repeat && action != settings.Undo:
		return e.Key != input.Tab
	case slides:
		if s.interrupt(); !s.Game.Slide(move) {
			s.Sound(sound.Refuse)
		}
	case e.Key == input.Escape && s.Game.Paused():
		s.Game.SetPaused(false)
	case e.Key == input.Escape && (s.Game.Solving() || s.Demo != nil):
		s.interrupt()
		s.Game.StopSolving()
	default:
		return s.do(action)
	}
	return true
}

// do carries out a key's or a button's action, and reports whether it is one of this screen's.
func (s *Screen) do(action settings.Action) bool {
	switch action {
	case settings.Undo:
		s.interrupt()
		s.Game.Undo()
	case settings.Hint:
		if s.interrupt(); s.Game.Display().Help == mode.NoHints {
			s.showSolution()
		}
		s.Game.AskForHint()
	case settings.Peek:
		s.peekUntil = s.Now().Add(1500 * time.Millisecond) // a click is too short to look in
	case settings.ShowNumbers:
		s.Profile.Flip(settings.Numbers)
	case settings.Pause:
		s.Game.SetPaused(!s.Game.Paused())
	default:
		return redeal(s.Nav, s.Profile, action, s.Game.Mode())
	}
	return true
}

// redeal carries out the two actions that start over from a game.
func redeal(nav screen.Nav, p *player.Profile, action settings.Action, last mode.Mode) bool {
	switch action {
	case settings.SameDeal:
		nav.Restart(last)
	case settings.NewDeal:
		nav.Play(last.Next(p))
	default:
		return false
	}
	return true
}

// TakePicture starts a game with it.
func (s *Screen) TakePicture(id string) { s.Nav.Play(mode.Deal(s.Profile, s.Game.Board().Size(), id)) }

// touchBoard takes a press on the board and all that follows until the release.
func (s *Screen) touchBoard(e input.Event) {
	if e.Kind == input.PointerDown {
		hidden := s.Peeking() || s.Demo != nil
		if s.interrupt(); hidden { // the tile under the pointer is not the one that was seen
			s.peekUntil = time.Time{}
			return
		}
	}
	if s.hand.Touch(e, s.Now()) {
		s.Sound(sound.Refuse)
	} else if s.hand.Holding() {
		s.Game.StopSolving()
	}
}

// holdPeek shows the picture for as long as a button is held, or a moment if it is clicked.
func (s *Screen) holdPeek(e input.Event) {
	s.peekHeld = e.Kind != input.PointerUp
	if e.Kind == input.PointerDown {
		s.do(settings.Peek)
	}
}

func (s *Screen) Peeking() bool {
	return (s.peekHeld || s.Now().Before(s.peekUntil)) && !s.Game.Paused() && !s.Game.Setup().Surprise
}

// demoPace is slow enough to follow a move, and to read why it is made.
const demoPace = 700 * time.Millisecond

func (s *Screen) showStep() {
	if advice, ok := s.Game.Hint(); ok {
		s.Demo = board.NewDemo(s.Game.Board(), s.Game.Grading().Goal, advice.Moves, demoPace, s.Now())
	}
}

// showSolution solves a free game for the player. A set problem is only shown,
// from its start, and is then the player's to solve.
func (s *Screen) showSolution() {
	s.Game.SetPaused(false)
	rules := s.Game.Display()
	if rules.Solution == nil {
		s.Game.Solve()
		return
	}
	s.Game.RevealSolution()
	s.Demo = board.NewDemo(s.Game.Setup().Board, s.Game.Grading().Goal, rules.Solution, demoPace, s.Now())
}

func (s *Screen) CopyToClipboard() { s.CopyDeal(s.Game.Setup().Board) }
