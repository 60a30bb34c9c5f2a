package resample

import "math"

// Weights are fixed-point numbers that add up to one.
const (
	weightBits = 20
	one        = 1 << weightBits
)

// A kernel says how much a sample counts at some distance from the point wanted.
type kernel struct {
	radius float64
	at     func(distance float64) float64
}

var (
	// catmullRom keeps edges sharp.
	catmullRom = kernel{radius: 2, at: catmullRomAt}
	// tent does half the work, and is enough for chroma, where the eye sees no edges.
	tent = kernel{radius: 1, at: tentAt}
)

func catmullRomAt(d float64) float64 {
	if d < 1 {
		return (1.5*d-2.5)*d*d + 1
	}
	return ((-0.5*d+2.5)*d-4)*d + 2
}

func tentAt(d float64) float64 {
	return 1 - d
}

// taps make one output sample: the weights of the inputs from first onwards.
type taps struct {
	first   int
	weights []int32
}

func (t taps) end() int {
	return t.first + len(t.weights)
}

// tapsFor returns the taps of the outputs that cover the span [from, to) of a
// line of inputs. When reducing, the kernel widens so that every input counts,
// which is what prevents aliasing.
func (k kernel) tapsFor(from, to float64, inputs, outputs int) []taps {
	step := (to - from) / float64(outputs)
	widening := max(step, 1)
	reach := k.radius * widening

	line := make([]taps, outputs)
	var exact []float64
	for i := range line {
		centre := from + (float64(i)+0.5)*step - 0.5

		first := int(math.Floor(centre-reach)) + 1
		first = min(max(first, 0), inputs-1)
		end := int(math.Ceil(centre + reach))
		end = max(min(end, inputs), first+1)

		exact = exact[:0]
		for input := first; input < end; input++ {
			distance := math.Abs(float64(input) - centre)
			exact = append(exact, k.at(distance/widening))
		}
		line[i] = taps{first: first, weights: normalise(exact)}
	}
	return line
}

// normalise rounds the running total rather than each weight, so that the
// weights add up to exactly one and a flat colour stays what it was.
func normalise(exact []float64) []int32 {
	if len(exact) == 1 {
		return []int32{one}
	}

	var total float64
	for _, weight := range exact {
		total += weight
	}

	weights := make([]int32, len(exact))
	var exactSoFar float64
	var roundedSoFar int32
	for i, weight := range exact {
		exactSoFar += weight
		weights[i] = int32(math.Round(exactSoFar/total*one)) - roundedSoFar
		roundedSoFar += weights[i]
	}
	return weights
}
