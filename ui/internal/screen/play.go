package screen

import (
	"time"

	"slidepuzzle/game"
	"slidepuzzle/ui/internal/core/controller"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/host/sound"
	"slidepuzzle/ui/internal/kit/input"
)

// play is the screen of a game in progress. This file is what keys and buttons
// do; play_pointer.go is the hand on the board, and play_view.go the look.
type play struct {
	*App
	game   *controller.Game
	art    *gallery.Art
	motion motion
	grip   grip
	byKeys bool // rather than by the pointer, as of the last move

	peekHeld  bool
	peekUntil time.Time
	toldOfArt bool
}

func newPlay(a *App, g *controller.Game) *play {
	setup := g.Setup()
	art := a.gallery.Art(setup.Picture, setup.Frame, setup.Board.Size())
	return &play{App: a, game: g, art: art, motion: motion{board: g.Board()}}
}

func (s *play) update() {
	s.game.SetAway(s.unfocused || s.dialog != nil || s.systemDialogOpen)
	s.due = s.game.Tick()
	if s.art.Ready && !s.toldOfArt {
		s.toldOfArt = true
		if s.art.Err != nil {
			s.notify(s.Say("trouble.picture_gone"))
		} else {
			s.game.SetFrame(s.art.Frame)
		}
	}
	if s.game.Paused() {
		s.letGo()
		s.peekHeld = false
	}
	if board := s.game.Board(); board != s.motion.board {
		s.motion.follow(board, s.now(), s.slideTime())
		s.grip, s.peekUntil = grip{}, time.Time{}
		s.host.Play(sound.Slide)
	}
	if s.game.Won() {
		s.showWin()
	}
}

func (s *play) showWin() {
	if s.unfinished == s.game {
		s.unfinished = nil
	}
	s.closeDialog()
	s.router.Forget()
	s.stack[len(s.stack)-1] = newWin(s)
	s.host.Play(sound.Win)
}

// cover readies the game for another screen on top, which would miss the release of a key or button.
func (s *play) cover() {
	s.game.SetAway(true)
	s.letGo()
	s.peekHeld = false
}

func (s *play) leave() { s.game.Leave() }

var slideActions = map[settings.Action]game.Move{
	settings.SlideUp: game.Up, settings.SlideDown: game.Down, settings.SlideLeft: game.Left, settings.SlideRight: game.Right,
}

func (s *play) handle(e input.Event) bool {
	if e.Kind == input.PointerMove {
		s.hover(e)
		return true
	}
	action := s.actionOf(e)
	move, slides := e.Arrow()
	if !slides {
		move, slides = slideActions[action]
	}
	switch {
	case action == settings.Peek:
		s.peekHeld = e.Kind == input.KeyDown
	case e.Kind == input.KeyUp:
	case e.Repeat && action != settings.Undo:
		return e.Key != input.Tab
	case slides:
		s.slide(move)
	case e.Key == input.Escape && s.game.Solving():
		s.game.StopSolving()
	default:
		return s.do(action)
	}
	return true
}

func (s *play) slide(m game.Move) {
	s.byKeys = true
	if s.on(settings.ReverseKeys) {
		m = m.Opposite()
	}
	if !s.game.Paused() && !s.game.Slide(m) {
		s.host.Play(sound.Refuse)
	}
}

// do carries out a key's or a button's action, and reports whether it is one of this screen's.
func (s *play) do(action settings.Action) bool {
	switch action {
	case settings.Undo:
		s.game.Undo()
	case settings.Hint:
		s.game.AskForHint()
	case settings.Peek:
		s.peekUntil = s.now().Add(1500 * time.Millisecond) // a click is too short to look in
	case settings.ShowNumbers:
		s.flip(settings.Numbers)
	case settings.Pause:
		s.game.SetPaused(!s.game.Paused())
	default:
		return s.redeal(action, s.game.Setup())
	}
	return true
}

// redeal carries out the two actions that start over from a game.
func (a *App) redeal(action settings.Action, last controller.Setup) bool {
	switch {
	case action == settings.SameDeal && last.Lesson:
		a.startLesson()
	case action == settings.SameDeal:
		a.start(last)
	case action == settings.NewDeal:
		a.start(a.dealLike(last))
	default:
		return false
	}
	return true
}

// holdPeek shows the picture for as long as a button is held, or a moment if it is clicked.
func (s *play) holdPeek(e input.Event) {
	s.peekHeld = e.Kind != input.PointerUp
	if e.Kind == input.PointerDown {
		s.do(settings.Peek)
	}
}

func (s *play) peeking() bool { return (s.peekHeld || s.now().Before(s.peekUntil)) && !s.game.Paused() }

func (s *play) toggleSolving() {
	if s.game.Solving() {
		s.game.StopSolving()
	} else {
		s.game.Solve()
	}
}
