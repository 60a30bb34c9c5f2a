package jpeg

import (
	"image"
	"math"
)

// A layout says where a block keeps its coefficients when it is decoded to
// side by side pixels: the coarse ones row by row, and then one slot for all the
// rest, which is written and never used.
type layout struct {
	side   int
	length int
	slots  [64]uint8 // by a coefficient's place in the file
}

func newLayout(side int) layout {
	l := layout{side: side, length: side*side + 1}
	coefficient := 0
	// The file zigzags along the diagonals, from coarse to fine (figure A.6).
	for diagonal := range 15 {
		for step := max(diagonal-7, 0); step <= min(diagonal, 7); step++ {
			x, y := step, diagonal-step
			if diagonal%2 == 1 {
				x, y = y, x
			}
			l.slots[coefficient] = uint8(side * side)
			if x < side && y < side {
				l.slots[coefficient] = uint8(y*side + x)
			}
			coefficient++
		}
	}
	return l
}

// A component is one channel of the picture.
type component struct {
	id        byte
	perMCU    image.Point // its blocks in each MCU: the sampling factors (A.1.1)
	quantiser byte

	blocks   image.Point // padded to whole MCUs
	strength [64]float32 // what one step of each slot adds to the pixels
	rows     []blockRow
	sketched coefficientSet // the coefficients that have at least their top bits
	finished coefficientSet // the coefficients that have all their bits
	pixels   []byte
	stride   int
}

// A blockRow holds a row of blocks between reading and painting.
type blockRow struct {
	coefficients []int16
	nonzero      []coefficientSet // by block; refining a coefficient depends on this even if it is not kept
}

func (c *component) begun() bool    { return c.rows != nil }
func (c *component) complete() bool { return c.finished == allCoefficients }

// begin readies c for its first scan.
func (d *decoder) begin(c *component) error {
	steps, side := d.quantisers[c.quantiser], d.layout.side
	if steps == nil {
		return errHeader
	}
	for coefficient, slot := range d.layout.slots {
		if slot := int(slot); slot < side*side {
			c.strength[slot] = float32(steps[coefficient]) * weight(slot%side) * weight(slot/side)
		}
	}
	mcus := d.mcus()
	c.blocks = image.Pt(mcus.X*c.perMCU.X, mcus.Y*c.perMCU.Y)
	c.rows = make([]blockRow, c.blocks.Y)
	c.stride = c.blocks.X * side
	c.pixels = make([]byte, c.stride*c.blocks.Y*side)
	return nil
}

func (d *decoder) mcus() image.Point {
	return image.Pt(ceilDiv(d.size.X, 8*d.mcuSize.X), ceilDiv(d.size.Y, 8*d.mcuSize.Y))
}

// weight is a frequency's factor in the cosine transform (A.3.3).
func weight(frequency int) float32 {
	if frequency == 0 {
		return math.Sqrt2 / 4
	}
	return 0.5
}
