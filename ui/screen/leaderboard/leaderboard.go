// Package leaderboard is the screen of the household's finished games.
package leaderboard

import (
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/record"
	"slidepuzzle/scores"
	"slidepuzzle/ui/screen"
)

// Screen lists the finished games of one size, or shows the results of today's puzzle.
type Screen struct {
	*screen.Env

	wanted filter
	listed filter // what the rest was worked out for
	sizes  []game.Size
	rows   []*scores.Entry // the ranked games best first, or all the games latest first
	ranks  map[*scores.Entry]int
	ranked []*scores.Entry // oldest first

	selected int // an index in rows

	showsToday bool
	today      today
}

// filter is all that decides which rows there are.
type filter struct {
	size     game.Size
	order    scores.Order
	player   *player.Player // nil for everyone
	allGames bool           // also those that are not ranked, and by date
	revision int            // of the profile
}

// New opens on a size, and looks for what other copies of the game have added.
func New(env *screen.Env, size game.Size) *Screen {
	env.Profile.LoadScores()
	return &Screen{Env: env, wanted: filter{size: size}}
}

// Update is part of screen.Updater.
func (s *Screen) Update(m screen.Moment) {
	if !slices.Contains(s.Profile.Players(), s.wanted.player) {
		s.wanted.player = nil
	}
	s.wanted.order = s.Profile.Order()
	s.wanted.revision = s.Profile.Revision()
	if s.wanted != s.listed {
		s.list()
		s.today = today{}
	}
	if s.showsToday && !s.today.isOn(m.Now) {
		s.today = s.lookAtToday(m.Now)
	}
}

func (s *Screen) list() {
	wanted := s.wanted
	before := s.selectedGame()
	isSameView := wanted.isSameViewAs(s.listed)
	s.listed = wanted

	entries := s.Profile.Entries()
	s.sizes = scores.Sizes(entries, append(slices.Clone(screen.MainSizes), wanted.size)...)
	games := scores.Select(entries, wanted.accepts)
	s.ranked = slices.DeleteFunc(slices.Clone(games), func(e *scores.Entry) bool { return !e.Ranked() })

	s.rows = wanted.order.Sorted(s.ranked)
	s.ranks = make(map[*scores.Entry]int, len(s.rows))
	for i, e := range s.rows {
		s.ranks[e] = i + 1
	}
	if wanted.allGames {
		s.rows = latestFirst(games)
	}

	if isSameView && before != nil {
		s.keepSelection(*before)
	} else {
		s.selectLatest()
	}
}

// isSameViewAs reports whether two filters differ at most in how new the results are.
func (f filter) isSameViewAs(other filter) bool {
	other.revision = f.revision
	return f == other
}

func (f filter) accepts(e *scores.Entry) bool {
	return e.Size == f.size && (f.player == nil || f.player.Won(e))
}

// latestFirst goes by date, and among equal dates by the order of the file.
func latestFirst(games []*scores.Entry) []*scores.Entry {
	slices.Reverse(games)
	slices.SortStableFunc(games, func(a, b *scores.Entry) int { return b.Date.Compare(a.Date) })
	return games
}

// selectedGame is nil if there are no rows.
func (s *Screen) selectedGame() *scores.Entry {
	if s.selected >= len(s.rows) {
		return nil
	}
	return s.rows[s.selected]
}

// keepSelection stays on a game, or in its place if it has gone.
func (s *Screen) keepSelection(before scores.Entry) {
	index := slices.IndexFunc(s.rows, func(e *scores.Entry) bool { return before.SameGame(*e) })
	if index < 0 {
		index = max(0, min(s.selected, len(s.rows)-1))
	}
	s.selected = index
}

// selectLatest shows a player who has just won where they stand.
func (s *Screen) selectLatest() {
	s.selected = 0
	if len(s.ranked) > 0 && !s.listed.allGames {
		s.selected = slices.Index(s.rows, s.ranked[len(s.ranked)-1])
	}
}

// withReplay reads the selected game's replay in the background.
func (s *Screen) withReplay(then func(record.Record)) {
	s.Profile.LoadReplay(s.selectedGame().Replay, func(replay record.Record, err error) {
		if err != nil {
			s.Notices.Answer(screen.Explain(err))
		} else if s.Nav.Front() == screen.Screen(s) {
			then(replay)
		}
	})
}

func (s *Screen) watch() {
	s.withReplay(func(replay record.Record) { s.Nav.ShowReplay(replay, true) })
}

func (s *Screen) playSameDeal() {
	s.withReplay(func(replay record.Record) { s.Nav.Restart(mode.Rematch(s.Profile, replay)) })
}

func (s *Screen) race() {
	s.withReplay(func(replay record.Record) { s.Nav.Restart(mode.Race(replay)) })
}

func (s *Screen) remove() {
	binID := s.Profile.RemoveScore(*s.selectedGame())
	s.Notices.OfferUndo(screen.Line("scores.in_bin"), func() { s.Profile.Restore(binID, nil) })
}
