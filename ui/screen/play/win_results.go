package play

import (
	"math"
	"slices"
	"strconv"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/rating"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// viewResults shows the picture, and how the game went.
func (s *Win) viewResults(p screen.Page) {
	var v board.View
	view.Stage{
		Title:  s.summary.Title,
		Aspect: s.art.Aspect(),
		Board: func(_ *widget.Page, room layout.Rect) {
			v = s.finishedBoard(p.Page, room)
			v.Finish(p.Page, &s.motion, s.wonAt)
			p.Describe(access.Node{Role: access.Picture, Name: titleOf(s.Env, s.art), Rect: v.Grid.Area()})
		},
		Head:  s.photoTitle(p),
		Body:  view.Middle(s.results(p)),
		Tools: s.resultButtons(p),
	}.Show(p.Page)
	v.Confetti(p.Page, s.wonAt)
}

// photoTitle names the photo and its album, in a window with room to spare.
func (s *Win) photoTitle(p screen.Page) view.Element {
	if gallery.IsBuiltIn(s.art.ID) || !isRoomy(p) {
		return nil
	}
	return titles(titleOf(s.Env, s.art), s.albumProgress(p))
}

func (s *Win) results(p screen.Page) view.Element {
	return view.Column(
		s.headline(p),
		s.figures(p),
		view.Detail(s.summary.Footnote).Centre(),
		s.nameField(p),
		s.bestGames(p),
		s.uncovered(s.summary.Chapter),
	)
}

func (s *Win) headline(p screen.Page) view.Element {
	const largeStars, smallStars = 64, 40
	title := view.Heading(s.summary.Title).Style(theme.Header).Centre()
	if p.Ruler.Width(s.summary.Title, p.Styled(theme.Header)) > theme.PanelWidth-theme.Section {
		title.Style(theme.Title)
	}
	top := view.Column(s.stars(p, largeStars), title).Gap(0)
	if !isRoomy(p) {
		top = view.Column(view.Flow(widget.Centre, s.stars(p, smallStars), title))
	}

	praise := view.Row(view.AccentIcon(icon.Perfect, theme.Label), view.Text(s.summary.Praise).Style(theme.Label))
	remarks := view.Flow(widget.Centre,
		view.If(s.summary.Praise != "", praise.Gap(theme.Tight).NoStack()),
		view.Text(s.summary.Verdict).Style(theme.Strong).Accent().Centre(),
	)
	return view.Column(top, remarks).Gap(0)
}

// stars pop up one after another, the middle one largest.
func (s *Win) stars(p screen.Page, height float64) view.Element {
	const widthPerHeight, sideStarShare = 2.6, 0.78
	earned := s.game.Entry().Stars
	stars := view.Canvas(func(p *widget.Page, r layout.Rect) {
		for i, cell := range r.Split(rating.MostStars, 1, 0) {
			side := r.H * sideStarShare
			if i == 1 {
				side = r.H
			}
			centre := layout.Point{X: cell.Centre().X, Y: r.Bottom() - side/2}
			p.Icon(layout.Around(centre, side, side), icon.EmptyStar, p.Muted)
			if i < earned {
				side *= s.popScale(p, i)
				p.Icon(layout.Around(centre, side, side), icon.Star, p.Star)
			}
		}
	})
	return stars.Size(height*widthPerHeight, height).Named(p.Count("stars_of_three", earned))
}

// popScale is how far a star or a sticker has popped up, from 0 to 1. They pop up in turn, counted from 0.
func (s *Win) popScale(p *widget.Page, turn int) float64 {
	const (
		interval  = 220 * time.Millisecond
		popTime   = 320 * time.Millisecond
		overshoot = 0.35
		steps     = 8 // few, as an icon is drawn anew for each size
	)
	if p.ReducedMotion {
		return 1
	}
	progress := p.Progress(s.wonAt.Add(board.WholeAfter+time.Duration(turn)*interval), popTime)
	scale := widget.EaseOut(progress) + overshoot*math.Sin(progress*math.Pi)
	return math.Round(scale*steps) / steps
}

func (s *Win) figures(p screen.Page) view.Element {
	entry := s.game.Entry()
	timed := s.game.Display().Figures == mode.MovesAndTime
	took := scores.Stopwatch(entry.Time)
	if !p.Wide() { // in one line, to leave the picture its room
		return view.Flow(widget.Centre,
			view.Text(p.Count("moves", entry.Moves)).Style(theme.Heading),
			view.If(timed, view.Padded(theme.Gap, 0, view.Text(took).Style(theme.Heading))),
			view.Text(p.Par(entry.Par)).Style(theme.Heading),
		)
	}

	parName := p.Say("win.best_known")
	if entry.Par.Proven {
		parName = p.Say("win.par")
	}
	return view.Even(
		figure(p.Say("common.moves"), strconv.Itoa(entry.Moves)),
		view.If(timed, figure(p.Say("common.time"), took)),
		view.If(entry.Par.Moves > 0, figure(parName, strconv.Itoa(entry.Par.Moves))),
	)
}

func figure(name, value string) view.Element {
	return view.Column(view.Detail(name).Centre(), view.Text(value).Style(theme.Title).Centre()).Gap(0)
}

func (s *Win) nameField(p screen.Page) view.Element {
	if s.name == nil {
		return nil
	}
	field := view.Field("name", p.Say("win.name"), s.name).Unlabelled().Placeholder(p.Say("win.name"))
	return field.OnBlur(s.saveName).OnEnter(func() { p.Router.Blur(p.Page) })
}

// bestGames lists the best few games of this size, with this one last if it is
// not among them. It has no empty rows, and leads to the whole leaderboard.
func (s *Win) bestGames(p screen.Page) view.Element {
	const mostRows = 3
	if s.summary.Standing == nil {
		return nil
	}
	own := s.game.Entry()
	ownRank := s.summary.Standing.Rank
	ranking := s.Profile.Ranking(own.Size, s.Profile.Order())

	var rows []view.Element
	for i, entry := range ranking[:min(mostRows, len(ranking))] {
		rows = append(rows, gameRow(p, i+1, *entry, i+1 == ownRank))
	}
	if ownRank > mostRows {
		rows[mostRows-1] = gameRow(p, ownRank, own, true)
	}

	title := p.Say("win.leaderboard", p.Size(own.Size))
	head := view.Row(view.Grow(view.Text(title).Style(theme.Strong).Accent()), view.AccentIcon(icon.More, theme.Strong))
	rows = slices.Insert(rows, 0, view.Padded(theme.Gap, theme.Tight, head.NoStack()))

	showAll := func() { s.Nav.ShowLeaderboard(own.Size) }
	list := view.Card("scores", title, showAll, view.Column(rows...).Gap(0))
	return list.Look(view.Glass).Padding(theme.Tight, theme.Gap-theme.Tight)
}

func gameRow(p screen.Page, rank int, entry scores.Entry, isOwn bool) view.Element {
	const rankWidth, movesWidth, timeWidth = 16, 34, 56
	who := view.Row(
		view.AtLeast(rankWidth, 0, view.Text(strconv.Itoa(rank)).Muted()),
		view.Grow(view.Text(screen.PlayerName(p.Language, entry.Name)).Style(theme.Strong).MaxLines(1)),
	)
	result := view.Row(
		view.Grow(view.AtLeast(movesWidth, 0, view.Text(strconv.Itoa(entry.Moves)).Style(theme.Strong).Right())),
		view.AtLeast(timeWidth, 0, view.Text(scores.Stopwatch(entry.Time)).Muted().Right()),
	)
	row := view.Row(view.Grow(who.NoStack()), result.NoStack()).Gap(theme.Tight)
	if isOwn {
		return view.Panel(row).Look(view.Raised).Padding(theme.Gap, theme.Tight)
	}
	return view.Padded(theme.Gap, theme.Tight, row)
}

// uncovered shows how much of a chapter's picture the player has won so far.
func (s *Win) uncovered(chapter *journey.Chapter) view.Element {
	const leastSide = 120
	if chapter == nil {
		return nil
	}
	return s.mosaic.Thumbnail(s.Env, *chapter).ShrinksTo(leastSide)
}

func (s *Win) resultButtons(p screen.Page) view.Element {
	restart := func() { s.Nav.Restart(s.revealed()) }
	review := func() { s.Nav.ShowReplay(s.game.Record(), false) }
	sameDeal := view.Tool("same_deal", p.Say("action.same_deal"), icon.Restart, restart)
	tools := view.Even(
		exitButton(p, s.Nav, view.Tool),
		sameDeal.Shortcut(p.KeyLabel(settings.SameDeal)),
		view.Tool("review", p.Say("win.review"), icon.Review, review),
		s.sendTool(p),
	).Gap(theme.Tight)

	next := s.nextButton(p)
	if isRoomy(p) {
		next.Large()
	}
	if p.Wide() {
		return view.Column(next, tools)
	}
	return view.Row(view.Grow(next), tools)
}
