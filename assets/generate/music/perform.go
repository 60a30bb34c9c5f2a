package main

import (
	"math"
	"math/rand/v2"
)

const secondsPerBar = beatsPerBar * secondsPerBeat

// A performer records bars one after another, as unevenly as a person would.
type performer struct {
	track    track
	random   *rand.Rand
	barStart float64 // seconds
}

// perform returns one lap of a piece.
func perform(sections []section) track {
	bars := 0
	for _, s := range sections {
		bars += len(s.bars)
	}
	p := performer{
		track:    make(track, samplesIn(float64(bars)*secondsPerBar)),
		random:   rand.New(rand.NewPCG(15, 16)),
		barStart: 0.15, // so that the file is not cut in the middle of an attack
	}
	for _, s := range sections {
		for _, b := range s.bars {
			p.playBar(b, s)
			p.barStart += secondsPerBar
		}
	}
	// The first bar sounds in a room that is still ringing with the last.
	hall := newReverb(2.6)
	hall.warmUp(p.track[len(p.track)-samplesIn(6):])
	hall.apply(p.track, 0.16)
	return p.track
}

func (p *performer) playBar(b bar, s section) {
	for i, name := range b.chord[2:] {
		p.track.mix(pad(pitchOf(name), secondsPerBar), p.barStart-0.4, 0.085*s.level, 0.6*float64(i-1))
	}
	for _, st := range s.leftHand {
		// The pedal holds each note to the end of the bar.
		n := note{pitchOf(b.chord[st.note]), st.beat, beatsPerBar - st.beat}
		level := 0.36
		if st.note == 0 {
			level = 0.5
		}
		p.play(feltPiano, n, level*s.level, keyboardPan(n))
	}
	for _, n := range notesOf(b.piano) {
		p.play(feltPiano, n, 0.95*s.level, keyboardPan(n))
	}
	for _, n := range notesOf(b.marimba) {
		p.play(marimba, n, 0.55*s.level, -0.3)
	}
}

// play records a note a little off the beat and a little off its level, and
// more softly between beats than on them.
func (p *performer) play(v voice, n note, level, pan float64) {
	if n.start != math.Trunc(n.start) {
		level *= 0.85
	}
	at := p.barStart + n.start*secondsPerBeat + 0.02*(p.random.Float64()-0.5)
	level *= 0.9 + 0.2*p.random.Float64()
	p.track.mix(v(n.pitch, n.length*secondsPerBeat), at, level, pan)
}

// keyboardPan puts low notes to the left, as a pianist hears them.
func keyboardPan(n note) float64 { return 0.15 * math.Log2(n.pitch/pitchOf("C4")) }
