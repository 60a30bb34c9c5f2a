package main

// tickPitches are near enough to be one sound, and far enough apart that a run
// of slides does not rattle like a machine.
var tickPitches = []float64{640, 685, 612, 662}

// tick is a wooden tile meeting its neighbour. A block's overtones are not
// harmonic and are gone in milliseconds.
func tick(pitch float64) track {
	w := make(wave, samplesIn(0.07))
	w.addPartial(pitch*0.37, 0.45, 0.012) // the tray under the tile
	w.addPartial(pitch, 1, 0.009)
	w.addPartial(pitch*1.71, 0.55, 0.006)
	w.addPartial(pitch*2.83, 0.35, 0.004)
	w.addPartial(pitch*4.37, 0.16, 0.002)
	return centred(w.envelope(0.0007, 0.02))
}

// settle is a tile coming home: a softer tick, and a small bell on a note of the music's chord.
func settle(note string) track {
	w := make(wave, samplesIn(0.3))
	w.addPartial(230, 0.5, 0.012)
	w.addPartial(pitchOf(note), 1, 0.07)
	w.addPartial(pitchOf(note)*2, 0.15, 0.04)
	return centred(w.envelope(0.004, 0.1))
}

// knock is a tile pushed against the frame: low and dull, with just enough above
// 300 Hz to be heard from a laptop.
func knock() track {
	w := make(wave, samplesIn(0.16))
	w.addPartial(147, 1, 0.030)
	w.addPartial(233, 0.7, 0.022)
	w.addPartial(371, 0.5, 0.014)
	w.addPartial(560, 0.15, 0.007)
	return centred(w.envelope(0.003, 0.05))
}

// chime climbs the music's home chord, so that it fits whatever is playing.
func chime() track {
	const (
		firstNoteAt  = 0.05
		secondsApart = 0.09
		panApart     = 0.2
	)
	t := make(track, samplesIn(2.2))
	for i, name := range []string{"F4", "C5", "G5", "A5", "C6"} {
		at := firstNoteAt + secondsApart*float64(i)
		pan := panApart * float64(i-2) // the third note is in the middle
		t.mix(feltPiano(pitchOf(name), 1), at, 1, pan)
		t.mix(bell(pitchOf(name)), at, 0.5, -pan)
	}
	t.mix(feltPiano(pitchOf("F3"), 1.3), firstNoteAt, 0.7, 0)
	newReverb(1.6).apply(t, 0.15)
	t.fadeOut(0.8)
	return t
}

func bell(pitch float64) wave {
	w := make(wave, samplesIn(1.7))
	w.addPartial(pitch, 1, 0.55)
	w.addPartial(pitch*2, 0.2, 0.3)
	w.addPartial(pitch*4.02, 0.07, 0.12)
	return w.envelope(0.003, 0.5)
}

func centred(w wave) track {
	t := make(track, len(w))
	t.mix(w, 0, 1, 0)
	return t
}
