package main

// All the notes of Relaxed play are of the F major pentatonic scale. They agree
// with each other in any order, and with whatever the music is playing.

// rippleNotes are heard while a tile is carried. They climb two steps and fall
// back one, like water running up a beach.
var rippleNotes = []string{"C4", "F4", "D4", "G4", "F4", "A4", "G4", "C5", "A4", "D5"}

// landingTune has a note for each tile that lands, so that filling a picture plays a tune.
var landingTune = []string{"F5", "G5", "A5", "C6", "A5", "D6", "C6", "G5"}

// droplet is one note of a ripple: a small wooden bar, struck softly. Each note
// lies a little to the right of the one before.
func droplet(step int) track {
	pitch := pitchOf(rippleNotes[step])
	w := make(wave, samplesIn(0.3))
	w.addPartial(pitch, 1, 0.075)
	w.addPartial(pitch*2, 0.22, 0.045)
	w.addPartial(pitch*3.99, 0.12, 0.018)

	climbed := float64(step) / float64(len(rippleNotes)-1)
	t := make(track, samplesIn(0.45))
	t.mix(w.envelope(0.003, 0.1), 0, 1, 0.7*(climbed-0.5))
	newReverb(0.7).apply(t, 0.12)
	t.fadeOut(0.2)
	return t
}

// landing is a carried tile coming home: wood on wood, and then a note that rings on.
func landing(note string) track {
	pitch := pitchOf(note)
	thud := make(wave, samplesIn(0.08))
	thud.addPartial(pitchOf("F3"), 1, 0.016)

	t := make(track, samplesIn(1.8))
	t.mix(thud.envelope(0.002, 0.03), 0, 0.6, 0)
	t.mix(marimba(pitch, 0)[:samplesIn(1.5)], 0, 1, -0.1)
	t.mix(feltPiano(pitch/2, 0.4), 0, 0.45, 0)
	t.mix(bell(pitch), 0.012, 0.3, 0.2)
	newReverb(1.3).apply(t, 0.13)
	t.fadeOut(1)
	return t
}

// wobble is a wrong tile rocking in its place. It is three soft bumps on one
// note, for a falling tune would sound like a scolding.
func wobble() track {
	t := make(track, samplesIn(0.36))
	for i, level := range []float64{1, 0.55, 0.25} {
		bump := make(wave, samplesIn(0.16))
		bump.addPartial(pitchOf("A3"), 1, 0.035)
		bump.addPartial(pitchOf("A4"), 0.4, 0.022)
		t.mix(bump.envelope(0.009, 0.06), 0.09*float64(i), level, 0)
	}
	return t
}
