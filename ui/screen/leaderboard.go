package screen

import (
	"slices"
	"strconv"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
	"slidepuzzle/ui/widget"
)

// leaderboard lists the finished games of one size. This file is what it
// holds and does; leaderboard_view.go, leaderboard_daily.go and statistics.go are
// its look.
type leaderboard struct {
	nav     *navigator
	profile *player.Profile
	gallery *gallery.Gallery
	notices *notices

	listed   listChoice
	wanted   listChoice
	sizes    []game.Size
	rows     []*scores.Entry // ranked games best first and then the others, or all latest first
	ranks    map[*scores.Entry]int
	ranked   []*scores.Entry // oldest first
	stats    scores.Stats
	latest   *scores.Entry
	selected scores.Entry
	daily    []dailyResult

	showDaily               bool
	showStats               bool // on a page too narrow for both
	scroller, dailyScroller widget.Scroller
}

// listChoice is all that decides which rows there are.
type listChoice struct {
	size     game.Size
	order    scores.Order
	byDate   bool
	player   *player.Player // nil for everyone
	revision int
}

func (s *leaderboard) update(m moment) {
	s.wanted.order, s.wanted.revision = s.profile.Order(), s.profile.Revision()
	if s.wanted != s.listed {
		s.list()
		s.daily = dailyResults(s.profile, m.now)
	}
}

func (s *leaderboard) list() {
	entries, c := s.profile.Entries(), s.wanted
	s.sizes = scores.Sizes(entries, append(slices.Clone(mainSizes), c.size)...)
	chosen := func(*scores.Entry) bool { return true }
	if c.player != nil {
		chosen = c.player.Won()
	}
	games := scores.Select(entries, func(e *scores.Entry) bool { return e.Size == c.size && chosen(e) })
	s.ranked = slices.DeleteFunc(slices.Clone(games), func(e *scores.Entry) bool { return !e.Ranked() })
	s.rows, s.stats, s.latest = c.order.Sorted(s.ranked), scores.Summarize(s.ranked), nil
	s.ranks = make(map[*scores.Entry]int, len(s.rows))
	for i, e := range s.rows {
		s.ranks[e] = i + 1
	}
	if slices.Reverse(games); len(games) > 0 {
		s.latest = games[0]
	}
	if c.byDate {
		slices.SortStableFunc(games, func(a, b *scores.Entry) int { return b.Date.Compare(a.Date) })
		s.rows = games
	} else {
		s.rows = append(s.rows, slices.DeleteFunc(games, (*scores.Entry).Ranked)...)
	}

	onlyReloaded := s.listed
	onlyReloaded.revision, s.listed = c.revision, c
	if onlyReloaded != c || s.selectedRow() < 0 {
		s.selectLatest()
	}
}

func (s *leaderboard) selectedRow() int {
	return slices.IndexFunc(s.rows, func(e *scores.Entry) bool { return *e == s.selected })
}

// selectLatest also scrolls to it, if it is not among the first few.
func (s *leaderboard) selectLatest() {
	const rowsAlwaysInView = 6
	s.selected = scores.Entry{}
	s.scroller.JumpTo(0)
	if s.latest != nil {
		s.selected = *s.latest
		if row := s.selectedRow(); row >= rowsAlwaysInView {
			s.scroller.JumpTo(float64(row-3) * (scoreRowHeight + scoreRowGap))
		}
	}
}

// stepPlayer goes round everyone, then each player in turn.
func (s *leaderboard) stepPlayer(step int) {
	choices := append([]*player.Player{nil}, s.profile.Players()...)
	s.wanted.player = choices[(max(0, slices.Index(choices, s.wanted.player))+step+len(choices))%len(choices)]
}

// withReplay reads the selected game's replay in the background.
func (s *leaderboard) withReplay(then func(datadir.Record)) {
	s.profile.LoadReplay(s.selected.Replay, func(record datadir.Record, err error) {
		if err != nil {
			s.notices.answer(explain(err))
		} else if s.nav.front() == screen(s) {
			then(record)
		}
	})
}

func (s *leaderboard) watch() {
	s.withReplay(func(r datadir.Record) { s.nav.showReplay(r, true) })
}

func (s *leaderboard) playSameDeal() {
	s.withReplay(func(r datadir.Record) { s.nav.restart(mode.Rematch(s.profile, r)) })
}

func (s *leaderboard) race() {
	s.withReplay(func(r datadir.Record) { s.nav.restart(mode.Race(r)) })
}

func (s *leaderboard) askToRemoveScore(l words.Language) {
	e := s.selected
	text := line("scores.remove", playerName(l, e.Name), strconv.Itoa(e.Moves), scores.Stopwatch(e.Time))
	askToRemove(s.nav, line("scores.remove_title"), text, func() { s.profile.RemoveScore(e) })
}
