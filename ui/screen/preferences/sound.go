package preferences

import (
	"github.com/adrg/xdg"

	"slidepuzzle/game/settings"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/sound"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

func (s *Screen) soundRows(p screen.Page) []view.Element {
	return []view.Element{
		s.volumeRow(p, settings.MusicVolume),
		s.volumeRow(p, settings.SoundVolume),
		s.SettingToggle(settings.Mute),
		s.musicRow(p),
		view.Detail(p.Say("settings.sound_is_shared")),
	}
}

func (s *Screen) volumeRow(p screen.Page, volume settings.Setting[int]) view.Element {
	const sliderWidth, loudest, step = 400, 100, 5
	now := volume.In(s.Profile.Settings)
	set := func(percent int) {
		if percent != now {
			s.Profile.Set(volume.To(percent))
			s.Sound(sound.Slide) // to be judged by
		}
	}
	name := p.Say("setting." + volume.Key)
	slider := view.Slider(volume.Key, name, p.Percent(now), view.Scale{Max: loudest, Now: now, Step: step}, set)
	return view.Setting(name, "", view.Width(sliderWidth, slider))
}

func (s *Screen) musicRow(p screen.Page) view.Element {
	path := settings.Music.In(s.Profile.Settings)
	playing := p.Say("settings.our_music")
	if path != "" {
		playing = screen.FileName(path)
	}
	useOurs := func() { s.Profile.Set(settings.Music.To("")) }
	return view.Setting(p.Say("settings.music"), playing, view.Flow(widget.Right,
		view.If(path != "", view.Button("our_music", p.Say("settings.use_ours"), useOurs)),
		view.Button("own_music", p.Say("settings.choose_music"), s.askForMusic).Icon(icon.Music),
	))
}

func (s *Screen) askForMusic() {
	request := filedialog.Request{
		Title:      s.Language.Say("settings.music_title"),
		Kind:       "MP3, Ogg",
		Extensions: []string{"mp3", "ogg", "oga"},
		Folder:     screen.FirstFolder(xdg.UserDirs.Music),
	}
	s.Files.Ask(request, func(path string) { s.Profile.Set(settings.Music.To(path)) })
}
