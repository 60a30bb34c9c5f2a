package colour

import (
	"math"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// light is an amount of linear sRGB red, green and blue, where white is 1.
type light [3]float64

// A matrix turns three other coordinates into light.
type matrix [3][3]float64

var (
	xyzD50ToSRGB = matrix{{3.1339, -1.6169, -0.4906}, {-0.9788, 1.9161, 0.0335}, {0.0719, -0.2290, 1.4052}}
	p3ToSRGB     = matrix{{1.2249, -0.2249, 0}, {-0.0421, 1.0421, 0}, {-0.0196, -0.0786, 1.0982}}
	bt2020ToSRGB = matrix{{1.6605, -0.5876, -0.0729}, {-0.1246, 1.1329, -0.0083}, {-0.0182, -0.1006, 1.1188}}
)

func (m matrix) times(v [3]float64) (product light) {
	for i, row := range m {
		product[i] = row[0]*v[0] + row[1]*v[1] + row[2]*v[2]
	}
	return product
}

func fromPrimaries(primaries Primaries) conversion {
	var m matrix
	switch primaries {
	case DisplayP3:
		m = p3ToSRGB
	case BT2020:
		m = bt2020ToSRGB
	default:
		return nil
	}
	return mixer(func(rgb [3]float64) light {
		return m.times([3]float64{decodeSRGB(rgb[0]), decodeSRGB(rgb[1]), decodeSRGB(rgb[2])})
	})
}

func fromMatrixProfile(profile *icc.Profile) conversion {
	toXYZ, err := profile.CreateTransformerToPCS(icc.RelativeColorimetricRenderingIntent, 3, true)
	if err != nil {
		return nil
	}
	_, black, _ := toXYZ.Transform(0, 0, 0)
	_, white, _ := toXYZ.Transform(1, 1, 1)
	if white <= black {
		return nil
	}
	return mixer(func(rgb [3]float64) light {
		x, y, z := toXYZ.Transform(rgb[0], rgb[1], rgb[2])
		return xyzD50ToSRGB.times([3]float64{x / white, y / white, z / white})
	})
}

// mixer makes a fast conversion for a space whose channels act like three
// lamps. Their light adds up, so measuring each lamp alone at its 256 levels
// is enough, and a pixel costs a few look-ups instead of six powers.
func mixer(measure func(rgb [3]float64) light) conversion {
	const white = 1<<14 - 1 // fine enough to tell the darkest sRGB levels apart
	var lamps [3][256][3]int32
	dark := measure([3]float64{})
	for lamp := range lamps {
		for level := range 256 {
			var rgb [3]float64
			rgb[lamp] = float64(level) / 255
			for c, amount := range measure(rgb) {
				lamps[lamp][level][c] = int32(math.Round((amount - dark[c]) * white))
			}
		}
	}
	var levels [white + 1]uint8
	for amount := range levels {
		levels[amount] = toByte(encodeSRGB(float64(amount) / white))
	}
	return func(row []byte) {
		for ; len(row) >= 4; row = row[4:] {
			r, g, b := &lamps[0][row[0]], &lamps[1][row[1]], &lamps[2][row[2]]
			row[0] = levels[min(max(r[0]+g[0]+b[0], 0), white)]
			row[1] = levels[min(max(r[1]+g[1]+b[1], 0), white)]
			row[2] = levels[min(max(r[2]+g[2]+b[2], 0), white)]
		}
	}
}

func decodeSRGB(level float64) float64 {
	if level <= 0.04045 {
		return level / 12.92
	}
	return math.Pow((level+0.055)/1.055, 2.4)
}

func encodeSRGB(amount float64) float64 {
	if amount <= 0.0031308 {
		return amount * 12.92
	}
	return 1.055*math.Pow(amount, 1/2.4) - 0.055
}
