package home

import (
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

const (
	previewSide      = 448.0 // beside the menu, in a window of the usual size
	leastPreviewSide = 180.0
	menuGap          = 14.0
	tallestHome      = 720.0
	// roomyWidth is the least width, at the usual text size, that holds the preview beside the menu.
	roomyWidth = 900.0
)

// View is part of [screen.Screen].
func (s *Screen) View(p screen.Page) {
	var root view.Element
	switch {
	case s.Profile.Player().Young():
		root = s.youngLayout(p)
	case p.Bounds.W >= roomyWidth*p.TextScale() && !p.Cramped():
		root = s.roomyLayout(p)
	default:
		root = s.compactLayout(p)
	}
	view.Show(p.Page, p.Say("home.title"), root)
}

// roomyLayout shows everything at once.
func (s *Screen) roomyLayout(p screen.Page) view.Element {
	const previewShare = 0.44
	sizes := view.Column(view.Grow(s.sizeCards(p)), s.customNote(p))
	menu := menuPanel(s.pictureStrip(p), s.styleRow(p), view.Grow(sizes), s.playRow(p))
	preview := view.AtLeast(min(previewSide, p.Bounds.W*previewShare), 0, s.preview())
	middle := view.Row(preview, view.Grow(menu)).Stretch().Gap(theme.Section)
	all := view.Column(s.header(p), view.Grow(middle), s.cards(p)).Gap(theme.Section)
	if p.Bounds.H > tallestHome+2*theme.Margin {
		return view.Middle(view.AtLeast(0, tallestHome, all))
	}
	return all
}

// compactLayout scrolls, and keeps Play in view. It has the preview only where there is room to spare.
func (s *Screen) compactLayout(p screen.Page) view.Element {
	// What the rest needs, at the usual text size.
	const restWidth, restHeight = 560, 860
	menu := menuPanel(s.pictureStrip(p), s.styleRow(p), s.sizeCards(p), s.customNote(p))
	spareWidth := p.Bounds.W - restWidth*p.TextScale()
	spareHeight := p.Bounds.H - restHeight*p.TextScale()

	middle := view.Column(menu)
	switch {
	case spareHeight >= leastPreviewSide:
		middle = view.Column(view.Grow(view.AtLeast(0, leastPreviewSide, s.preview())), menu)
	case spareWidth >= leastPreviewSide:
		middle = view.Row(view.AtLeast(min(spareWidth, previewSide), 0, s.preview()), view.Grow(menu)).Stretch()
	}
	choices := view.Scroll("choices", s.header(p), view.Grow(middle), s.cards(p))
	return view.Column(view.Grow(choices), s.playRow(p))
}

// menuPanel has less margin above than below, as its first line is a link, which has room round it to be pressed.
func menuPanel(parts ...view.Element) view.Element {
	column := view.Column(parts...).Gap(menuGap)
	foot := view.AtLeast(0, theme.Gap, nil)
	return view.Panel(view.Column(view.Grow(column), foot).Gap(0)).Padding(theme.Section, theme.RingRoom)
}

func (s *Screen) header(p screen.Page) view.Element {
	pill := func(id, key string, symbol icon.Icon, press func()) *view.Pressable {
		return view.Button(id, p.Say(key), press).Icon(symbol).Pill()
	}
	showShelf := func() { s.Nav.Open(newShelf(s.Env, s.play)) }
	showScores := func() { s.Nav.ShowLeaderboard(s.size()) }
	return titleRow(p,
		s.playerButton(p),
		view.If(len(s.Games.Unfinished()) > 0, pill("shelf", "home.shelf", icon.Shelf, showShelf)),
		pill("scores", "home.scores", icon.Leaderboard, showScores),
		pill("settings", "settings.title", icon.Settings, s.Nav.ShowSettings),
		pill("help", "help.title", icon.Help, s.Nav.ShowHelp).Shortcut(input.Help),
	)
}

// titleRow is the game's name with some buttons. The first button stays beside the name where not all fit.
func titleRow(p screen.Page, first view.Element, others ...view.Element) view.Element {
	title := view.Grow(view.Heading(p.Say("home.title")).Style(theme.Header))
	all := append([]view.Element{title, first}, others...)
	oneLine := view.Row(all...)
	if oneLine.Width(p.Page).Natural <= min(theme.ScreenWidth, p.Bounds.W-2*theme.Margin) {
		return oneLine
	}
	firstLine := view.Row(title, first)
	if firstLine.Width(p.Page).Natural <= p.Bounds.W-2*theme.Margin-theme.MinTarget { // beside a scroll bar
		return view.Column(firstLine, view.Even(others...))
	}
	return view.Column(view.Row(title), view.Even(all[1:]...))
}

func (s *Screen) playerButton(p screen.Page) view.Element {
	const widestName = 160
	who := s.Profile.Player()
	name := screen.PlayerName(p.Language, who.Name())

	var label view.Element = view.Text(name).Style(theme.Strong).MaxLines(1)
	if label.Width(p.Page).Natural > widestName*p.TextScale() {
		label = view.Width(widestName, label)
	}
	content := view.Row(p.Avatar(who), label, view.Icon(icon.Expand, theme.Strong)).NoStack()
	return view.Card("players", p.Say("home.player"), s.Nav.AskWhoPlays, content).
		Value(name).Padding(theme.RingRoom, theme.Tight).Pill()
}

// preview is the chosen picture as a board of the chosen size. A click on it plays, as the bright button does.
func (s *Screen) preview() view.Element {
	return view.Canvas(func(p *widget.Page, room layout.Rect) {
		v := board.Fit(p, room, s.size(), s.art)
		v.Numbers = board.NoTiles
		v.Cover(p)
		p.Control(widget.Control{ID: "cover", Rect: v.Grid.Area(), PointerOnly: true, Press: s.playPreview})
	})
}

func (s *Screen) playPreview() {
	if s.Profile.Player().Young() {
		s.playYoung(s.Picture())
		return
	}
	s.play()
}
