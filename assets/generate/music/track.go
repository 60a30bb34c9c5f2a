package main

import (
	"encoding/binary"
	"math"
)

const sampleRate = 44100

// A wave is one channel of samples.
type wave []float64

// A track is a stereo recording joined end to start: whatever rings past its end
// is heard at its beginning, which is why the music has no seam.
type track [][2]float64

func samplesIn(seconds float64) int { return int(math.Round(seconds * sampleRate)) }

// mix adds a wave at a time in seconds, placed from -1 (left) to 1 (right).
func (t track) mix(w wave, at, level, pan float64) {
	// A sine and a cosine keep the loudness the same wherever the wave is placed.
	right, left := math.Sincos((pan + 1) * math.Pi / 4)
	start := samplesIn(at) + len(t) // so that a time before the start wraps round to the end
	for i, sample := range w {
		frame := &t[(start+i)%len(t)]
		frame[0] += sample * level * left
		frame[1] += sample * level * right
	}
}

// fadeOut brings the last seconds of the track down to silence.
func (t track) fadeOut(seconds float64) {
	length := samplesIn(seconds)
	for i := range length {
		gain := ease(float64(i) / float64(length))
		t[len(t)-1-i][0] *= gain
		t[len(t)-1-i][1] *= gain
	}
}

// pcm returns the track as 16-bit little-endian samples, the loudest at peak.
func (t track) pcm(peak float64) []byte {
	loudest := 0.0
	for _, frame := range t {
		loudest = max(loudest, math.Abs(frame[0]), math.Abs(frame[1]))
	}

	const bytesPerFrame = 4
	out := make([]byte, 0, bytesPerFrame*len(t))
	for _, frame := range t {
		for _, sample := range frame {
			scaled := int16(math.Round(sample / loudest * peak * math.MaxInt16))
			out = binary.LittleEndian.AppendUint16(out, uint16(scaled))
		}
	}
	return out
}

// ease rises from 0 to 1 as x does, with no corner at either end to make a click.
func ease(x float64) float64 {
	if x >= 1 {
		return 1
	}
	return (1 - math.Cos(math.Pi*x)) / 2
}
