package jpeg

import (
	"image"
	"math"
	"math/bits"
)

// A coefficientSet has a bit for each of a block's coefficients, in the order of the file.
type coefficientSet uint64

const allCoefficients = ^coefficientSet(0)

// band returns the coefficients from first to last, inclusive.
func band(first, last int) coefficientSet {
	fromFirst := allCoefficients << first
	upToLast := allCoefficients >> (lastCoefficient - last)
	return fromFirst & upToLast
}

// lowest returns the first coefficient in the set. The mask spares its callers a bounds check.
func (s coefficientSet) lowest() int {
	return bits.TrailingZeros64(uint64(s)) & lastCoefficient
}

func (s coefficientSet) withoutLowest() coefficientSet {
	return s & (s - 1)
}

// A layout says where a block keeps its coefficients when it is decoded to a
// square of side pixels: the coarse ones row by row, and then one slot for all
// the rest, which is written and never used.
type layout struct {
	side   int
	length int
	slots  [blockLength]uint8 // by a coefficient's place in the file
}

func newLayout(side int) layout {
	unusedSlot := side * side
	l := layout{side: side, length: unusedSlot + 1}

	for coefficient, at := range zigzag() {
		slot := unusedSlot
		if at.X < side && at.Y < side {
			slot = at.Y*side + at.X
		}
		l.slots[coefficient] = uint8(slot)
	}
	return l
}

// zigzag returns a block's places in the order of the file, which runs to and
// fro along the diagonals, from coarse to fine (figure A.6).
func zigzag() []image.Point {
	const last = blockSide - 1

	places := make([]image.Point, 0, blockLength)
	for diagonal := 0; diagonal <= 2*last; diagonal++ {
		for step := max(diagonal-last, 0); step <= min(diagonal, last); step++ {
			if diagonal%2 == 0 {
				places = append(places, image.Pt(step, diagonal-step))
			} else {
				places = append(places, image.Pt(diagonal-step, step))
			}
		}
	}
	return places
}

// A component is one channel of the picture.
type component struct {
	id        byte
	perMCU    image.Point // its blocks in each MCU: the sampling factors (A.1.1)
	quantiser byte

	blocks   image.Point          // padded to whole MCUs
	scales   [blockLength]float32 // what one step of each slot adds to the pixels
	rows     []blockRow
	started  coefficientSet // the coefficients that have at least their top bits
	finished coefficientSet // the coefficients that have all their bits

	pixels []byte
	stride int
}

// A blockRow holds a row of blocks between reading them and transforming them to pixels.
type blockRow struct {
	coefficients []int16
	// nonzero has a set for each block. Refining a coefficient depends on it,
	// even if the coefficient is too fine to be kept.
	nonzero []coefficientSet
}

func (c *component) isStarted() bool {
	return c.rows != nil
}

// hasAverages reports whether the DC coefficient of every block has been read.
func (c *component) hasAverages() bool {
	return c.started&band(0, 0) != 0
}

func (c *component) isComplete() bool {
	return c.finished == allCoefficients
}

// startComponent readies c for its first scan.
func (d *decoder) startComponent(c *component) error {
	steps := d.quantisers[c.quantiser]
	if steps == nil {
		return errHeader
	}

	side := d.layout.side
	for coefficient, step := range steps {
		slot := int(d.layout.slots[coefficient])
		if slot < side*side {
			c.scales[slot] = float32(step) * weight(slot%side) * weight(slot/side)
		}
	}

	mcus := d.mcus()
	c.blocks = image.Pt(mcus.X*c.perMCU.X, mcus.Y*c.perMCU.Y)
	c.rows = make([]blockRow, c.blocks.Y)
	c.stride = c.blocks.X * side
	c.pixels = make([]byte, c.stride*c.blocks.Y*side)
	return nil
}

// mcus returns how many MCUs cover the picture, across and down.
func (d *decoder) mcus() image.Point {
	across := ceilDiv(d.size.X, blockSide*d.mcuSize.X)
	down := ceilDiv(d.size.Y, blockSide*d.mcuSize.Y)
	return image.Pt(across, down)
}

// weight is a frequency's factor in the cosine transform (A.3.3).
func weight(frequency int) float32 {
	if frequency == 0 {
		return math.Sqrt2 / 4
	}
	return 0.5
}
