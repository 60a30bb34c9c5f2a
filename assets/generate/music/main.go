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
	musicPeak  = 0.48
	effectPeak = 0.24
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

func writeAll(dir string) error {
	effects := map[string]track{"refuse": knock(), "win": chime()}
	for i, pitch := range tickPitches {
		effects[fmt.Sprintf("slide-%d", i+1)] = tick(pitch)
	}
	for name, effect := range effects {
		if err := encode(filepath.Join(dir, name+".ogg"), effect.pcm(effectPeak), effectQuality); err != nil {
			return err
		}
	}
	for i, note := range []string{"F5", "A5", "C6"} {
		if err := encode(
			filepath.Join(dir, fmt.Sprintf("home-%d.ogg", i+1)),
			settle(note).pcm(effectPeak/2),
			effectQuality,
		); err != nil {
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
