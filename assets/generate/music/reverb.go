package main

import "math"

// A delayLine is one path through a room: a delay that loses level and brightness.
type delayLine struct {
	delayed []float64
	next    int // the oldest sample, which comes out next
	gain    float64
	output  float64 // the latest sample to come out, dulled by a low-pass filter
}

// A reverb is a feedback delay network: every delay line feeds all the others.
type reverb []delayLine

// newReverb returns a room in which a sound falls by 60 dB in decay seconds.
func newReverb(decay float64) reverb {
	const sixtyDecibelsDown = 0.001
	var r reverb
	// Prime lengths keep the echoes from lining up into a pitch.
	for _, length := range []int{1277, 1601, 1949, 2333, 2741, 3167, 3659, 4211} {
		gain := math.Pow(sixtyDecibelsDown, float64(length)/(decay*sampleRate))
		r = append(r, delayLine{delayed: make([]float64, length), gain: gain})
	}
	return r
}

// process takes one frame of sound and returns one frame of its reverberation.
// The delay lines belong to the left and the right channel in turn.
func (r reverb) process(dry [2]float64) (wet [2]float64) {
	const brightness = 0.45
	for i := range r {
		line := &r[i]
		line.output += brightness * (line.gain*line.delayed[line.next] - line.output)
		wet[i%2] += line.output
	}
	// A Householder reflection mixes the echoes without adding energy.
	shared := (wet[0] + wet[1]) * 2 / float64(len(r))
	for i := range r {
		line := &r[i]
		line.delayed[line.next] = dry[i%2] + line.output - shared
		line.next = (line.next + 1) % len(line.delayed)
	}
	return wet
}

// warmUp fills the delay lines with a sound, which it leaves unchanged.
func (r reverb) warmUp(t track) {
	for _, frame := range t {
		r.process(frame)
	}
}

// apply adds an amount of the room's reverberation to a track.
func (r reverb) apply(t track, amount float64) {
	for i := range t {
		wet := r.process(t[i])
		t[i][0] += amount * wet[0]
		t[i][1] += amount * wet[1]
	}
}
