package main

import (
	"math"
	"math/rand/v2"
)

// The levels of the parts, before their section's own.
const (
	padLevel      = 0.085
	bassLevel     = 0.5
	leftHandLevel = 0.36
	pianoLevel    = 0.95
	marimbaLevel  = 0.55
)

// The hall that the music is played in.
const (
	hallDecay  = 2.6 // seconds
	hallAmount = 0.16
	hallWarmUp = 6 // seconds, by which time no earlier sound can be heard
)

// A performer records bars one after another, as unevenly as a person would.
type performer struct {
	track    track
	random   *rand.Rand
	barStart float64 // seconds
}

// perform returns a piece played once through, ready to loop.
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
	hall := newReverb(hallDecay)
	hall.warmUp(p.track[len(p.track)-samplesIn(hallWarmUp):])
	hall.apply(p.track, hallAmount)
	return p.track
}

func (p *performer) playBar(b bar, s section) {
	const marimbaPan = -0.3
	p.playPad(b.chord, s.level)
	p.playLeftHand(b.chord, s)
	for _, n := range notesOf(b.piano) {
		p.play(feltPiano, n, pianoLevel*s.level, keyboardPan(n))
	}
	for _, n := range notesOf(b.marimba) {
		p.play(marimba, n, marimbaLevel*s.level, marimbaPan)
	}
}

// playPad holds the chord's three upper notes, one each at the left, the middle and the right.
func (p *performer) playPad(c chord, level float64) {
	const (
		headStart = 0.4 // seconds, as a pad is slow to swell
		panApart  = 0.6
	)
	for i, name := range c[2:] {
		pan := panApart * float64(i-1)
		p.track.mix(pad(pitchOf(name), secondsPerBar), p.barStart-headStart, padLevel*level, pan)
	}
}

func (p *performer) playLeftHand(c chord, s section) {
	for _, stroke := range s.leftHand {
		// The pedal holds each note to the end of the bar.
		n := note{pitch: pitchOf(c[stroke.note]), start: stroke.beat, length: beatsPerBar - stroke.beat}
		level := leftHandLevel
		if stroke.note == 0 {
			level = bassLevel
		}
		p.play(feltPiano, n, level*s.level, keyboardPan(n))
	}
}

// play records a note a little off the beat and a little off its level, and
// more softly between beats than on them.
func (p *performer) play(instrument voice, n note, level, pan float64) {
	const (
		offBeatShare = 0.85
		timingSpread = 0.02 // seconds
		levelSpread  = 0.2
	)
	isOnBeat := n.start == math.Trunc(n.start)
	if !isOnBeat {
		level *= offBeatShare
	}

	at := p.barStart + n.start*secondsPerBeat + p.jitter(timingSpread)
	level *= 1 + p.jitter(levelSpread)
	p.track.mix(instrument(n.pitch, n.length*secondsPerBeat), at, level, pan)
}

// jitter returns a random number in a range of some width around 0.
func (p *performer) jitter(spread float64) float64 { return spread * (p.random.Float64() - 0.5) }

// keyboardPan puts low notes to the left, as a pianist hears them.
func keyboardPan(n note) float64 { return 0.15 * math.Log2(n.pitch/pitchOf("C4")) }
