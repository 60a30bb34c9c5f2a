package main

import "math"

// An echo is one path through a room: a delay that loses level and brightness.
type echo struct {
	delayed []float64
	next    int
	gain    float64
	dulled  float64
}

// A room is a feedback delay network: every echo feeds all the others.
type room []echo

// newRoom returns a room in which a sound falls by 60 dB in decay seconds.
func newRoom(decay float64) room {
	var r room
	// Prime lengths keep the echoes from lining up into a pitch.
	for _, length := range []int{1277, 1601, 1949, 2333, 2741, 3167, 3659, 4211} {
		gain := math.Pow(0.001, float64(length)/(decay*sampleRate))
		r = append(r, echo{delayed: make([]float64, length), gain: gain})
	}
	return r
}

// answer takes one frame of sound and returns one frame of its reverberation.
func (r room) answer(dry [2]float64) (wet [2]float64) {
	const brightness = 0.45
	for i := range r {
		e := &r[i]
		e.dulled += brightness * (e.gain*e.delayed[e.next] - e.dulled)
		wet[i%2] += e.dulled
	}
	// A Householder reflection mixes the echoes without adding energy.
	shared := (wet[0] + wet[1]) * 2 / float64(len(r))
	for i := range r {
		e := &r[i]
		e.delayed[e.next] = dry[i%2] + e.dulled - shared
		e.next = (e.next + 1) % len(e.delayed)
	}
	return wet
}

// listen fills the room with a sound without changing it.
func (r room) listen(t tape) {
	for _, frame := range t {
		r.answer(frame)
	}
}

// colour adds an amount of the room's reverberation to a tape.
func (r room) colour(t tape, amount float64) {
	for i := range t {
		wet := r.answer(t[i])
		t[i][0] += amount * wet[0]
		t[i][1] += amount * wet[1]
	}
}
