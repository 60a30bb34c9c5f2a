// Package preferences is the settings screen.
package preferences

import (
	"slices"
	"strconv"
	"sync"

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
	body  func(p screen.Page) view.Element
}

// DataPage is the page "Your data", which has a package of its own.
type DataPage interface {
	Body(p screen.Page) view.Element
}

// New opens the settings on their first page. It calls openData when the page "Your data" is first shown.
func New(env *screen.Env, openData func() DataPage) *Screen {
	s := &Screen{Env: env, rareInUse: rareSwitchesInUse(env.Profile.Settings)}
	data := sync.OnceValue(openData)
	dataBody := func(p screen.Page) view.Element { return view.Scroll("rows", data().Body(p)) }
	s.pages = []page{
		{title: screen.Line("settings.comfort"), icon: icon.Comfort, body: inPanel(s.comfortRows)},
		{title: screen.Line("settings.game"), icon: icon.Puzzle, body: inPanel(s.gameRows)},
		{title: screen.Line("settings.sound"), icon: icon.Sound, body: inPanel(s.soundRows)},
		{title: screen.Line("settings.keys"), icon: icon.Keyboard, body: inPanel(s.keyRows)},
		{title: screen.Line("data.title"), icon: icon.Folder, body: dataBody},
	}
	return s
}

// hasSideTabs reports whether the window is wide enough for the tabs to stand beside their page.
func hasSideTabs(p screen.Page) bool {
	const leastWidth = 800
	return p.Bounds.W >= leastWidth*p.TextScale()
}

// inPanel makes the body of a page from its rows.
func inPanel(rows func(p screen.Page) []view.Element) func(p screen.Page) view.Element {
	const roomyGap = 38
	return func(p screen.Page) view.Element {
		column := view.Column(rows(p)...)
		if !hasSideTabs(p) {
			return view.Panel(column.Gap(theme.Pad))
		}
		return view.Panel(view.Scroll("rows", column.Gap(roomyGap))).Padding(theme.Margin, theme.Margin)
	}
}

// View is part of [screen.Screen].
func (s *Screen) View(p screen.Page) {
	const tabsWidth = 210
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
	content := view.Grow(s.pages[s.current].body(p))

	body := view.Column(view.Tabs("page", title, options, s.current, turnTo), content)
	if hasSideTabs(p) {
		tabs := view.Width(tabsWidth, view.SideTabs("page", title, options, s.current, turnTo))
		body = view.Row(tabs, content).Stretch().Gap(theme.Section)
	}

	p.Primary = "page:" + strconv.Itoa(s.current)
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
