// Package play is the screens of a game: playing, pausing and winning.
package play

import (
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/sound"
	"slidepuzzle/ui/view"
)

// Screen is the screen of a game in progress.
type Screen struct {
	*screen.Env

	Game   *session.Game
	Art    *gallery.Art
	Motion board.Motion

	style  style
	peek   peek
	reader screen.BoardReader

	boardRoom   layout.Rect // where the board was last drawn, for the win to take over from
	opened      bool        // the screen has had its first update
	artReceived bool
	touched     bool // the player has acted, so the deal should no longer scatter
}

// style is all that differs between sliding the tiles and having them carried.
type style interface {
	// update sends the tiles on the screen after those of the game.
	update(m screen.Moment)
	// handle takes keys and the pointer's moves, and reports whether it used the event.
	handle(e input.Event) bool
	// do carries out the action of a key or a button, and reports whether it is one of this style's.
	do(action settings.Action) bool
	// letGo ends whatever the pointer holds, and whatever is only being shown.
	letGo()

	// numbers is the setting that puts numbers on the tiles.
	numbers() settings.Setting[bool]
	// drawTiles draws what lies in the tray, and makes it take input.
	drawTiles(p screen.Page, v board.View)
	// drawWhole draws the whole picture, to compare the board with.
	drawWhole(p screen.Page, v board.View)
	// headFigures stand beside the title, where the body has no room for them.
	headFigures(p screen.Page) view.Element
	// body is what stands beside the board.
	body(p screen.Page) view.Element
	// tools are the buttons that come before Peek.
	tools(p screen.Page) []*view.Pressable
	// menuButtons are what the style adds to the pause menu.
	menuButtons(p screen.Page) []view.Element
}

// New puts a game on the screen.
func New(env *screen.Env, g *session.Game) *Screen {
	followDailyPhoto(env, g)
	setup := g.Setup()
	s := &Screen{
		Env:    env,
		Game:   g,
		Art:    env.Gallery.Art(setup.Picture, setup.Frame, setup.Board.Size()),
		Motion: board.Still(g.Board()),
	}
	if g.Display().Help == mode.Carrying {
		s.style = newCarrying(s)
	} else {
		s.style = newSliding(s)
	}
	return s
}

// Picture is part of [screen.Pictured].
func (s *Screen) Picture() string {
	return s.Art.ID
}

// CurrentGame is part of [screen.GameHolder].
func (s *Screen) CurrentGame() *session.Game {
	return s.Game
}

// CopyToClipboard copies the deal, for a friend to paste.
func (s *Screen) CopyToClipboard() {
	s.CopyDeal(s.Game.Setup().Board)
}

// TakePicture starts a game with a picture that has been dropped on the window.
func (s *Screen) TakePicture(id string) {
	s.Nav.Play(mode.Deal(s.Profile, s.Game.Board().Size(), id))
}

// Update is part of [screen.Updater].
func (s *Screen) Update(m screen.Moment) {
	s.Game.SetAway(m.Away)
	m.WakeAt(s.Game.Tick())
	if s.Art.Ready && !s.artReceived {
		s.receiveArt(m.Now)
	}
	if s.Game.Paused() {
		s.letGo()
	}
	s.style.update(m)
	s.opened = true

	if s.Game.Won() && !s.Motion.Rippling() {
		s.Sound(sound.Win)
		s.Nav.Replace(newWin(s))
	}
}

// announce says something aloud. A screen that has just opened is read whole, and needs no more.
func (s *Screen) announce(text string) {
	if s.opened {
		s.Announce(text)
	}
}

func (s *Screen) receiveArt(now time.Time) {
	s.artReceived = true
	if s.Art.Err != nil {
		s.Notices.Tell(screen.Line("trouble.picture_gone"))
	} else {
		s.Game.SetFrame(s.Art.Frame)
	}

	isFresh := s.Game.Moves() == 0 && !s.touched
	if isFresh && !s.Game.Setup().Surprise && !s.Profile.On(settings.ReducedMotion) {
		s.Motion = board.Scatter(s.Game.Board(), now)
	}
}

// Cover readies the game for another screen on top, which would miss the release of a key or button.
func (s *Screen) Cover() {
	s.Game.SetAway(true)
	s.letGo()
}

// Leave is part of [screen.Leaver].
func (s *Screen) Leave() {
	s.Game.Leave()
}

func (s *Screen) letGo() {
	s.peek = peek{}
	s.style.letGo()
}

// endScatter puts the deal in place, since the player wants to act.
func (s *Screen) endScatter() {
	s.touched = true
	s.Motion.EndScatter()
}

// Handle is part of [screen.Handler].
func (s *Screen) Handle(e input.Event) bool {
	if s.Game.Paused() {
		return s.handleWhilePaused(e)
	}
	action := s.Keys.ActionOf(e)
	switch {
	case e.Kind == input.PointerMove:
		return s.style.handle(e)
	case action == settings.Peek:
		s.peek.held = e.Kind == input.KeyDown
		return true
	case e.Kind != input.KeyDown:
		return false
	case s.style.handle(e):
		return true
	case e.Repeat:
		return false
	default:
		return s.do(action) || s.reader.Read(s.Env, e, s.Game.Board(), s.Game.Grading().Goal)
	}
}

// do carries out the action of a key or a button, and reports whether it is one of this screen's.
func (s *Screen) do(action settings.Action) bool {
	switch action {
	case settings.Peek:
		s.peek.glance(s.Now())
	case settings.ShowNumbers:
		s.Profile.Flip(s.style.numbers())
	case settings.Pause:
		s.Game.SetPaused(!s.Game.Paused())
	default:
		return s.style.do(action) || dealAgain(s.Env, action, s.Game.Mode())
	}
	return true
}

// dealAgain carries out the two actions that start over from a game.
func dealAgain(env *screen.Env, action settings.Action, last mode.Mode) bool {
	switch action {
	case settings.SameDeal:
		env.Nav.Restart(last)
	case settings.NewDeal:
		env.Nav.Play(last.Next(env.Profile))
	default:
		return false
	}
	return true
}
