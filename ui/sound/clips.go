package sound

import (
	"bytes"
	"fmt"

	"github.com/jfreymuth/oggvorbis"

	"slidepuzzle/assets"
)

// clipNames lists the recordings of each effect, which are played in turn.
var clipNames = map[Effect][]string{
	Slide:  {"slide-1", "slide-2", "slide-3", "slide-4"},
	Refuse: {"refuse"},
	Home:   {"home-1", "home-2", "home-3"},
	Win:    {"win"},
}

// A clip is a whole effect in the device's format.
type clip []byte

func loadClips() (map[Effect][]clip, error) {
	clips := map[Effect][]clip{}
	for effect, names := range clipNames {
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
		frame{samples[2*i], samples[2*i+1]}.put(c[i*frameBytes:])
	}
	return c, nil
}
