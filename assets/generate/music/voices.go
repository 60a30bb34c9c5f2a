package main

import (
	"math"
	"math/cmplx"
)

// A voice plays one note, of a pitch in hertz, held for some seconds.
type voice func(pitch, held float64) wave

// addPartial adds a sine that dies away, falling to 1/e of its level in decay seconds.
// Anything struck sounds as a handful of these.
func (w wave) addPartial(pitch, level, decay float64) {
	// The sine is the height of a point that spirals inwards, by one multiplication for each sample.
	turn := cmplx.Exp(complex(-1/decay, 2*math.Pi*pitch) / sampleRate)
	point := complex(level, 0)
	// Twelve decays down is below what 16 bits can hold.
	for i := range min(len(w), samplesIn(12*decay)) {
		w[i] += imag(point)
		point *= turn
	}
}

// envelope fades the wave in over attack seconds and out over release seconds.
func (w wave) envelope(attack, release float64) wave {
	for i := range w {
		fadeIn := ease(float64(i) / (attack * sampleRate))
		fadeOut := ease(float64(len(w)-1-i) / (release * sampleRate))
		w[i] *= fadeIn * fadeOut
	}
	return w
}

// feltPiano is a piano with cloth between hammer and strings: a slow attack and
// few overtones.
func feltPiano(pitch, held float64) wave {
	const (
		damper    = 0.7    // seconds for a released note to stop
		stiffness = 0.0003 // a real string's overtones run sharp
		felt      = 1500   // hertz above which the cloth swallows overtones
		middleC   = 262    // hertz
		overtones = 10
	)
	w := make(wave, samplesIn(held+damper))
	sustain := 2.2 * math.Sqrt(middleC/pitch) // low strings ring longer
	for n := 1.0; n <= overtones; n++ {
		overtone := pitch * n * math.Sqrt(1+stiffness*n*n)
		level := math.Pow(n, -1.25) / (1 + overtone*overtone/(felt*felt))
		decay := sustain / (1 + 0.4*(n-1))
		// Two strings, barely out of tune: a quick bloom and a long afterglow.
		w.addPartial(overtone*1.0006, 0.6*level, decay/4)
		w.addPartial(overtone*0.9997, 0.4*level, decay)
	}
	w.addPartial(95, 0.05, 0.025) // the hammer's thud
	return w.envelope(0.009, damper)
}

// marimba is a wooden bar under a yarn mallet. It rings out however long it is held.
func marimba(pitch, _ float64) wave {
	decay := 0.45 * math.Sqrt(440/pitch)
	w := make(wave, samplesIn(6*decay))
	w.addPartial(pitch, 1, decay)
	w.addPartial(pitch*3.99, 0.14, decay/5)
	w.addPartial(pitch*9.9, 0.015, decay/14)
	return w.envelope(0.004, decay)
}

// pad is a slow swell of three detuned tones that overlaps the next chord.
func pad(pitch, held float64) wave {
	const (
		swell     = 1.4 // seconds
		overtones = 4
		decay     = 20 // seconds: so long that the note seems held
	)
	tones := []struct{ detune, level float64 }{
		{detune: 0.9977, level: 0.22},
		{detune: 1, level: 0.56},
		{detune: 1.0031, level: 0.22},
	}

	w := make(wave, samplesIn(held+swell))
	for _, tone := range tones {
		for n := 1.0; n <= overtones; n++ {
			w.addPartial(pitch*tone.detune*n, tone.level/(n*n), decay)
		}
	}
	return w.envelope(swell, swell)
}
