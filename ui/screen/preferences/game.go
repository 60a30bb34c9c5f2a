package preferences

import (
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/view"
)

// rareSwitches are wanted by few, and are set in settings.txt. One that has
// been set shows on the Game page, so that it can be set back.
var rareSwitches = []settings.Setting[bool]{settings.LookAlikes, settings.HintsOn, settings.HideMoves}

func rareSwitchesInUse(values settings.Values) []settings.Setting[bool] {
	var inUse []settings.Setting[bool]
	for _, rare := range rareSwitches {
		if rare.In(values) != rare.Default {
			inUse = append(inUse, rare)
		}
	}
	return inUse
}

func (s *Screen) gameRows(p screen.Page) []view.Element {
	rows := []view.Element{
		s.choiceRow(p, settings.SlideSpeed),
		s.SettingToggle(settings.HideClock),
		s.SettingToggle(settings.OneTile),
		s.SettingToggle(settings.Hover),
		s.SettingToggle(settings.FullScreen),
	}
	for _, rare := range s.rareInUse {
		rows = append(rows, s.SettingToggle(rare))
	}
	return rows
}
