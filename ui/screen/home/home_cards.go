package home

import (
	"math"
	"strconv"
	"time"

	"slidepuzzle/game/journey"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores/speed"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// homeCard leads from the home screen to another way to play.
type homeCard struct {
	share float64 // of the row's width
	view  func(p screen.Page, r layout.Rect)
}

func (s *home) viewCards(p screen.Page, r layout.Rect) {
	cards := []homeCard{{1.08, s.viewJourney}, {1, s.viewDaily}, {0.68, s.viewSpeed}}
	total := 0.0
	for _, card := range cards {
		total += card.share
	}
	gap := p.Gap() * 0.8
	width := r.W - gap*float64(len(cards)-1)
	for _, card := range cards {
		card.view(p, r.CutLeft(width*card.share/total, gap))
	}
}

// viewCardTitle heads a card, and returns the room below.
func viewCardTitle(p screen.Page, r layout.Rect, title, detail string) layout.Rect {
	ample := screen.Spare(r.H, 70, 110)
	p.Label(r.CutTop(24+6*ample, 0), title, theme.Type{Size: 18 + math.Round(3*ample), Weight: theme.Bold}, p.Text, widget.Left)
	p.Label(r.CutTop(20+4*ample, 2), detail, theme.Type{Size: 15}, p.Muted, widget.Left)
	return r
}

// insideCard is a card less its margins.
func insideCard(r layout.Rect) layout.Rect {
	return r.Inset(12+8*screen.Spare(r.W, 180, 300), 8+8*screen.Spare(r.H, 92, 144))
}

func (s *home) viewJourney(p screen.Page, r layout.Rect) {
	p.Tile(widget.Control{ID: "journey", Rect: r, Press: s.Nav.ShowJourney}, false)
	player, levels := s.Profile.Player(), journey.Levels()
	next, _ := player.NextLevel()
	chapter := journey.Chapters()[next.Chapter-1]
	solved, _ := player.Progress(levels)
	r = insideCard(r)
	if r.W > r.H+170 {
		screen.ViewMosaic(p, r.CutLeft(r.H, theme.Pad), s.Gallery.Thumbnail(chapter.Picture), chapter, player)
	}
	detail := p.ChapterTitle(chapter)
	if solved == 0 {
		detail = p.Say("journey.invitation")
	}
	r = viewCardTitle(p, r, p.Say("journey.title"), detail)
	if r.H >= 44 {
		p.Label(r.CutBottom(22, 0), p.OutOf(solved, len(levels)), theme.Type{Size: 15}, p.Muted, widget.Left)
	}
	p.Bar(r.Middle(r.W, 10), float64(solved)/float64(len(levels)))
}

func (s *home) viewDaily(p screen.Page, r layout.Rect) {
	p.Tile(widget.Control{ID: "daily", Rect: r, Press: func() { s.Nav.Play(s.DailyPuzzle(p.Now)) }}, false)
	r = insideCard(r)
	title, side := r, 32+14*screen.Spare(r.W, 150, 260)
	calendar := title.CutRight(side, 2)
	calendar.H = side
	week := viewCardTitle(p, title, p.Say("home.daily"), screen.StreakLabel(p, s.streak))
	week.W = r.W
	const days = 7
	for i, cell := range week.CutBottom(min(34, week.H), 0).Split(days, 1, 2) {
		day := p.Now.AddDate(0, 0, i+1-days)
		disc, onTime := cell.Fit(1), s.dailies[day.Format(time.DateOnly)]
		_, solved := s.dailies[day.Format(time.DateOnly)]
		if solved {
			screen.ViewTick(p, disc, onTime)
			continue
		}
		if p.Fill(disc, disc.H, p.Raised); i == days-1 {
			p.Outline(disc, disc.H, 2, p.Muted)
		}
		p.Label(disc, p.Say("weekday."+strconv.Itoa(int(day.Weekday()))), theme.Type{Size: 13, Weight: theme.Medium}, p.Text, widget.Centre)
	}
	p.IconButton(calendar, widget.Button{ID: "calendar", Label: p.Say("daily.calendar"), Icon: icon.Calendar, Press: s.Nav.ShowCalendar})
}

func (s *home) viewSpeed(p screen.Page, r layout.Rect) {
	p.Tile(widget.Control{ID: "speed", Rect: r, Press: func() { s.Nav.ShowSpeed(speed.Event{}, nil) }}, false)
	event := speed.Event{Size: settings.SpeedSize.In(s.Profile.Settings)}
	var best speed.Result
	if s.Profile.Loaded() { // like the scores, not before the first frame
		best = s.Profile.Tally(event).Best[0]
	}
	r = insideCard(r)
	title := r
	if r.W > 170 {
		disc := title.CutRight(screen.HeaderHeight, 2)
		disc.H = disc.W
		p.Glass(disc, disc.H/2, p.Raised)
		p.Icon(disc.Inset(11, 11), icon.Speed, p.Text)
	}
	detail, figure := p.Say("speed.best_on", p.Size(event.Size)), p.Result(best)
	if best == 0 || best == speed.DNF {
		detail, figure = p.Say("speed.invitation"), "0.000"
	}
	below := viewCardTitle(p, title, p.Say("speed.title"), detail)
	below.W = r.W
	p.Label(below, figure, theme.Type{Size: min(36, math.Floor(below.H*0.75)), Weight: theme.Bold}, p.Text, widget.Left)
}
