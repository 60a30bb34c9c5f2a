package jpeg

import (
	"image"
	"math"
)

// A layout says where a block keeps its waves when it is decoded to side by
// side pixels: the coarse ones row by row, and then one slot for all the rest,
// which is written and never used.
type layout struct {
	side   int
	length int
	slots  [64]uint8 // by a wave's place in the file
}

func newLayout(side int) layout {
	l := layout{side: side, length: side*side + 1}
	wave := 0
	// The file zigzags along the diagonals, from coarse to fine (figure A.6).
	for diagonal := range 15 {
		for step := max(diagonal-7, 0); step <= min(diagonal, 7); step++ {
			x, y := step, diagonal-step
			if diagonal%2 == 1 {
				x, y = y, x
			}
			l.slots[wave] = uint8(side * side)
			if x < side && y < side {
				l.slots[wave] = uint8(y*side + x)
			}
			wave++
		}
	}
	return l
}

// A component is one channel of the picture.
type component struct {
	id        byte
	perUnit   image.Point // its blocks in each unit
	quantiser byte

	blocks   image.Point // padded to whole units
	strength [64]float32 // what one step of each slot adds to the pixels
	rows     []blockRow
	finished waveSet // the waves that have all their bits
	pixels   []byte
	stride   int
}

// A blockRow holds a row of blocks between reading and painting.
type blockRow struct {
	waves   []int16
	nonzero []waveSet // by block; refining a wave depends on this even if it is not kept
}

func (c *component) begun() bool    { return c.rows != nil }
func (c *component) complete() bool { return c.finished == allWaves }

// begin readies c for its first scan.
func (d *decoder) begin(c *component) error {
	steps, side := d.quantisers[c.quantiser], d.layout.side
	if steps == nil {
		return errHeader
	}
	weight := func(frequency int) float32 { // A.3.3
		if frequency == 0 {
			return math.Sqrt2 / 4
		}
		return 0.5
	}
	for wave, slot := range d.layout.slots {
		if slot := int(slot); slot < side*side {
			c.strength[slot] = float32(steps[wave]) * weight(slot%side) * weight(slot/side)
		}
	}
	units := d.units()
	c.blocks = image.Pt(units.X*c.perUnit.X, units.Y*c.perUnit.Y)
	c.rows = make([]blockRow, c.blocks.Y)
	c.stride = c.blocks.X * side
	c.pixels = make([]byte, c.stride*c.blocks.Y*side)
	return nil
}

func (d *decoder) units() image.Point {
	return image.Pt(ceilDiv(d.size.X, 8*d.unit.X), ceilDiv(d.size.Y, 8*d.unit.Y))
}
