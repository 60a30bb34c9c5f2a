package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A note has a pitch in hertz, and a start and a length in beats.
type note struct {
	pitch, start, length float64
}

// notesOf reads one bar of a tune. "-:1 Bb4:3" is a beat's rest and then three
// beats of the B flat above middle C. A mistake in the score panics.
func notesOf(tune string) []note {
	var notes []note
	beat := 0.0
	for word := range strings.FieldsSeq(tune) {
		name, beats, _ := strings.Cut(word, ":")
		length, err := strconv.ParseFloat(beats, 64)
		if err != nil {
			panic(fmt.Sprintf("%q has no length", word))
		}
		if name != "-" {
			notes = append(notes, note{pitch: pitchOf(name), start: beat, length: length})
		}
		beat += length
	}
	if tune != "" && beat != beatsPerBar {
		panic(fmt.Sprintf("%q has %g beats", tune, beat))
	}
	return notes
}

// pitchOf returns the hertz of a name such as "A4" or "Eb2".
func pitchOf(name string) float64 {
	const (
		keyboard       = "C.D.EF.G.A.B" // one octave, with a dot for each black key
		tuningPitch    = 440            // of A4
		tuningOctave   = 4
		tuningSemitone = 9
	)
	semitone := strings.IndexByte(keyboard, name[0])
	digits, flat := strings.CutPrefix(name[1:], "b")
	octave, err := strconv.Atoi(digits)
	if semitone < 0 || err != nil {
		panic(fmt.Sprintf("%q is not a note", name))
	}
	if flat {
		semitone--
	}

	octavesAboveTuning := float64(octave-tuningOctave) + float64(semitone-tuningSemitone)/float64(len(keyboard))
	return tuningPitch * math.Exp2(octavesAboveTuning)
}
