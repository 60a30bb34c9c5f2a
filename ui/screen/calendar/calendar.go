// Package calendar is the screen of past daily puzzles.
package calendar

import (
	"strconv"
	"time"

	"slidepuzzle/game/words"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// calendar shows a month of daily puzzles. Any that is not in the future can be played.
type calendar struct {
	*screen.Env

	monthsAgo int
	revision  int
	streak    int
	solved    map[string]bool // see player.Daily
}

// New opens on this month.
func New(env *screen.Env) *calendar {
	return &calendar{Env: env}
}

func (s *calendar) Title(l words.Language) string { return l.Say("daily.calendar") }

func (s *calendar) Update(m screen.Moment) {
	if s.solved == nil || s.revision != s.Profile.Revision() {
		s.revision = s.Profile.Revision()
		s.streak, s.solved = s.Profile.Daily(m.Now)
	}
}

func (s *calendar) View(p screen.Page) {
	const days, mostMonths = 7, 1200
	beside, body := screen.ViewHeader(p, p.Say("home.daily"), 900, s.Nav.Back)
	p.Label(beside, screen.StreakLabel(p, s.streak), theme.Strong, p.Link, widget.Right)
	first := time.Date(p.Now.Year(), p.Now.Month()-time.Month(s.monthsAgo), 1, 12, 0, 0, 0, p.Now.Location())
	body = p.Surface(body.CutTop(min(body.H, body.W+200), 0))
	month := p.Say("daily.month", p.Say("month."+strconv.Itoa(int(first.Month()))), strconv.Itoa(first.Year()))
	p.Stepper(body.CutTop(theme.ButtonHeight, 8).Middle(340, theme.ButtonHeight), "month", month, func(step int) {
		s.monthsAgo = min(mostMonths, max(0, s.monthsAgo-step))
	})
	p.Label(body.CutBottom(22, 8), p.Say("daily.missed"), theme.Small, p.Muted, widget.Centre)
	for i, cell := range body.CutTop(22, 4).Split(days, 1, 8) {
		p.Label(cell, p.Say("weekday."+strconv.Itoa((i+1)%days)), theme.Caption, p.Muted, widget.Centre)
	}
	before, length := (int(first.Weekday())+days-1)%days, first.AddDate(0, 1, -1).Day() // weeks start on Monday
	for i, cell := range body.Split(days, (before+length+days-1)/days, 8)[before : before+length] {
		s.viewDay(p, cell, first.AddDate(0, 0, i))
	}
}

func (s *calendar) viewDay(p screen.Page, r layout.Rect, date time.Time) {
	day, today, number := date.Format(time.DateOnly), p.Now.Format(time.DateOnly), strconv.Itoa(date.Day())
	if day > today {
		p.Label(r, number, theme.Strong, p.Muted, widget.Centre)
		return
	}
	daily := s.DailyPuzzle(date)
	control := widget.Control{ID: "day:" + day, Rect: r, Group: "days", Press: func() { s.Nav.Play(daily) }}
	if day == today {
		p.Primary = control.ID
	}
	onTime, solved := s.solved[day]
	switch {
	case solved:
		state := p.Control(control)
		screen.ViewThumbnail(p, s.Gallery, r, daily.Setup().Picture)
		p.Choice(r, theme.Radius, state, day == today)
		badge := layout.Rect{X: r.X + 4, Y: r.Y + 4, W: 26, H: 24}
		p.Fill(badge, 8, theme.Badge)
		p.Label(badge, number, theme.Caption, theme.White, widget.Centre)
		screen.ViewTick(p, layout.Rect{X: r.Right() - 30, Y: r.Bottom() - 30, W: 26, H: 26}, onTime)
	case day == today:
		state := p.Control(control)
		p.FocusRing(state, r, theme.Radius)
		p.Label(p.BrightFace(r, theme.Radius, state), number, theme.Title, theme.OnAccent, widget.Centre)
	default:
		p.Card(control, false)
		p.Label(r, number, theme.Heading, p.Text, widget.Centre)
	}
}
