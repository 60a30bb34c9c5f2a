package sound

import "math"

const (
	// sincLobes is how many zero crossings of the sinc are kept on each side.
	sincLobes = 12
	// sincPhases is how finely a position between two frames is told.
	sincPhases = 512
)

// A resampler changes a source's rate to the device's with a windowed sinc, which
// also removes what is too high for the lower of the two rates.
type resampler struct {
	source  endless
	rate    int
	kernels [sincPhases][]float32

	buffer []frame
	ahead  []frame // the part of buffer from the next output's first tap onwards
	offset int     // how far that output lies past a source frame, in 1/sampleRate
}

// resample returns a source of the given rate at the device's rate.
func resample(source endless, rate int) endless {
	if rate == sampleRate {
		return source
	}
	const passband = 0.92 // the rest of the range is left for the filter to fall in
	cutoff := passband * min(1, sampleRate/float64(rate))
	taps := 2 * int(math.Ceil(sincLobes/cutoff))
	r := &resampler{source: source, rate: rate, buffer: make([]frame, taps+decodeFrames)}
	for phase := range r.kernels {
		r.kernels[phase] = sincKernel(taps, cutoff, float64(phase)/sincPhases)
	}
	return r
}

// sincKernel returns the weights that give the signal a fraction of a frame past
// the middle tap. The cutoff is a share of the source's highest frequency.
func sincKernel(taps int, cutoff, fraction float64) []float32 {
	kernel := make([]float32, taps)
	half := float64(taps / 2)
	for i := range kernel {
		x := float64(i) - (half - 1) - fraction
		sinc := cutoff
		if x != 0 {
			sinc = math.Sin(math.Pi*cutoff*x) / (math.Pi * x)
		}
		blackman := 0.42 + 0.5*math.Cos(math.Pi*x/half) + 0.08*math.Cos(2*math.Pi*x/half)
		kernel[i] = float32(sinc * blackman)
	}
	return kernel
}

func (r *resampler) fill(frames []frame) error {
	for i := range frames {
		kernel := r.kernels[r.offset*sincPhases/sampleRate]
		if len(r.ahead) < len(kernel) {
			kept := copy(r.buffer, r.ahead)
			if err := r.source.fill(r.buffer[kept:]); err != nil {
				return err
			}
			r.ahead = r.buffer
		}
		var left, right float32
		taps := r.ahead[:len(kernel)]
		for j, weight := range kernel {
			left += taps[j].left * weight
			right += taps[j].right * weight
		}
		frames[i] = frame{left: left, right: right}
		r.offset += r.rate
		r.ahead = r.ahead[r.offset/sampleRate:]
		r.offset %= sampleRate
	}
	return nil
}
