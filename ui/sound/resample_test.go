package sound

import (
	"math"
	"testing"
)

type sine struct{ turnsPerFrame, turns float64 }

func (s *sine) fill(frames []frame) error {
	for i := range frames {
		v := float32(math.Sin(2 * math.Pi * s.turns))
		frames[i] = frame{left: v, right: -v}
		s.turns += s.turnsPerFrame
	}
	return nil
}

func resampledSine(t *testing.T, pitch float64, rate int) []frame {
	t.Helper()
	frames := make([]frame, sampleRate)
	must(t, resample(&sine{turnsPerFrame: pitch / float64(rate)}, rate).fill(frames))
	return frames
}

func TestResamplingKeepsAToneAndAddsNothing(t *testing.T) {
	const pitch = 300
	for _, rate := range []int{lowestRate, 8000, 22050, 44100, 44101, 48000, 96000, highestRate} {
		frames := resampledSine(t, pitch, rate)
		power := 0.0
		for _, f := range frames {
			power += 2 * float64(f.right) * float64(f.right) / sampleRate
		}
		_, level := levelsAt(frames, pitch)
		rest := power - level*level
		if math.Abs(level-1) > 0.01 || rest > 1e-5 {
			t.Errorf("from %d Hz: level %.4f, power of everything else %.2g", rate, level, rest)
		}
	}
}

func TestResamplingDropsWhatIsTooHigh(t *testing.T) {
	if got := peak(resampledSine(t, 30000, 96000)); got > 0.001 {
		t.Errorf("30 kHz folds back at %.4f", got)
	}
}
