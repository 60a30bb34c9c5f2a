// Music synthesises the game's music and effects into assets/sounds.
//
// Run it from the root of the repository, with oggenc (vorbis-tools) installed:
//
//	go run ./assets/generate/music
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
)

// Peak levels. The music and any two effects add up to no more than full scale.
const (
	musicPeak   = 0.48
	effectPeak  = 0.24
	landingPeak = 0.17
	softPeak    = 0.12
)

// Vorbis qualities. Sharp attacks need more bits than held notes do.
const (
	musicQuality  = 2
	effectQuality = 6
)

func main() {
	if err := writeAll(filepath.Join("assets", "sounds")); err != nil {
		log.Fatal(err)
	}
}

// An effect is one short recording, and the level of its loudest sample.
type effect struct {
	name  string
	track track
	peak  float64
}

func allEffects() []effect {
	effects := []effect{
		{name: "refuse", track: knock(), peak: effectPeak},
		{name: "win", track: chime(), peak: effectPeak},
		{name: "wobble", track: wobble(), peak: softPeak},
	}
	addVariant := func(name string, i int, sound track, peak float64) {
		effects = append(effects, effect{name: fmt.Sprintf("%s-%d", name, i+1), track: sound, peak: peak})
	}
	for i, pitch := range tickPitches {
		addVariant("slide", i, tick(pitch), effectPeak)
	}
	for i, note := range []string{"F5", "A5", "C6"} {
		addVariant("home", i, settle(note), softPeak)
	}
	for i := range rippleNotes {
		addVariant("ripple", i, droplet(i), softPeak)
	}
	for i, note := range landingTune {
		addVariant("land", i, landing(note), landingPeak)
	}
	return effects
}

func writeAll(dir string) error {
	for _, e := range allEffects() {
		path := filepath.Join(dir, e.name+".ogg")
		if err := encode(path, e.track.pcm(e.peak), effectQuality); err != nil {
			return err
		}
	}
	return encode(filepath.Join(dir, "music.ogg"), perform(piece).pcm(musicPeak), musicQuality)
}

// encode writes 16-bit stereo samples as Ogg Vorbis. The stream's serial number,
// random by default, is fixed so that the same sound gives the same file.
func encode(path string, pcm []byte, quality int) error {
	oggenc := exec.Command("oggenc", "--quiet", "--raw", "--raw-rate", strconv.Itoa(sampleRate),
		"--serial", "1", "--quality", strconv.Itoa(quality), "--output", path, "-")
	oggenc.Stdin = bytes.NewReader(pcm)
	oggenc.Stderr = os.Stderr
	if err := oggenc.Run(); err != nil {
		return fmt.Errorf("encode %s: %w", path, err)
	}
	return nil
}
