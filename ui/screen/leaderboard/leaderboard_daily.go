package leaderboard

import (
	"slices"
	"strconv"
	"time"

	"slidepuzzle/game/player"
	"slidepuzzle/scores"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// dailyResult is how one player did at today's puzzle.
type dailyResult struct {
	player *player.Player
	entry  *scores.Entry // nil if they have not solved it
}

// dailyResults gives each player's ranked result, or else their first, best first.
func dailyResults(p *player.Profile, today time.Time) (results []dailyResult) {
	day := today.Format(time.DateOnly)
	games := scores.Select(p.Entries(), func(e *scores.Entry) bool { return e.Daily == day })
	class := func(e *scores.Entry) int { return slices.Index([]bool{e != nil && e.Ranked(), e != nil, true}, true) }
	for _, player := range p.Players() {
		result, won := dailyResult{player: player}, player.Won
		for _, e := range games {
			if won(e) && class(e) < class(result.entry) {
				result.entry = e
			}
		}
		if !player.Young() {
			results = append(results, result)
		}
	}
	slices.SortStableFunc(results, func(a, b dailyResult) int {
		if by := class(a.entry) - class(b.entry); by != 0 || a.entry == nil {
			return by
		}
		return p.Order().Compare(a.entry, b.entry)
	})
	return results
}

// viewDaily sets the household's results at today's puzzle side by side.
func (s *Screen) viewDaily(p screen.Page, r layout.Rect) {
	const cardWidth, cardHeight = 170, 236
	daily := s.DailyPuzzle(p.Now)
	r = p.Surface(r).Inset(0, 4)
	head := r.CutTop(min(170, r.H-cardHeight-theme.Pad), theme.Pad)
	screen.ViewThumbnail(p, s.Gallery, head.CutLeft(head.H, theme.Pad), daily.Setup().Picture)
	p.Button(head.CutRight(min(220, head.W*0.42), theme.Gap).Middle(220, 60), widget.Button{
		ID: "daily", Label: p.Say("home.play"), Icon: icon.Play, Look: widget.Primary, Press: func() { s.Nav.Play(daily) },
	})
	head = head.Middle(head.W, 60)
	p.Label(head.CutTop(36, 0), p.Say("home.daily"), theme.Title, p.Text, widget.Left)
	p.Label(head, daily.Describe(p.Language).Kind, theme.Body, p.Muted, widget.Left)

	columns := max(1, min(len(s.daily), int(r.W/cardWidth)))
	rows := (len(s.daily) + columns - 1) / columns
	p.List(r, widget.List{
		ID: "household", Scroller: &s.dailyScroller, Count: len(s.daily), Columns: columns, Gap: theme.Gap,
		Height: max(cardHeight, (r.H+theme.Gap)/float64(max(1, rows))-theme.Gap),
		Item:   func(i int, card layout.Rect) { s.viewDailyResult(p, card, i+1, s.daily[i]) },
	})
}

func (s *Screen) viewDailyResult(p screen.Page, r layout.Rect, rank int, result dailyResult) {
	p.Glass(r, theme.Radius, p.Raised)
	r = r.Inset(theme.Gap, theme.Gap).Middle(220, 216)
	screen.ViewAvatar(p, r.CutTop(60, 6), result.player)
	p.Label(r.CutTop(28, 2), screen.PlayerName(p.Language, result.player.Name()), theme.Heading, p.Text, widget.Centre)
	e := result.entry
	if e == nil {
		p.Label(r, p.Say("scores.not_yet"), theme.Body, p.Muted, widget.Centre)
		return
	}
	p.Rating(r.CutTop(30, 6), s.Profile.StarsOf(e), widget.Centre)
	standing := p.Say("scores.place", strconv.Itoa(rank))
	if !e.Ranked() {
		standing = p.Say("scores.unranked")
	}
	p.Label(r.CutBottom(24, 4), standing, theme.Caption, p.Link, widget.Centre)
	screen.ViewFigures(p, r, screen.Figure{p.Say("common.moves"), strconv.Itoa(e.Moves)}, screen.Figure{p.Say("common.time"), scores.Clock(e.Time)})
}
