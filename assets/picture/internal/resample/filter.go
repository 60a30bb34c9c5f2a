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
	catmullRom = kernel{2, func(d float64) float64 {
		if d < 1 {
			return (1.5*d-2.5)*d*d + 1
		}
		return ((-0.5*d+2.5)*d-4)*d + 2
	}}
	// tent does half the work, and is enough for chroma, where the eye sees no edges.
	tent = kernel{1, func(d float64) float64 { return 1 - d }}
)

// taps make one output sample: the weights of the inputs from first onwards.
type taps struct {
	first   int
	weights []int32
}

func (t taps) end() int { return t.first + len(t.weights) }

// spread returns the taps of count outputs that cover the span [from, to) of a
// line of limit inputs. When reducing, the kernel widens so that every input
// counts, which is what prevents aliasing.
func (k kernel) spread(from, to float64, limit, count int) []taps {
	step := (to - from) / float64(count)
	widen := max(step, 1)
	line := make([]taps, count)
	var exact []float64
	for i := range line {
		centre := from + (float64(i)+0.5)*step - 0.5
		first := min(max(int(math.Floor(centre-k.radius*widen))+1, 0), limit-1)
		end := max(min(int(math.Ceil(centre+k.radius*widen)), limit), first+1)
		exact = exact[:0]
		for at := first; at < end; at++ {
			exact = append(exact, k.at(math.Abs(float64(at)-centre)/widen))
		}
		line[i] = taps{first, normalise(exact)}
	}
	return line
}

// normalise rounds the running total rather than each weight, so that the
// weights add up to exactly one and a flat colour stays what it was.
func normalise(exact []float64) []int32 {
	if len(exact) == 1 {
		return []int32{one}
	}
	var total, running float64
	for _, weight := range exact {
		total += weight
	}
	weights := make([]int32, len(exact))
	var given int32
	for i, weight := range exact {
		running += weight
		weights[i] = int32(math.Round(running/total*one)) - given
		given += weights[i]
	}
	return weights
}
