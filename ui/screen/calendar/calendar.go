// Package calendar is the screen that shows a month of daily puzzles.
package calendar

import (
	"cmp"
	"time"

	"slidepuzzle/game/words"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

const (
	daysInAWeek = 7
	markSide    = 22 // of the tick on a solved day
)

// Screen shows a month, which fills with the pictures of the days that have been solved.
// Any day that is not in the future can be played.
type Screen struct {
	*screen.Env

	monthsAgo int
	revision  int // of the profile, when the rest was worked out
	streak    int
	solved    map[string]bool   // by day: true if on the day, and false if later
	pictures  map[string]string // by day: the picture that it was solved with
}

// New opens the present month.
func New(env *screen.Env) *Screen { return &Screen{Env: env} }

// Title is part of [screen.GameChooser].
func (s *Screen) Title(l words.Language) string { return l.Say("daily.calendar") }

// Update is part of [screen.Updater].
func (s *Screen) Update(m screen.Moment) {
	if s.solved != nil && s.revision == s.Profile.Revision() {
		return
	}
	s.revision = s.Profile.Revision()
	s.streak, s.solved = s.Profile.Daily(m.Now)
	s.pictures = map[string]string{}
	for _, entry := range s.Profile.Own() {
		day := cmp.Or(entry.Daily, entry.LateDaily)
		if day != "" {
			s.pictures[day] = entry.Picture
		}
	}
}

// View is part of [screen.Screen].
func (s *Screen) View(p screen.Page) {
	const mostMonths = 1200
	const noon = 12 // unlike midnight, it exists on the day that the clocks change
	first := time.Date(p.Now.Year(), p.Now.Month()-time.Month(s.monthsAgo), 1, noon, 0, 0, 0, p.Now.Location())
	months := view.Stepper("month", p.Say("daily.month"), p.MonthAndYear(first), func(step int) {
		s.monthsAgo = min(mostMonths, max(0, s.monthsAgo-step))
	})
	view.Screen{
		Title:    p.Say("daily.title"),
		Subtitle: screen.StreakLabel(p, s.streak),
		Back:     s.BackButton(),
		Actions:  []view.Element{months},
		Body: view.Column(
			s.tally(p, first),
			weekdays(p),
			view.Grow(s.days(p, first)),
			view.Row(view.Grow(view.Detail(p.Say("daily.missed"))), s.swapButton(p)),
		),
	}.Show(p.Page)
}

func daysIn(first time.Time) int { return first.AddDate(0, 1, -1).Day() }

// tally counts the month's pictures, and marks a month that has them all.
func (s *Screen) tally(p screen.Page, first time.Time) view.Element {
	collected := 0
	for i := range daysIn(first) {
		_, isSolved := s.solved[first.AddDate(0, 0, i).Format(time.DateOnly)]
		if isSolved {
			collected++
		}
	}
	if collected == daysIn(first) {
		text := view.Text(p.Count("full_month", collected)).Style(theme.Heading)
		return view.Panel(view.Row(view.Icon(icon.Star, theme.Heading), view.Grow(text)).NoStack()).
			Look(view.Bright).Padding(theme.Pad, theme.Gap)
	}
	text := p.Count("collected_of", daysIn(first), p.Number(collected))
	bar := view.Progress(text, float64(collected)/float64(daysIn(first)))
	return view.Row(view.Text(text).Style(theme.Strong), view.Grow(bar)).Gap(theme.Pad)
}

// swapButton is there while today has one of the player's photos, and is unsolved.
func (s *Screen) swapButton(p screen.Page) view.Element {
	_, isSolved := s.solved[p.Now.Format(time.DateOnly)]
	if s.monthsAgo > 0 || isSolved || !s.Gallery.Daily(p.Now).Own {
		return nil
	}
	swap := func() { s.Gallery.NotThisOne(p.Now) }
	return view.Button("not_this_one", p.Say("daily.not_this_one"), swap).Icon(icon.Hide)
}

func weekdays(p screen.Page) view.Element {
	var initials []view.Element
	for i := range daysInAWeek {
		day := (p.FirstWeekday() + time.Weekday(i)) % daysInAWeek
		initials = append(initials, view.Detail(p.WeekdayInitial(day)).Centre())
	}
	return view.Grid(0, initials...).Columns(daysInAWeek).Gap(cellGap(p))
}

func cellGap(p screen.Page) float64 {
	if p.Cramped() {
		return theme.Tight
	}
	return theme.RingRoom
}

func (s *Screen) days(p screen.Page, first time.Time) view.Element {
	var cells []view.Element
	blanks := int(first.Weekday()-p.FirstWeekday()+daysInAWeek) % daysInAWeek
	for range blanks {
		cells = append(cells, view.Canvas(func(*widget.Page, layout.Rect) {}))
	}
	for i := range daysIn(first) {
		cells = append(cells, s.dayCell(p, first.AddDate(0, 0, i)))
	}
	return view.Grid(0, cells...).Columns(daysInAWeek).Gap(cellGap(p))
}

func (s *Screen) dayCell(p screen.Page, date time.Time) view.Element {
	day := date.Format(time.DateOnly)
	today := p.Now.Format(time.DateOnly)
	number := p.Number(date.Day())
	if day > today {
		return view.Text(number).Muted().Centre()
	}

	card := func(content view.Element) *view.Pressable {
		content = view.AtLeast(0, p.Styled(theme.Caption).Line()+markSide+theme.RingRoom, content)
		play := func() { s.Nav.Play(s.DailyPuzzle(date)) }
		return view.Card("day:"+day, p.WeekdayAndDate(date), play, content).Padding(0, 0).StartFocus(day == today)
	}
	onTime, isSolved := s.solved[day]
	switch {
	case isSolved && onTime:
		return card(s.solvedDay(date, number, icon.Check)).Look(view.Bare).Value(p.Say("daily.solved"))
	case isSolved:
		return card(s.solvedDay(date, number, icon.Shelf)).Look(view.Bare).Value(p.Say("daily.solved_late"))
	case day == today:
		return card(s.today(date, number)).Look(view.Sunken).Chosen(true).Value(p.Say("daily.today"))
	default:
		return card(view.Text(number).Style(theme.Label).Centre())
	}
}

// solvedDay is a day's picture, with a mark that tells a day solved on time from one solved late.
func (s *Screen) solvedDay(date time.Time, number string, mark icon.Icon) view.Element {
	id := cmp.Or(s.pictures[date.Format(time.DateOnly)], s.Gallery.PictureShownOn(date))
	return view.Canvas(func(p *widget.Page, r layout.Rect) {
		s.DrawThumbnail(p, r, id)
		drawNumber(p, r, number)
		inside := r.Inset(theme.Border, theme.Border)
		corner := inside.CutBottom(markSide, 0)
		disc := corner.CutRight(markSide, 0)
		p.Fill(disc, markSide/2, theme.Solved)
		p.Icon(disc.Inset(theme.Border, theme.Border), mark, theme.White)
	})
}

// today is the day's picture, jumbled.
func (s *Screen) today(date time.Time, number string) view.Element {
	return view.Canvas(func(p *widget.Page, r layout.Rect) {
		s.DrawJumbled(p, r.Inset(theme.Tight, theme.Tight), s.Gallery.Daily(date).Picture)
		drawNumber(p, r, number)
	})
}

// drawNumber puts a day's number on a dark patch in the corner of its picture.
func drawNumber(p *widget.Page, r layout.Rect, number string) {
	style := p.Styled(theme.Caption)
	patch := layout.Rect{
		X: r.X + theme.Border,
		Y: r.Y + theme.Border,
		W: p.Ruler.Width(number, style) + theme.Gap,
		H: style.Line(),
	}
	p.Fill(patch, theme.SmallRadius, p.Badge)
	p.Write(patch, number, style, theme.White, widget.Centre)
}
