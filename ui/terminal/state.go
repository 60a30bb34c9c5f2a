package terminal

import (
	"slices"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/session"
	"slidepuzzle/game/words"
)

// state is what the full-screen game and the line-by-line game share.
type state struct {
	language words.Language
	disk     *disk.Disk
	profile  *player.Profile
	games    *session.Session
	game     *session.Game
	// offersShelf is set if no particular game was asked for, so an unfinished one is worth a mention.
	offersShelf bool
	// untold holds the troubles that the full screen has had no room for yet.
	untold []error
}

// openState reads the data folder. There is no game until startFirst.
func openState(data *datadir.Store, options Options) *state {
	s := &state{
		disk:        disk.New(data),
		offersShelf: options.Request == session.Request{},
	}
	s.profile = player.Open(s.disk)
	if options.Player != "" {
		s.profile.Switch(s.profile.Enrol(options.Player))
	}
	s.language = words.Chosen(s.profile.Settings, words.System())

	s.games = session.New(s.disk, s.profile, time.Now)
	return s
}

// startFirst starts the game that was asked for. Relaxed play needs a picture, so the style is always Classic.
func (s *state) startFirst(request session.Request) {
	request.Style = mode.Classic
	s.start(request.Mode(s.profile, gallery.Numbers))
	s.profile.LoadScores()
}

func (s *state) close(warn func(error)) error {
	err := s.games.Close()
	for _, trouble := range slices.Concat(s.untold, s.disk.Troubles()) {
		warn(trouble)
	}
	return err
}

// start waits for the disk, to know whether the game is practice before it is shown.
func (s *state) start(next mode.Mode) {
	s.game = s.games.Start(next)
	s.games.Await()
}

func (s *state) startSize(size game.Size) {
	s.start(mode.Classic.Deal(s.profile, size, gallery.Numbers))
}

// startNext starts a new deal, or the next level.
func (s *state) startNext() {
	s.start(s.game.Mode().Next(s.profile))
}

func (s *state) restart() {
	s.start(s.game.Mode())
}

// shelved returns the latest unfinished game other than the one in play.
func (s *state) shelved() (session.Unfinished, bool) {
	for _, unfinished := range s.games.Unfinished() {
		needsPicture := mode.Of(s.profile, unfinished.Record).Display().Help == mode.Carrying
		if unfinished.ID != s.game.Record().ID && !needsPicture {
			return unfinished, true
		}
	}
	return session.Unfinished{}, false
}

// continueShelved reports whether there was a game to continue.
func (s *state) continueShelved() bool {
	unfinished, ok := s.shelved()
	if !ok {
		return false
	}

	continued := false
	s.games.Continue(unfinished.ID, func(resumed *session.Game) {
		// It is nil if another copy of the program has taken the game.
		if resumed != nil {
			s.game = resumed
			continued = true
		}
	})
	s.games.Await()
	return continued
}

// askForHint reports whether the game gives hints. A test in the Journey does not.
func (s *state) askForHint() bool {
	s.game.AskForHint()
	return s.game.Won() || s.game.Display().Help.GivesHints()
}
