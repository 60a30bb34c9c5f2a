package sound

import (
	"encoding/binary"
	"math"
	"time"
)

// The device is given stereo 32-bit floats at this rate.
const (
	sampleRate = 44100
	frameBytes = 8
)

// A frame is one instant of sound: left and right, each from -1 to 1.
type frame [2]float32

func (f frame) times(gain float32) frame { return frame{f[0] * gain, f[1] * gain} }

func (f frame) plus(g frame) frame { return frame{f[0] + g[0], f[1] + g[1]} }

// put writes the frame in the device's format.
func (f frame) put(b []byte) {
	binary.LittleEndian.PutUint32(b, math.Float32bits(f[0]))
	binary.LittleEndian.PutUint32(b[4:], math.Float32bits(f[1]))
}

func framesIn(d time.Duration) int { return int(d * sampleRate / time.Second) }

// An endless source always has more frames, unless it fails.
type endless interface {
	fill(frames []frame) error
}
