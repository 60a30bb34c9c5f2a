package screen

import (
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/host/sound"
)

// Mix is what should be heard now.
func (a *App) Mix() sound.Mix {
	values := a.profile.Settings
	mix := sound.Mix{Track: settings.Music.In(values)}
	if a.profile.On(settings.Mute) {
		return mix
	}
	mix.Effects = float64(settings.SoundVolume.In(values)) / 100
	if !a.unfocused {
		mix.Music = float64(settings.MusicVolume.In(values)) / 100
	}
	return mix
}

// MusicFailed tells the player that their own music cannot be played. A file
// that is only missing stays chosen, as its drive may come back.
func (a *App) MusicFailed(e *sound.TrackError) {
	if e.Missing {
		a.notices.tell(line("trouble.music_missing", fileName(e.Path)))
		return
	}
	a.notices.answer(line("trouble.music", fileName(e.Path)))
	a.profile.Set(settings.Music.To(""))
}
