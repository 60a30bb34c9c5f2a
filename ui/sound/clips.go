package sound

import (
	"bytes"
	"fmt"

	"github.com/jfreymuth/oggvorbis"

	"slidepuzzle/assets"
)

// clipNames lists the recordings of each effect, which are played in turn.
func clipNames() map[Effect][]string {
	names := map[Effect][]string{
		Slide:  {"slide-1", "slide-2", "slide-3", "slide-4"},
		Refuse: {"refuse"},
		Home:   {"home-1", "home-2", "home-3"},
		Win:    {"win"},
		Land:   {"land-1", "land-2", "land-3", "land-4", "land-5", "land-6", "land-7", "land-8"},
		Wobble: {"wobble"},
	}
	for note := range rippleNotes {
		name := fmt.Sprintf("ripple-%d", note+1)
		// With two takes, a carry can sound a note that the last carry has left ringing.
		names[firstRipple+Effect(note)] = []string{name, name}
	}
	return names
}

// A clip is a whole effect in the device's format.
type clip []byte

func loadClips() (map[Effect][]clip, error) {
	clips := map[Effect][]clip{}
	for effect, names := range clipNames() {
		for _, name := range names {
			c, err := loadClip(name)
			if err != nil {
				return nil, fmt.Errorf("load sound %s: %w", name, err)
			}
			clips[effect] = append(clips[effect], c)
		}
	}
	return clips, nil
}

func loadClip(name string) (clip, error) {
	ogg, err := assets.Sounds.ReadFile("sounds/" + name + ".ogg")
	if err != nil {
		return nil, err
	}
	samples, _, err := oggvorbis.ReadAll(bytes.NewReader(ogg))
	if err != nil {
		return nil, err
	}
	c := make(clip, len(samples)/2*frameBytes)
	for i := range len(samples) / 2 {
		frame{left: samples[2*i], right: samples[2*i+1]}.put(c[i*frameBytes:])
	}
	return c, nil
}
