package play

import (
	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/view"
)

// handleWhilePaused leaves the arrows and Space to the menu.
func (s *Screen) handleWhilePaused(e input.Event) bool {
	if e.Kind != input.KeyDown || e.Repeat {
		return false
	}
	action := s.Keys.ActionOf(e)
	if e.Key == input.Escape || action == settings.Pause {
		s.resume()
		return true
	}
	return dealAgain(s.Env, action, s.Game.Mode())
}

func (s *Screen) resume() {
	s.Game.SetPaused(false)
}

// viewPause covers the game with all that is not needed while playing it.
func (s *Screen) viewPause(p screen.Page, description mode.Description) {
	if s.Game.Display().Wordless {
		p.Cover()
		resume := largeIconButton("resume", p.Say("play.resume"), icon.Play, s.resume)
		view.Show(p.Page, p.Say("play.paused"), view.Centred(resume.Primary()))
		return
	}

	const buttonWidth = 170
	view.Dialog{
		Title: p.Say("play.paused"),
		Body: view.Column(
			labelled("resume", p.Say("play.resume"), icon.Play, s.resume).Primary().Large(),
			view.Grid(buttonWidth, s.pauseButtons(p, description)...),
			view.Column(s.pauseSwitches(p)...).Gap(0),
		),
	}.Show(p.Page)
}

func (s *Screen) pauseButtons(p screen.Page, description mode.Description) []view.Element {
	buttons := []view.Element{
		s.actionButton(p, settings.SameDeal, icon.Restart, labelled),
		s.namedActionButton(p, settings.NewDeal, description.Next, icon.Deal, labelled),
	}
	buttons = append(buttons, s.style.menuButtons(p)...)
	swapPhoto := s.swapPhotoButton(p)
	if swapPhoto != nil { // a grid would leave a hole for it
		buttons = append(buttons, swapPhoto)
	}
	return append(buttons,
		labelled("settings", p.Say("play.settings"), icon.Settings, s.Nav.ShowSettings),
		exitButton(p, s.Nav, labelled),
	)
}

func (s *Screen) pauseSwitches(p screen.Page) []view.Element {
	display := s.Game.Display()
	return []view.Element{
		view.If(!display.Numbered, s.settingSwitch(s.style.numbers(), p.Say("play.numbers"))),
		view.If(display.Figures == mode.MovesAndTime, s.settingSwitch(settings.HideClock, p.Say("play.hide_clock"))),
		view.If(display.Figures != mode.NoFigures, s.settingSwitch(settings.HideMoves, p.Say("play.hide_moves"))),
	}
}

func (s *Screen) settingSwitch(setting settings.Setting[bool], label string) view.Element {
	return view.Toggle(setting.Key, label, s.Profile.On(setting), func() { s.Profile.Flip(setting) })
}
