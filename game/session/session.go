// Package session starts, shelves, continues and finishes games, for the
// window and the terminal alike. Use it from the front end's loop.
package session

import (
	"time"

	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/record"
	"slidepuzzle/game/settings"
)

// Session keeps the game in play, and the shelf of unfinished ones.
type Session struct {
	disk    *disk.Disk
	profile *player.Profile
	now     func() time.Time // safe on any goroutine

	current          *Game
	boardStaysInView bool
	closed           bool

	// shelf is every player's saved games that no running program holds, latest first.
	shelf        []Unfinished
	shelfChanges int // counted, to tell when a background read of the shelf is out of date
}

// New returns a session with no game, and starts to look at the shelf.
func New(d *disk.Disk, p *player.Profile, now func() time.Time) *Session {
	s := &Session{disk: d, profile: p, now: now}
	s.LookAtShelf()
	return s
}

// KeepBoardInView is for a front end that cannot hide a board once it has shown
// it. The player could then study the board while the clock stands, so a game
// that is paused, or left and continued, is practice.
func (s *Session) KeepBoardInView() {
	s.boardStaysInView = true
}

// Current is the game last started or continued, or nil.
func (s *Session) Current() *Game {
	return s.current
}

// Start begins a game, whose clock waits for the first move. The one before it
// goes to the shelf, unless it had barely begun.
func (s *Session) Start(m mode.Mode) *Game {
	s.PutAway()
	saving := m.Saving()
	isFreePlay := saving.Puzzle == "" && saving.Keep != mode.Never
	if isFreePlay { // home offers the size that was last played
		s.profile.Set(settings.Size.To(m.Setup().Board.Size()))
	}
	s.current = s.newGame(m, record.NewSlot(s.disk.Store))
	s.current.begin()
	return s.current
}

// Open is Start, except that a daily puzzle or a level goes back to its own
// unfinished game if it has one. It calls then once the game is ready.
func (s *Session) Open(m mode.Mode, then func(*Game)) {
	id, begun := s.unfinishedGameOf(m.Saving())
	if !begun {
		then(s.Start(m))
		return
	}
	s.Continue(id, func(g *Game) {
		if g == nil {
			g = s.Start(m)
		}
		then(g)
	})
}

func (s *Session) unfinishedGameOf(wanted mode.Saving) (id string, found bool) {
	if wanted.Puzzle == "" {
		return "", false
	}
	for _, u := range s.Unfinished() {
		if mode.Of(s.profile, u.Record).Saving() == wanted {
			return u.ID, true
		}
	}
	return "", false
}

// SwitchPlayer puts the game in play away for its own player, and hands over to another.
func (s *Session) SwitchPlayer(who *player.Player) {
	if who != s.profile.Player() {
		s.shelveCurrent()
		s.profile.Switch(who)
	}
}

// RemovePlayer puts a player in the bin with all that is theirs, and returns their ID there.
func (s *Session) RemovePlayer(who *player.Player) (binID string) {
	if who == s.profile.Player() {
		s.shelveCurrent()
	}
	return s.profile.Remove(who)
}

// PutAway ends the current game, as starting another would. If it has barely begun, it is not kept.
func (s *Session) PutAway() {
	g := s.current
	if g != nil && g.canBeContinued() && !isWorthKeeping(g.Record(), g.saving.Keep) {
		s.current = nil
		g.Leave()
		g.saver.discard()
		return
	}
	s.shelveCurrent()
}

// shelveCurrent ends the current game, and keeps it if it can be continued.
func (s *Session) shelveCurrent() {
	g := s.current
	if g == nil {
		return
	}
	s.current = nil
	g.Leave()
	if g.canBeContinued() {
		g.saver.release()
		s.shelve(g.unfinished())
	}
}

// Await waits for what has been asked of the shelf, and to know whether the
// current game is practice. It waits for no write that may need a lock.
func (s *Session) Await() {
	s.disk.Loop.Await(saveQueue)
	s.profile.AwaitChecks()
}

// Close saves what is left to save.
func (s *Session) Close() error {
	s.closed = true
	s.disk.Loop.Flush()
	s.shelveCurrent()
	return s.profile.Close()
}
