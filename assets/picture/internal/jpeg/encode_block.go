package jpeg

import (
	"encoding/binary"
	"math/bits"
)

// The two AC symbols that bring no coefficient.
const (
	symbolEndOfBlock   = 0x00
	symbolSixteenZeros = 0xf0
)

// A blockCoder holds the tables that one kind of component is written with.
type blockCoder struct {
	slots  [blockLength]uint8   // where each coefficient of the file's order lies in a block
	scales [blockLength]float32 // from a transformed block to whole steps, in the file's order
	dc     codeTable
	ac     codeTable
}

// A code is a few bits to write.
type code struct {
	bits   uint32
	length uint32
}

// A codeTable gives the code for each symbol.
type codeTable [256]code

func newBlockCoder(tables *decoder, number int) *blockCoder {
	c := &blockCoder{
		slots: newLayout(blockSide).slots,
		dc:    tables.dcCodes[number].codes(),
		ac:    tables.acCodes[number].codes(),
	}

	steps := tables.quantisers[number]
	for i, slot := range c.slots {
		c.scales[i] = weight(int(slot%blockSide)) * weight(int(slot/blockSide)) / float32(steps[i])
	}
	return c
}

// codes turns the table round, to find a symbol's code.
func (h *huffman) codes() codeTable {
	var table codeTable
	for length := 1; length <= longestCode; length++ {
		first := h.limit[length-1] << 1
		for value := first; value < h.limit[length]; value++ {
			symbol := h.symbols[value+h.offset[length]]
			table[symbol] = code{bits: uint32(value), length: uint32(length)}
		}
	}
	return table
}

// write transforms, quantises and codes a block (A.3.3, A.3.4, F.1.2).
func (c *blockCoder) write(out *bitWriter, block *samples, predictor *int32) {
	var halfway, transformed samples
	forwardDCTRows(&halfway, block)
	forwardDCTRows(&transformed, &halfway)

	var coefficients [blockLength]int32
	nonzero := c.quantise(&coefficients, &transformed)

	out.put(c.dc.withValue(0, coefficients[0]-*predictor))
	*predictor = coefficients[0]

	previous := 0
	for left := nonzero & band(1, lastCoefficient); left != 0; left = left.withoutLowest() {
		next := left.lowest()
		run := next - previous - 1
		for run > longestRun {
			out.put(c.ac[symbolSixteenZeros])
			run -= longestRun + 1
		}
		out.put(c.ac.withValue(run, coefficients[next]))
		previous = next
	}
	if previous < lastCoefficient {
		out.put(c.ac[symbolEndOfBlock])
	}
}

// quantise rounds a transformed block to whole steps, in the file's order, and returns which are not zero.
func (c *blockCoder) quantise(coefficients *[blockLength]int32, transformed *samples) coefficientSet {
	const offset = 1 << 12 // makes every value positive, so that truncating rounds it

	var nonzero coefficientSet
	for i := lastCoefficient; i >= 0; i-- {
		slot := c.slots[i] % blockLength // the remainder spares a bounds check
		exact := transformed[slot/blockSide][slot%blockSide] * c.scales[i]
		value := int32(exact+(offset+0.5)) - offset
		coefficients[i] = value

		// Of a value and its negation one has the sign bit, unless it is zero. That saves a branch.
		isNonzero := uint32(value|-value) >> 31
		nonzero = nonzero<<1 | coefficientSet(isNonzero)
	}
	return nonzero
}

// withValue returns the code for a run of zeros and a value's size, followed by
// the value. A negative value is written as one less than it is (F.1.2.1.1).
func (t *codeTable) withValue(run int, value int32) code {
	sign := value >> 31 // -1 or 0
	magnitude := (value ^ sign) - sign
	size := uint32(bits.Len32(uint32(magnitude))) & 0x0f
	valueBits := uint32(value+sign) & (1<<size - 1)

	prefix := t[uint8(run<<4)|uint8(size)]
	return code{bits: prefix.bits<<size | valueBits, length: prefix.length + size}
}

// forwardDCTRows does the cosine transform of each row, and writes it as a
// column. Twice over, that transforms a block. It mirrors inverseLine8.
func forwardDCTRows(out, in *samples) {
	for i := range in {
		p := &in[i]

		// The even frequencies come from the sums of opposite pixels.
		sum0, sum1, sum2, sum3 := p[0]+p[7], p[1]+p[6], p[2]+p[5], p[3]+p[4]
		even0, even1 := sum0+sum3, sum1+sum2
		odd0, odd1 := sum0-sum3, sum1-sum2
		out[0][i] = even0 + even1
		out[2][i] = odd0*cos2 + odd1*cos6
		out[4][i] = (even0 - even1) * cos4
		out[6][i] = odd0*cos6 - odd1*cos2

		// The odd ones come from their differences.
		d0, d1, d2, d3 := p[0]-p[7], p[1]-p[6], p[2]-p[5], p[3]-p[4]
		out[1][i] = d0*cos1 + d1*cos3 + d2*cos5 + d3*cos7
		out[3][i] = d0*cos3 - d1*cos7 - d2*cos1 - d3*cos5
		out[5][i] = d0*cos5 - d1*cos1 + d2*cos7 + d3*cos3
		out[7][i] = d0*cos7 - d1*cos5 + d2*cos3 - d3*cos1
	}
}

// A bitWriter collects codes as a scan's data.
type bitWriter struct {
	data  []byte
	bits  uint64 // the last bit is the lowest
	count uint32 // how many of bits are not in data yet
}

func (w *bitWriter) put(c code) {
	w.bits = w.bits<<(c.length&shiftMask) | uint64(c.bits)
	w.count += c.length
	if w.count >= wordBits {
		w.flush()
	}
}

func (w *bitWriter) flush() {
	if w.count >= wordBits {
		word := uint32(w.bits >> ((w.count - wordBits) & shiftMask))
		if !hasMarkerPrefix(word) {
			w.data = binary.BigEndian.AppendUint32(w.data, word)
			w.count -= wordBits
			return
		}
	}

	for ; w.count >= 8; w.count -= 8 {
		b := byte(w.bits >> (w.count - 8))
		w.data = append(w.data, b)
		if b == markerPrefix {
			w.data = append(w.data, 0) // or it would be taken for a marker
		}
	}
}

// finish fills the last byte with ones (F.1.2.3), and returns the data.
func (w *bitWriter) finish() []byte {
	w.put(code{bits: 0b1111111, length: 7})
	w.flush()
	return w.data
}
