package leaderboard

import (
	"cmp"
	"slices"
	"time"

	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/scores"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// today is the daily puzzle, and how the household has done at it.
type today struct {
	date    time.Time
	puzzle  mode.Mode     // nil until it has been looked at
	results []dailyResult // best first
}

// isOn is false until the puzzle has been looked at, and again once midnight has passed.
func (t today) isOn(now time.Time) bool {
	return t.puzzle != nil && t.date.Format(time.DateOnly) == now.Format(time.DateOnly)
}

// dailyResult is a player's ranked result, or else their first.
type dailyResult struct {
	player *player.Player
	entry  *scores.Entry // nil if they have none
}

// The classes of daily result, best first.
const (
	rankedResult = iota
	unrankedResult
	noResult
)

func classOf(e *scores.Entry) int {
	switch {
	case e == nil:
		return noResult
	case e.Ranked():
		return rankedResult
	default:
		return unrankedResult
	}
}

func (s *Screen) lookAtToday(now time.Time) today {
	day := now.Format(time.DateOnly)
	games := scores.Select(s.Profile.Entries(), func(e *scores.Entry) bool { return e.Daily == day })

	var results []dailyResult
	for _, who := range s.Profile.Players() {
		if who.Young() {
			continue
		}
		result := dailyResult{player: who}
		for _, e := range games {
			if who.Won(e) && classOf(e) < classOf(result.entry) {
				result.entry = e
			}
		}
		results = append(results, result)
	}

	slices.SortStableFunc(results, func(a, b dailyResult) int {
		if a.entry == nil || classOf(a.entry) != classOf(b.entry) {
			return cmp.Compare(classOf(a.entry), classOf(b.entry))
		}
		return s.Profile.Order().Compare(a.entry, b.entry)
	})
	return today{date: now, puzzle: s.DailyPuzzle(now), results: results}
}

// todayPanel sets the household's results at today's puzzle side by side.
func (s *Screen) todayPanel(p screen.Page) view.Element {
	const pictureSide = 120.0
	puzzle := s.today.puzzle
	if puzzle == nil {
		return nil
	}

	heading := view.Row(
		s.Thumbnail(puzzle.Setup().Picture).Size(pictureSide, pictureSide),
		view.Grow(view.Titled(p.Say("scores.todays_puzzle"), p.WeekdayAndDate(s.today.date))),
	).NoStack()
	play := view.Button("daily", p.Say("home.play"), func() { s.Nav.Play(puzzle) }).Icon(icon.Play).Primary().Large()

	var cards []view.Element
	for i, result := range s.today.results {
		cards = append(cards, s.dailyCard(p, i+1, result))
	}
	panel := view.Panel(view.Row(view.Grow(heading), play), view.Grow(view.Even(cards...)))
	return panel.Padding(theme.Section, theme.Section)
}

func (s *Screen) dailyCard(p screen.Page, place int, result dailyResult) view.Element {
	name := screen.PlayerName(p.Language, result.player.Name())
	parts := []view.Element{
		view.Centred(p.Avatar(result.player)),
		view.Text(name).Style(theme.Heading).MaxLines(2).Centre(),
	}

	e := result.entry
	if e == nil {
		parts = append(parts, view.Text(p.Say("scores.no_result")).Muted().Centre())
		return view.Panel(view.Grow(view.Middle(view.Column(parts...)))).Look(view.Sunken)
	}

	standing := p.Say("scores.place", p.Number(place))
	if !e.Ranked() {
		standing = whyNotRanked(p, e)
	}
	parts = append(parts,
		view.Centred(p.Stars(s.Profile.StarsOf(e), theme.Title)),
		view.Even(
			view.Figure(p.Say("common.moves"), p.Number(e.Moves), widget.Centre),
			view.Figure(p.Say("common.time"), scores.Clock(e.Time), widget.Centre),
		),
		view.Text(standing).Style(theme.Strong).Accent().Centre(),
		view.If(e.Perfect(), view.Text(p.Say("scores.perfect")).Accent().Centre()),
	)
	return view.Panel(view.Grow(view.Middle(view.Column(parts...)))).Look(view.Raised)
}
