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

// A frame is one instant of sound. Each side runs from -1 to 1.
type frame struct {
	left, right float32
}

func (f frame) times(gain float32) frame {
	return frame{left: f.left * gain, right: f.right * gain}
}

func (f frame) plus(g frame) frame {
	return frame{left: f.left + g.left, right: f.right + g.right}
}

func (f frame) minus(g frame) frame {
	return frame{left: f.left - g.left, right: f.right - g.right}
}

// put writes the frame in the device's format.
func (f frame) put(b []byte) {
	binary.LittleEndian.PutUint32(b, math.Float32bits(f.left))
	binary.LittleEndian.PutUint32(b[4:], math.Float32bits(f.right))
}

func framesIn(d time.Duration) int {
	return int(d * sampleRate / time.Second)
}

// An endless source always has more frames, unless it fails.
type endless interface {
	fill(frames []frame) error
}
