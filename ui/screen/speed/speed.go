// Package speed is the screen for solving against the clock.
package speed

import (
	"cmp"
	"slices"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/scores/speed"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/sound"
)

// clockStep is the smallest change that a running clock shows.
const clockStep = 100 * time.Millisecond

// Screen is where deal follows deal against the clock, with no questions and no celebration.
type Screen struct {
	*screen.Env

	seed  *uint64 // nil for random deals
	event speed.Event

	deal   mode.SpeedBoard
	game   *session.Game
	motion board.Motion
	hand   board.Hand
	hover  hoverStart

	winNoted bool
	won      *speed.Solve // what the win was recorded as; nil until then, and if it did not count

	solves   []player.Timed // all of the event's, oldest first
	revision int            // of the profile, when the solves were listed
	chosen   *analysis      // nil if no solve is chosen
	// chosenByPlayer is set if the player has chosen a solve since this deal, so that Ctrl+C means that solve.
	chosenByPlayer bool

	tab      panel // the one that shows, where there is no room for all
	browsing bool  // the keyboard has left the board for the other controls
}

// New opens on an event, whose size may be left out.
func New(env *screen.Env, event speed.Event, seed *uint64) *Screen {
	s := &Screen{Env: env, seed: seed}
	event.Size = cmp.Or(event.Size, settings.SpeedSize.In(env.Profile.Settings))
	s.chooseEvent(event)
	return s
}

// Picture is part of [screen.Pictured].
func (s *Screen) Picture() string {
	return gallery.Numbers
}

// Title is part of [screen.GameChooser].
func (s *Screen) Title(l words.Language) string {
	return l.Say("speed.title")
}

// CurrentGame is part of [screen.GameHolder].
func (s *Screen) CurrentGame() *session.Game {
	return s.game
}

// chooseEvent starts on an event. With a seed, its deals begin again from the first.
func (s *Screen) chooseEvent(event speed.Event) {
	s.Profile.Set(settings.SpeedSize.To(event.Size))
	s.event = event
	s.start(mode.Speed(event, session.Request{Seed: s.seed}.Dealer(), s.seed != nil))
	s.forgetChosen()
	s.listSolves()
}

func (s *Screen) start(deal mode.SpeedBoard) {
	s.deal = deal
	s.game = s.Games.Start(deal)
	s.winNoted = false
	s.won = nil
	s.chosenByPlayer = false
	s.motion = board.Still(s.game.Board())
	s.hover = hoverStart{}
	s.hand = board.Hand{
		Game:   s.game,
		Motion: &s.motion,
		Now:    s.Now,
		Begin:  func() bool { return !s.hovers() }, // a held button then only suspends the hovering
	}
}

// dealNext gives up a solve that has begun, and deals.
func (s *Screen) dealNext() {
	s.Games.PutAway()
	s.start(s.deal.Following())
}

// dealAgain gives up a solve that has begun, and sets the same board up as practice.
// It leaves a fresh deal alone, so that it can still count.
func (s *Screen) dealAgain() {
	if s.game.Started() || s.game.Practice() != "" {
		s.Games.PutAway()
		s.start(s.deal.Again())
	}
}

// Update is part of [screen.Updater].
func (s *Screen) Update(m screen.Moment) {
	s.browsing = m.Focus != "" && m.Focus != board.ID
	if s.Games.Current() != s.game || s.game.GivenUp() { // the player has been elsewhere
		s.dealNext()
	}
	if s.game.Board() != s.motion.Board {
		s.hand.LetGo(m.Now)
		s.motion = board.Still(s.game.Board())
		s.Sound(sound.Slide)
	}
	if s.game.Won() && s.deal.Continues() {
		s.dealNext()
	}
	if s.Profile.Revision() != s.revision {
		s.listSolves()
	}
	if s.game.Won() && !s.winNoted {
		s.winNoted = true
		s.noteWin(m.Language)
	}
	clockRuns := !s.game.Tick().IsZero()
	if clockRuns {
		m.WakeAt(m.Now.Add(clockStep - s.game.Elapsed()%clockStep))
	}
}

// listSolves reads the list again, and lets go of a chosen solve that is no longer in it.
func (s *Screen) listSolves() {
	s.revision = s.Profile.Revision()
	s.solves = s.Profile.Solves(s.event)
	if s.chosen != nil && s.indexOf(s.chosen.solve) < 0 {
		s.forgetChosen()
	}
}

func (s *Screen) indexOf(solve speed.Solve) int {
	return slices.IndexFunc(s.solves, func(other player.Timed) bool { return other.Same(solve) })
}

func (s *Screen) noteWin(l words.Language) {
	s.listSolves()
	s.Announce(l.Result(speed.Result(s.elapsed())))
	if s.practice() != "" || len(s.solves) == 0 {
		return
	}
	won := s.solves[len(s.solves)-1]
	s.won = &won.Solve
	s.choose(won.Solve)
	if won.Beaten != nil {
		s.Sound(sound.Win)
	}
}

// justWon returns the solve of the finished board on the screen, if it counted and has not been removed.
func (s *Screen) justWon() (player.Timed, bool) {
	if s.won == nil || s.practice() != "" {
		return player.Timed{}, false
	}
	index := s.indexOf(*s.won)
	if index < 0 {
		return player.Timed{}, false
	}
	return s.solves[index], true
}

// practice tells why the attempt on the screen does not count, or gives "".
func (s *Screen) practice() player.Practice {
	return cmp.Or(s.deal.Practice(), s.game.Practice())
}

// elapsed is the time of the whole attempt so far.
func (s *Screen) elapsed() time.Duration {
	return s.deal.Earlier() + s.game.Elapsed()
}

// Cover is part of [screen.Coverable]. A solve cannot be paused, so leaving one is a DNF.
func (s *Screen) Cover() {
	s.game.Leave()
}

// Leave is part of [screen.Leaver].
func (s *Screen) Leave() {
	s.forgetChosen()
	if s.Games.Current() == s.game {
		s.Games.PutAway()
	}
}
