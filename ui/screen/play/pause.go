package play

import (
	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// viewPause covers the game with all that is not needed while playing it, over
// the board if that is wide enough.
func (s *Screen) viewPause(p screen.Page, over layout.Rect, d mode.Description) {
	const rowHeight = 46
	resume := widget.Button{ID: "resume", Label: p.Say("play.resume"), Icon: icon.Play, Look: widget.Primary, Press: func() { s.Game.SetPaused(false) }}
	p.Cover()
	p.Control(widget.Control{ID: "paused", Rect: p.Bounds, PointerOnly: true, Press: resume.Press})
	rules := s.Game.Display()
	if rules.Wordless {
		p.IconButton(p.Bounds.Middle(160, 160), resume)
		return
	}
	next, solve := s.button(p, settings.NewDeal, icon.Deal, true), widget.Button{ID: "solve", Label: p.Say("play.solve"), Icon: icon.Solve, Press: s.showSolution}
	if next.Label = d.Next; rules.Solution != nil {
		next.Icon, solve.Label, solve.Icon = icon.Skip, p.Say("play.show_me"), icon.Show
	}
	buttons := []widget.Button{
		s.button(p, settings.SameDeal, icon.Restart, true), next, solve, screen.ShareButton(p, s.Env, s.Game.Setup().Board),
		{ID: "settings", Label: p.Say("settings.title"), Icon: icon.Settings, Press: s.Nav.ShowSettings},
		screen.ExitButton(p, s.Nav),
	}
	toggles := []settings.Setting[bool]{settings.Numbers, settings.HideClock, settings.HideMoves}
	buttonsHeight := float64((len(buttons)+1)/2) * (rowHeight + 8)
	room := p.Bounds
	if p.Wide() && over.W > screen.DialogWidth+2*screen.SheetPad {
		room.X, room.W = over.X, over.W
	}
	body := screen.ViewSheet(p, room, p.Say("play.paused"), 62+theme.Pad+buttonsHeight+float64(len(toggles))*38)
	p.Button(body.CutTop(62, theme.Pad), resume)
	p.Buttons(body.CutTop(buttonsHeight-8, 12), 2, 8, buttons...)
	for _, setting := range toggles {
		screen.ViewToggle(p, body.CutTop(34, 4), screen.Toggle{setting.Key, p.Say("setting." + setting.Key), s.Profile.On(setting), func() { s.Profile.Flip(setting) }})
	}
}
