package home

import (
	"math"
	"time"

	"slidepuzzle/game/journey"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores/speed"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

const (
	cardPictureSide = 108.0
	daysInAWeek     = 7
)

// cards lead to the other ways to play.
func (s *Screen) cards(p screen.Page) view.Element {
	const journeyShare, dailyShare, speedShare = 33, 42, 19
	return view.Row(
		view.GrowBy(journeyShare, s.journeyCard(p)),
		view.GrowBy(dailyShare, s.dailyCard(p)),
		view.GrowBy(speedShare, s.speedCard(p)),
	).Stretch().Gap(min(theme.Pad, view.SectionGap(p.Page)))
}

// card has a picture, which may be nil, at the left of its lines.
func card(id, name string, press func(), picture *view.Drawing, lines ...view.Element) view.Element {
	var content view.Element = view.Column(lines...).Gap(theme.Tight)
	if picture != nil {
		picture.Size(cardPictureSide, cardPictureSide)
		content = view.Row(picture, view.Grow(content)).Stretch().Gap(theme.Pad)
	}
	return view.Card(id, name, press, content).Look(view.Glass).Padding(theme.Pad, theme.Pad)
}

func (s *Screen) journeyCard(p screen.Page) view.Element {
	who := s.Profile.Player()
	levels := journey.Levels()
	solved, _ := who.Progress(levels)
	next, _ := who.NextLevel()
	chapter := journey.Chapters()[next.Chapter-1]

	detail := p.ChapterTitle(chapter)
	if solved == 0 {
		detail = p.Say("home.journey_invitation")
	}
	// A chapter's own picture is its prize, and so is not given away here.
	const emblem = "reef"
	picture := view.Canvas(func(p *widget.Page, r layout.Rect) { s.DrawThumbnail(p, r, emblem) })
	title := p.Say("journey.title")
	return card("journey", title, s.Nav.ShowJourney, picture,
		view.Titled(title, detail),
		view.Spacer(),
		view.Progress(title, float64(solved)/float64(len(levels))),
		view.Detail(p.OutOf(solved, len(levels))),
	)
}

func (s *Screen) dailyCard(p screen.Page) view.Element {
	today := s.Gallery.Daily(p.Now)
	_, solved := s.summary.dailies[s.summary.day]
	picture := view.Canvas(func(p *widget.Page, r layout.Rect) {
		switch {
		case today.Picture == "": // the gallery is still being read
			p.Fill(r, theme.Radius, p.Raised)
		case solved:
			s.DrawThumbnail(p, r, today.Picture)
		default:
			s.DrawJumbled(p, r, today.Picture)
		}
	})

	detail := view.Detail(screen.StreakLabel(p, s.summary.streak))
	if today.YearsAgo > 0 && !solved {
		detail = view.Detail(p.Count("on_this_day", today.YearsAgo)).Accent()
	}
	title := p.Say("daily.title")
	titles := view.Column(view.Heading(title), detail).Gap(0)
	calendar := view.IconButton("calendar", p.Say("daily.calendar"), icon.Calendar, s.Nav.ShowCalendar)
	play := func() { s.Nav.Play(s.DailyPuzzle(s.Now())) }
	return card("daily", title, play, picture,
		view.Row(view.Grow(titles), calendar).NoStack(),
		view.Spacer(),
		s.week(p),
	)
}

// week is the last seven days, with a tick for each whose puzzle is solved.
func (s *Screen) week(p screen.Page) view.Element {
	side := math.Round(p.Styled(theme.Caption).Line()) + theme.Gap
	var discs []view.Element
	for daysAgo := daysInAWeek - 1; daysAgo >= 0; daysAgo-- {
		day := p.Now.AddDate(0, 0, -daysAgo)
		disc := dayDisc{initial: p.WeekdayInitial(day.Weekday()), today: daysAgo == 0}
		disc.onTime, disc.solved = s.summary.dailies[day.Format(time.DateOnly)]
		discs = append(discs, view.Canvas(disc.draw).Size(side, side))
	}
	return view.Grid(side, discs...).Columns(daysInAWeek).Gap(theme.Tight)
}

type dayDisc struct {
	initial string
	today   bool
	solved  bool
	onTime  bool // solved on its own day, and so part of a streak
}

func (d dayDisc) draw(p *widget.Page, r layout.Rect) {
	radius := r.H / 2
	inside := r.Inset(r.W/5, r.H/5)
	switch {
	case d.onTime:
		p.Fill(r, radius, p.Accent)
		p.Icon(inside, icon.Check, theme.OnAccent)
	case d.solved:
		p.Outline(r, radius, theme.Hairline, p.Muted)
		p.Icon(inside, icon.Check, p.Text)
	case d.today:
		p.Outline(r, radius, theme.Border, p.Text)
		p.Write(r, d.initial, p.Styled(theme.Caption), p.Text, widget.Centre)
	default:
		p.Fill(r, radius, p.Raised)
		p.Write(r, d.initial, p.Styled(theme.Caption), p.Text, widget.Centre)
	}
}

func (s *Screen) speedCard(p screen.Page) view.Element {
	event := speed.Event{Size: settings.SpeedSize.In(s.Profile.Settings)}
	var best speed.Result
	if s.Profile.Loaded() { // like the scores, the solves are not read before the first frame
		const single = 0 // the averages follow it
		best = s.Profile.Tally(event).Best[single]
	}

	detail := p.Say("home.speed_invitation")
	foot := view.Aligned(widget.Right, view.Icon(icon.Speed, theme.Title))
	if best != 0 && best != speed.DNF {
		detail = p.Say("home.speed_best", p.Size(event.Size))
		foot = view.Text(p.Result(best)).Style(theme.Title)
	}
	title := p.Say("speed.title")
	show := func() { s.Nav.ShowSpeed(speed.Event{}, nil) }
	return card("speed", title, show, nil, view.Titled(title, detail), view.Spacer(), foot)
}
