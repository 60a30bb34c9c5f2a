// Package preferences is the settings screen.
package preferences

import (
	"slices"

	"slidepuzzle/game/settings"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
)

// Screen shows the settings, a page at a time.
type Screen struct {
	*screen.Env

	pages   []page
	current int // the index of the page that shows

	// rareInUse are the rare switches that were not at their defaults when the screen opened.
	rareInUse []settings.Setting[bool]
	// rebinding is the action whose new key is awaited, or "".
	rebinding settings.Action
}

// page is one tab.
type page struct {
	title screen.Message
	icon  icon.Icon
	rows  func(p screen.Page) []view.Element
}

// New opens the settings on their first page.
func New(env *screen.Env) *Screen {
	s := &Screen{Env: env, rareInUse: rareSwitchesInUse(env.Profile.Settings)}
	s.pages = []page{
		{title: screen.Line("settings.comfort"), icon: icon.Comfort, rows: s.comfortRows},
		{title: screen.Line("settings.game"), icon: icon.Puzzle, rows: s.gameRows},
		{title: screen.Line("settings.sound"), icon: icon.Sound, rows: s.soundRows},
		{title: screen.Line("settings.keys"), icon: icon.Keyboard, rows: s.keyRows},
	}
	return s
}

// View is part of [screen.Screen].
func (s *Screen) View(p screen.Page) {
	const tabsWidth, widthForSideTabs, rowGap = 210, 800, 38
	var options []view.Option
	for _, page := range s.pages {
		options = append(options, view.Option{Label: page.title(p.Language), Icon: page.icon})
	}
	title := p.Say("settings.title")
	turnTo := func(index int) {
		s.current = index
		s.rebinding = ""
		p.Router.ResetScrolling()
	}
	rows := s.pages[s.current].rows(p)

	var body view.Element
	if p.Bounds.W >= widthForSideTabs*p.TextScale() {
		tabs := view.Width(tabsWidth, view.SideTabs("page", title, options, s.current, turnTo))
		content := view.Scroll("rows", view.Column(rows...).Gap(rowGap))
		panel := view.Panel(content).Padding(theme.Margin, theme.Margin)
		body = view.Row(tabs, view.Grow(panel)).Stretch().Gap(theme.Section)
	} else {
		tabs := view.Tabs("page", title, options, s.current, turnTo)
		body = view.Column(tabs, view.Grow(view.Panel(view.Column(rows...).Gap(theme.Pad))))
	}

	p.Primary = "page:" + p.Number(s.current)
	view.Screen{Title: title, Subtitle: s.whose(p), Back: s.BackButton(), Body: body}.Show(p.Page)
}

// whose names the player, where there is more than one that the settings could belong to.
func (s *Screen) whose(p screen.Page) string {
	if len(s.Profile.Players()) < 2 {
		return ""
	}
	return p.Say("settings.whose", screen.PlayerName(p.Language, s.Profile.Player().Name()))
}

// choiceRow offers the values of a setting, which the messages "choice.VALUE" name.
func (s *Screen) choiceRow(p screen.Page, setting settings.Setting[string]) view.Element {
	var options []view.Option
	for _, value := range setting.Choices {
		options = append(options, view.Option{Label: p.Say("choice." + value)})
	}
	name := p.Say("setting." + setting.Key)
	chosen := slices.Index(setting.Choices, setting.In(s.Profile.Settings))
	return view.Setting(name, "", view.Choice(setting.Key, name, options, chosen, func(index int) {
		s.Profile.Set(setting.To(setting.Choices[index]))
	}))
}
