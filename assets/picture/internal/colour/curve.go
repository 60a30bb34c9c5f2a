package colour

import "math"

// A Transfer is a transfer curve that is no plain power. The zero Transfer is sRGB's.
type Transfer int

// The curves that have names.
const (
	PQ  Transfer = iota + 1 // perceptual quantiser: HDR, in absolute brightness
	HLG                     // hybrid log-gamma: HDR, relative to the display
	log100
	log316
)

// A Curve turns a stored level into an amount of light. The zero Curve is sRGB's.
type Curve struct {
	Transfer Transfer
	Gamma    float64 // if it is not zero, light is the level to this power
}

// curvesByCode follows table 3 of ITU-T H.273. The curves of ordinary video are
// left out, because browsers show them as sRGB.
var curvesByCode = map[int]Curve{
	4:  {Gamma: 2.2},
	5:  {Gamma: 2.8},
	8:  {Gamma: 1},
	9:  {Transfer: log100},
	10: {Transfer: log316},
	16: {Transfer: PQ},
	17: {Gamma: 2.6},
	18: {Transfer: HLG},
}

// PowerCurve returns the curve of a gamma that a file states. Programs write
// 2.2 when they mean sRGB, and a gamma that makes no sense is passed over.
func PowerCurve(gamma float64) Curve {
	const lowest, highest = 0.1, 10

	curve := Curve{Gamma: gamma}
	if gamma < lowest || gamma > highest || curve.IsNearSRGB() {
		return Curve{}
	}
	return curve
}

// IsNearSRGB reports whether the curve can hardly be told from sRGB's.
func (c Curve) IsNearSRGB() bool {
	const srgbGamma, tolerance = 2.2, 0.05
	return c == Curve{} || math.Abs(c.Gamma-srgbGamma) < tolerance
}

func (c Curve) isHDR() bool {
	return c.Transfer == PQ || c.Transfer == HLG
}

// whiteNits is how bright a sheet of paper is in HDR, in cd/m² (ITU-R BT.2408).
const whiteNits = 203

// light returns the light of a level from 0 to 1, where white is 1. For HLG it
// is the scene's light, which hlgGain turns into the display's.
func (c Curve) light(level float64) float64 {
	switch {
	case c.Gamma != 0:
		return math.Pow(level, c.Gamma)
	case c.Transfer == PQ:
		return pqNits(level) / whiteNits
	case c.Transfer == HLG:
		return hlgScene(level)
	case c.Transfer == log100:
		return logLight(level, 2)
	case c.Transfer == log316:
		return logLight(level, 2.5)
	default:
		return decodeSRGB(level)
	}
}

// pqNits follows table 4 of ITU-R BT.2100, and has its names.
func pqNits(level float64) float64 {
	const (
		m1       = 2610.0 / 16384
		m2       = 2523.0 / 4096 * 128
		c1       = 3424.0 / 4096
		c2       = 2413.0 / 4096 * 32
		c3       = 2392.0 / 4096 * 32
		peakNits = 10_000
	)

	power := math.Pow(level, 1/m2)
	return peakNits * math.Pow(max(power-c1, 0)/(c2-c3*power), 1/m1)
}

// hlgScene follows table 5 of ITU-R BT.2100, and has its names.
func hlgScene(level float64) float64 {
	const (
		a = 0.17883277
		b = 0.28466892
		c = 0.55991073
	)

	if level <= 0.5 {
		return level * level / 3
	}
	return (math.Exp((level-c)/a) + b) / 12
}

// hlgGain returns what the reference display multiplies a scene's light by,
// from the scene's luminance.
func hlgGain(luminance float64) float64 {
	const displayNits, systemGamma = 1000.0, 1.2
	return displayNits / whiteNits * math.Pow(luminance, systemGamma-1)
}

func logLight(level, decades float64) float64 {
	if level == 0 {
		return 0
	}
	return math.Pow(10, (level-1)*decades)
}

func decodeSRGB(level float64) float64 {
	if level <= 0.04045 {
		return level / 12.92
	}
	return math.Pow((level+0.055)/1.055, 2.4)
}

func encodeSRGB(light float64) float64 {
	if light <= 0.0031308 {
		return light * 12.92
	}
	return 1.055*math.Pow(light, 1/2.4) - 0.055
}
