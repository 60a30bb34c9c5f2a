package app

import (
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/sound"
)

// loudest is the highest value of a volume setting.
const loudest = 100

// Mix is what should be heard now.
func (a *App) Mix() sound.Mix {
	values := a.Profile.Settings
	mix := sound.Mix{Track: settings.Music.In(values)}
	if a.Profile.On(settings.Mute) {
		return mix
	}
	mix.Effects = float64(settings.SoundVolume.In(values)) / loudest
	if !a.unfocused {
		mix.Music = float64(settings.MusicVolume.In(values)) / loudest
	}
	return mix
}

// MusicFailed tells the player why their own music cannot be played. It stays
// chosen, as its drive or its file may come back.
func (a *App) MusicFailed(e *sound.TrackError) {
	a.Notices.Answer(func(l words.Language) string {
		return l.Say("trouble.music_because", screen.FileName(e.Path), l.Say(e.Problem.Key()))
	})
}
