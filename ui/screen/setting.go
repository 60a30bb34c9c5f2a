package screen

import (
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/view"
)

// SettingToggle is the switch of a setting, which the messages "setting.KEY" and "about.KEY" name and explain.
func (env *Env) SettingToggle(s settings.Setting[bool]) view.Element {
	name := env.Language.Say("setting." + s.Key)
	flip := func() { env.Profile.Flip(s) }
	return view.Toggle(s.Key, name, env.Profile.On(s), flip).Detail(env.Language.Say("about." + s.Key))
}
