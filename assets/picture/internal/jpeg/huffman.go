package jpeg

import "sync"

// Codes of up to quickBits, which are nearly all, are found by one look-up.
const quickBits = 10

// A huffman table turns codes of 1 to 16 bits into symbols (annex C).
type huffman struct {
	quick [1 << quickBits]struct{ symbol, length uint8 }
	// The codes of one length are consecutive numbers below its limit.
	limit   [17]int
	offset  [17]int // from a code to its place in symbols
	symbols []byte
}

// newHuffman builds a table from the number of codes of each length and their
// symbols, and says how many symbols it used.
func newHuffman(counts, symbols []byte) (h *huffman, used int, err error) {
	h = new(huffman)
	code := 0
	for i, count := range counts {
		length := i + 1
		if used+int(count) > len(symbols) || code+int(count) > 1<<length {
			return nil, 0, errHeader
		}
		h.offset[length] = used - code
		for range count {
			if spare := quickBits - length; spare >= 0 {
				for entry := code << spare; entry < (code+1)<<spare; entry++ {
					h.quick[entry].symbol, h.quick[entry].length = symbols[used], uint8(length)
				}
			}
			code++
			used++
		}
		h.limit[length] = code
		code <<= 1
	}
	h.symbols = append(h.symbols, symbols[:used]...)
	return h, used, nil
}

// symbol reads one code, and leaves at least 16 bits in hand for its value.
func (r *reader) symbol(h *huffman) int {
	r.fill()
	if entry := h.quick[r.bits>>(64-quickBits)]; entry.length > 0 {
		r.take(int(entry.length))
		return int(entry.symbol)
	}
	for length := quickBits + 1; length <= 16; length++ {
		if code := int(r.bits >> (64 - length)); code < h.limit[length] {
			r.take(length)
			return int(h.symbols[code+h.offset[length]])
		}
	}
	r.badCode = true
	return 0
}

// typicalTables returns a decoder that holds the tables of annex K.3.
var typicalTables = sync.OnceValue(func() *decoder {
	_, tables := typicalHeader(100)
	return tables
})
