package preferences

import (
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
)

func (s *Screen) keyRows(p screen.Page) []view.Element {
	const leastButtonWidth = 200
	var buttons []view.Element
	for _, b := range settings.Bindings {
		buttons = append(buttons, s.keyButton(p, b))
	}
	return []view.Element{
		view.Column(view.Detail(p.Say("settings.keys_how")), view.Grid(leastButtonWidth, buttons...)),
		view.Column(
			s.SettingToggle(settings.ReverseKeys),
			view.Centred(view.Link("reset_keys", p.Say("settings.reset_keys"), s.resetKeys)),
		),
	}
}

// keyButton shows an action's key. A press makes it wait for a new one, and a second press gives up.
func (s *Screen) keyButton(p screen.Page, b settings.Binding) view.Element {
	waiting := s.rebinding == b.Action
	key := p.KeyLabel(b.Action)
	press := func() {
		s.rebinding = b.Action
		s.Announce(p.Say("settings.press_key"))
	}
	if waiting {
		key = p.Say("settings.press_key")
		press = func() { s.rebinding = "" }
	}

	name := p.Say("action." + string(b.Action))
	content := view.Row(view.Grow(view.Text(name)), view.Text(key).Style(theme.Strong).Accent().Right())
	button := view.Card(b.Key.Key, name, press, content).Value(key).Padding(theme.Pad, theme.Tight)
	if waiting {
		return button.Look(view.Bright)
	}
	return button
}

// Handle takes the key that an action is waiting for.
func (s *Screen) Handle(e input.Event) bool {
	if s.rebinding == "" || e.Kind != input.KeyDown {
		return false
	}
	switch {
	case e.Key == input.Escape:
		s.rebinding = ""
	case e.Key == "" || e.Repeat || e.Ctrl: // not a key of its own, so the wait goes on
	case !settings.CanBind(e.Key):
		s.Notices.Answer(screen.Line("settings.fixed_key"))
	default:
		s.rebind(e)
	}
	return true
}

// rebind swaps the keys if another action has the new one, so that no action is left without.
func (s *Screen) rebind(e input.Event) {
	oldKey := s.Keys.Bound()[s.rebinding]
	holder := s.Keys.ActionOf(e)
	for _, b := range settings.Bindings {
		switch b.Action {
		case s.rebinding:
			s.Profile.Set(b.To(e.Key))
		case holder:
			s.Profile.Set(b.To(oldKey))
		}
	}
	s.rebinding = ""
}

func (s *Screen) resetKeys() {
	s.rebinding = ""
	for _, b := range settings.Bindings {
		s.Profile.Set(b.Key.To(b.Key.Default))
	}
}
