package jpeg

import (
	"encoding/binary"
	"math/bits"
)

// A blockCoder holds the tables that one kind of component is written with.
type blockCoder struct {
	slots  [64]uint8   // where each coefficient of the file's order lies in a block
	scales [64]float32 // from a transformed block to whole steps, in the file's order
	dc, ac [256]code   // by symbol
}

type code struct{ bits, length uint32 }

func newBlockCoder(tables *decoder, number int) *blockCoder {
	c := &blockCoder{slots: newLayout(8).slots, dc: tables.dcCodes[number].codes(), ac: tables.acCodes[number].codes()}
	for i, slot := range c.slots {
		c.scales[i] = weight(int(slot%8)) * weight(int(slot/8)) / float32(tables.quantisers[number][i])
	}
	return c
}

// codes turns the table round, to find a symbol's code.
func (h *huffman) codes() (bySymbol [256]code) {
	for length := 1; length <= 16; length++ {
		for value := h.limit[length-1] << 1; value < h.limit[length]; value++ {
			bySymbol[h.symbols[value+h.offset[length]]] = code{uint32(value), uint32(length)}
		}
	}
	return bySymbol
}

// write transforms, quantises and codes a block (A.3.3, A.3.4, F.1.2).
func (c *blockCoder) write(out *bitWriter, block *samples, predictor *int32) {
	var halfway, transformed samples
	transformRows(&halfway, block)
	transformRows(&transformed, &halfway)
	var coefficients [64]int32
	var nonzero uint64
	for i := len(coefficients) - 1; i >= 0; i-- {
		const offset = 1 << 12 // makes every value positive, so that truncating rounds it
		slot := c.slots[i]
		value := int32(transformed[slot>>3&7][slot&7]*c.scales[i]+(offset+0.5)) - offset
		coefficients[i], nonzero = value, nonzero<<1|uint64(uint32(value|-value)>>31)
	}
	out.put(withValue(&c.dc, 0, coefficients[0]-*predictor))
	*predictor = coefficients[0]
	last := 0
	for nonzero &^= 1; nonzero != 0; nonzero &= nonzero - 1 {
		next := bits.TrailingZeros64(nonzero)
		run := next - last - 1
		for ; run > longestRun; run -= longestRun + 1 {
			out.put(c.ac[longestRun<<4])
		}
		out.put(withValue(&c.ac, run, coefficients[next&63]))
		last = next
	}
	if last < len(coefficients)-1 {
		out.put(c.ac[0]) // EOB
	}
}

// withValue returns the code for a run of zeros and a value's size, followed by the value (F.1.2.1.1).
func withValue(codes *[256]code, run int, value int32) code {
	sign := value >> 31
	size := uint32(bits.Len32(uint32((value^sign)-sign))) & 15
	c := codes[uint8(run<<4)|uint8(size)]
	return code{c.bits<<size | uint32(value+sign)&(1<<size-1), c.length + size}
}

// transformRows does the cosine transform of each row, and writes it as a
// column. Twice over, that transforms a block. It mirrors sum8.
func transformRows(out, in *samples) {
	for i := range in {
		p := &in[i]
		s0, s1, s2, s3 := p[0]+p[7], p[1]+p[6], p[2]+p[5], p[3]+p[4]
		d0, d1, d2, d3 := p[0]-p[7], p[1]-p[6], p[2]-p[5], p[3]-p[4]
		even0, even1, odd0, odd1 := s0+s3, s1+s2, s0-s3, s1-s2
		out[0][i], out[4][i] = even0+even1, (even0-even1)*cos4
		out[2][i], out[6][i] = odd0*cos2+odd1*cos6, odd0*cos6-odd1*cos2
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
	w.bits = w.bits<<(c.length&63) | uint64(c.bits)
	if w.count += c.length; w.count >= 32 {
		w.flush()
	}
}

func (w *bitWriter) flush() {
	if word := uint32(w.bits >> ((w.count - 32) & 63)); w.count >= 32 && !hasFF(word) {
		w.data, w.count = binary.BigEndian.AppendUint32(w.data, word), w.count-32
		return
	}
	for ; w.count >= 8; w.count -= 8 {
		b := byte(w.bits >> (w.count - 8))
		if w.data = append(w.data, b); b == 0xff { // or it would be taken for a marker
			w.data = append(w.data, 0)
		}
	}
}

// finish fills the last byte with ones (F.1.2.3).
func (w *bitWriter) finish() []byte {
	w.put(code{1<<7 - 1, 7})
	w.flush()
	return w.data
}
