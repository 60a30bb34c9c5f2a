package preferences

import (
	"cmp"
	"slices"

	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/typeface"
	"slidepuzzle/ui/view"
)

func (s *Screen) comfortRows(p screen.Page) []view.Element {
	return []view.Element{
		s.languageRow(p),
		s.textSizeRow(p),
		s.choiceRow(p, settings.Theme),
		s.numbersRow(p),
		s.readAloudRow(p),
		s.SettingToggle(settings.ReducedMotion),
	}
}

// languageRow can be found by someone who cannot read the present language:
// it comes first, has the usual icon, and is named in English as well.
func (s *Screen) languageRow(p screen.Page) view.Element {
	const id, buttonWidth = "language", 300
	name := p.Say("setting.language")
	inEnglish := words.English().Say("setting.language")
	if inEnglish == name {
		inEnglish = ""
	}

	// Naming every language reads all their files, and may look for fonts.
	var items []view.MenuItem
	if p.Router.IsMenuOpen(id) {
		items = s.languageItems(p)
	}
	wanted := words.Chosen(s.Profile.Settings, s.SystemLanguage)
	button := view.Button(id, s.nameOf(wanted), nil).Icon(icon.Language).IconAfter(icon.Expand).Value(name)
	return view.Setting(name, inEnglish, view.Width(buttonWidth, view.Menu(button, items...)))
}

func (s *Screen) languageItems(p screen.Page) []view.MenuItem {
	item := func(value, label string) view.MenuItem {
		return view.MenuItem{
			ID:     "language:" + value,
			Label:  label,
			Chosen: settings.Language.In(s.Profile.Settings) == value,
			Press:  func() { s.Profile.Set(settings.Language.To(value)) },
		}
	}
	items := []view.MenuItem{item(settings.System, p.Say("settings.system_language", s.nameOf(s.SystemLanguage)))}
	for _, l := range words.All() {
		items = append(items, item(l.Code(), s.nameOf(l)))
	}
	return items
}

// nameOf is a language's own name, or its English one if there is no font for that.
func (s *Screen) nameOf(l words.Language) string {
	if s.Fonts.Cover(l.Name()) != typeface.Covered {
		return l.EnglishName()
	}
	return l.Name()
}

func (s *Screen) textSizeRow(p screen.Page) view.Element {
	const sample = "A"
	sizes := settings.TextSize.Choices
	var options []view.Option
	for _, percent := range sizes {
		style := theme.Type{Size: theme.Body.Size * float64(percent) / 100, Weight: theme.Bold}
		options = append(options, view.Option{Label: sample, Name: p.Percent(percent), Style: style})
	}
	name := p.Say("setting.text_size")
	keys := p.Say("about.text_size", screen.CommandKey())
	chosen := slices.Index(sizes, settings.TextSize.In(s.Profile.Settings))
	return view.Setting(name, keys, view.Choice(settings.TextSize.Key, name, options, chosen, func(index int) {
		s.Profile.Set(settings.TextSize.To(sizes[index]))
	}))
}

// The options of the row for the numbers on tiles.
const (
	noNumbers = iota
	smallNumbers
	largeNumbers
)

// numbersRow is for the style that the player has chosen, as each style has its own switch.
func (s *Screen) numbersRow(p screen.Page) view.Element {
	shown := settings.Numbers
	var detail string
	if settings.Style.In(s.Profile.Settings) == settings.Relaxed {
		shown = settings.RelaxedNumbers
		detail = p.Say("settings.numbers_in_relaxed")
	}

	chosen := smallNumbers
	if !s.Profile.On(shown) {
		chosen = noNumbers
	} else if s.Profile.On(settings.LargeNumbers) {
		chosen = largeNumbers
	}
	options := []view.Option{
		noNumbers:    {Label: p.Say("settings.numbers_off")},
		smallNumbers: {Label: p.Say("settings.numbers_small")},
		largeNumbers: {Label: p.Say("settings.numbers_large"), Style: theme.Heading},
	}
	choose := func(option int) {
		s.Profile.Set(shown.To(option != noNumbers))
		if option != noNumbers {
			s.Profile.Set(settings.LargeNumbers.To(option == largeNumbers))
		}
	}
	name := p.Say("setting.numbers")
	return view.Setting(name, detail, view.Choice(settings.Numbers.Key, name, options, chosen, choose))
}

// readAloudRow says what to install if there is no voice.
func (s *Screen) readAloudRow(p screen.Page) view.Element {
	on := s.Voice.On()
	flip := func() { s.Voice.Switch(!on) }
	detail := p.Say(cmp.Or(s.Voice.Advice(), "about.read_aloud"))
	return view.Toggle(settings.ReadAloud.Key, p.Say("setting.read_aloud"), on, flip).Detail(detail)
}
