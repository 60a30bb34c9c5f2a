// Package leaderboard is the screen of results and statistics.
package leaderboard

import (
	"slices"
	"strconv"

	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/record"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/widget"
)

// Screen lists the finished games of one size. This file is what it
// holds and does; leaderboard_view.go, leaderboard_daily.go and statistics.go are
// its look.
type Screen struct {
	*screen.Env

	listed   listChoice
	wanted   listChoice
	sizes    []game.Size
	Rows     []*scores.Entry // ranked games best first and then the others, or all latest first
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

// New opens on the results at a size.
func New(env *screen.Env, size game.Size) *Screen {
	env.Gallery.Refresh() // for the pictures' titles
	env.Profile.LoadScores()
	return &Screen{Env: env, wanted: listChoice{size: size}}
}

// listChoice is all that decides which rows there are.
type listChoice struct {
	size     game.Size
	order    scores.Order
	byDate   bool
	player   *player.Player // nil for everyone
	revision int
}

func (s *Screen) Update(m screen.Moment) {
	s.wanted.order, s.wanted.revision = s.Profile.Order(), s.Profile.Revision()
	if s.wanted != s.listed {
		s.list()
		s.daily = dailyResults(s.Profile, m.Now)
	}
}

func (s *Screen) list() {
	entries, c := s.Profile.Entries(), s.wanted
	s.sizes = scores.Sizes(entries, append(slices.Clone(screen.MainSizes), c.size)...)
	chosen := func(*scores.Entry) bool { return true }
	if c.player != nil {
		chosen = c.player.Won
	}
	games := scores.Select(entries, func(e *scores.Entry) bool { return e.Size == c.size && chosen(e) })
	s.ranked = slices.DeleteFunc(slices.Clone(games), func(e *scores.Entry) bool { return !e.Ranked() })
	s.Rows, s.stats, s.latest = c.order.Sorted(s.ranked), scores.Summarize(s.ranked), nil
	s.ranks = make(map[*scores.Entry]int, len(s.Rows))
	for i, e := range s.Rows {
		s.ranks[e] = i + 1
	}
	if slices.Reverse(games); len(games) > 0 {
		s.latest = games[0]
	}
	if c.byDate {
		slices.SortStableFunc(games, func(a, b *scores.Entry) int { return b.Date.Compare(a.Date) })
		s.Rows = games
	} else {
		s.Rows = append(s.Rows, slices.DeleteFunc(games, (*scores.Entry).Ranked)...)
	}

	onlyReloaded := s.listed
	onlyReloaded.revision, s.listed = c.revision, c
	if onlyReloaded != c || s.selectedRow() < 0 {
		s.selectLatest()
	}
}

func (s *Screen) selectedRow() int {
	return slices.IndexFunc(s.Rows, func(e *scores.Entry) bool { return *e == s.selected })
}

// selectLatest also scrolls to it, if it is not among the first few.
func (s *Screen) selectLatest() {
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
func (s *Screen) stepPlayer(step int) {
	choices := append([]*player.Player{nil}, s.Profile.Players()...)
	s.wanted.player = choices[(max(0, slices.Index(choices, s.wanted.player))+step+len(choices))%len(choices)]
}

// withReplay reads the selected game's replay in the background.
func (s *Screen) withReplay(then func(record.Record)) {
	s.Profile.LoadReplay(s.selected.Replay, func(record record.Record, err error) {
		if err != nil {
			s.Notices.Answer(screen.Explain(err))
		} else if s.Nav.Front() == screen.Screen(s) {
			then(record)
		}
	})
}

func (s *Screen) Watch() {
	s.withReplay(func(r record.Record) { s.Nav.ShowReplay(r, true) })
}

func (s *Screen) playSameDeal() {
	s.withReplay(func(r record.Record) { s.Nav.Restart(mode.Rematch(s.Profile, r)) })
}

func (s *Screen) race() {
	s.withReplay(func(r record.Record) { s.Nav.Restart(mode.Race(r)) })
}

func (s *Screen) askToRemoveScore(l words.Language) {
	e := s.selected
	text := screen.Line("scores.remove", screen.PlayerName(l, e.Name), strconv.Itoa(e.Moves), scores.Stopwatch(e.Time))
	screen.AskToRemove(s.Nav, screen.Line("scores.remove_title"), text, func() { s.Profile.RemoveScore(e) })
}
