package screen

import (
	"slices"
	"strconv"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/scores"
	"slidepuzzle/scores/store"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/mode"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/words"
	"slidepuzzle/ui/internal/kit/widget"
)

// leaderboard lists the finished games of one size. This file is what it
// holds and does; leaderboard_view.go and statistics.go are its look.
type leaderboard struct {
	nav     *navigator
	profile *profile.Profile
	gallery *gallery.Gallery
	notices *notices

	listed   listChoice
	wanted   listChoice
	sizes    []game.Size
	players  []string
	rows     []*scores.Entry // ranked games best first, then the others latest first
	ranked   []*scores.Entry // oldest first
	stats    scores.Stats
	latest   *scores.Entry
	selected scores.Entry

	showStats bool // on a page too narrow for both
	scroller  widget.Scroller
}

// listChoice is all that decides which rows there are.
type listChoice struct {
	size      game.Size
	order     scores.Order
	onePlayer bool
	player    string
	revision  int
}

func (s *leaderboard) update(moment) (due time.Time) {
	s.wanted.order, s.wanted.revision = s.profile.Order(), s.profile.Revision()
	if s.wanted != s.listed {
		s.list()
	}
	return due
}

func (s *leaderboard) list() {
	entries, c := s.profile.Entries(), s.wanted
	s.sizes = scores.Sizes(entries, append(slices.Clone(mainSizes), c.size)...)
	games := scores.Select(entries, func(e *scores.Entry) bool { return e.Size == c.size })
	s.players = scores.Players(games)
	var unranked []*scores.Entry
	s.ranked, s.latest = nil, nil
	for _, e := range games {
		switch {
		case c.onePlayer && e.Name != c.player:
			continue
		case e.Ranked():
			s.ranked = append(s.ranked, e)
		default:
			unranked = append(unranked, e)
		}
		s.latest = e
	}
	slices.Reverse(unranked)
	s.rows, s.stats = append(c.order.Sorted(s.ranked), unranked...), scores.Summarize(s.ranked)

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
	at := 0
	if s.wanted.onePlayer {
		at = 1 + slices.Index(s.players, s.wanted.player)
	}
	at = (at + step + len(s.players) + 1) % (len(s.players) + 1)
	s.wanted.onePlayer, s.wanted.player = at > 0, ""
	if at > 0 {
		s.wanted.player = s.players[at-1]
	}
}

// withReplay reads the selected game's replay in the background.
func (s *leaderboard) withReplay(then func(store.Record)) {
	s.profile.LoadReplay(s.selected.Replay, func(record store.Record, err error) {
		if err != nil {
			s.notices.answer(explain(err))
		} else if s.nav.front() == screen(s) {
			then(record)
		}
	})
}

func (s *leaderboard) watch() {
	s.withReplay(func(r store.Record) { s.nav.showReplay(r, false) })
}

func (s *leaderboard) playSameDeal() {
	s.withReplay(func(r store.Record) { s.nav.play(mode.Rematch(r)) })
}

func (s *leaderboard) askToRemoveScore(l words.Language) {
	e := s.selected
	text := line("scores.remove", playerName(l, e.Name), strconv.Itoa(e.Moves), scores.Stopwatch(e.Time))
	askToRemove(s.nav, line("scores.remove_title"), text, func() { s.profile.RemoveScore(e) })
}
