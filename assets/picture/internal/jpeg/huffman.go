package jpeg

import "sync"

const (
	longestCode = 16
	// Codes of up to quickBits, which are nearly all, are found by one look-up.
	quickBits = 10
)

// A huffman table turns codes of 1 to 16 bits into symbols (annex C).
type huffman struct {
	quick [1 << quickBits]quickEntry // by the next bits of the data

	// The codes of one length are consecutive numbers below its limit.
	limit   [longestCode + 1]int
	offset  [longestCode + 1]int // from a code to its place in symbols
	symbols []byte
}

type quickEntry struct {
	symbol uint8
	length uint8 // zero if the code is longer than quickBits
}

// newHuffman builds a table from the number of codes of each length and their
// symbols. More symbols may follow than it uses.
func newHuffman(counts, symbols []byte) (*huffman, error) {
	h := new(huffman)
	code := 0

	for i, count := range counts {
		length := i + 1
		used := len(h.symbols)
		if used+int(count) > len(symbols) || code+int(count) > 1<<length {
			return nil, errHeader
		}

		h.offset[length] = used - code
		for _, symbol := range symbols[used : used+int(count)] {
			h.symbols = append(h.symbols, symbol)
			h.addQuickEntries(code, length, symbol)
			code++
		}
		h.limit[length] = code
		code <<= 1
	}
	return h, nil
}

// addQuickEntries fills every entry of the quick table that starts with a code.
func (h *huffman) addQuickEntries(code, length int, symbol byte) {
	spareBits := quickBits - length
	if spareBits < 0 {
		return
	}
	for entry := code << spareBits; entry < (code+1)<<spareBits; entry++ {
		h.quick[entry] = quickEntry{symbol: symbol, length: uint8(length)}
	}
}

// symbol reads one code, and leaves at least 16 bits in hand for its value.
func (r *reader) symbol(h *huffman) int {
	r.fill()

	entry := h.quick[r.bits>>(64-quickBits)]
	if entry.length > 0 {
		r.take(int(entry.length))
		return int(entry.symbol)
	}

	for length := quickBits + 1; length <= longestCode; length++ {
		code := int(r.bits >> (64 - length))
		if code < h.limit[length] {
			r.take(length)
			return int(h.symbols[code+h.offset[length]])
		}
	}

	// Stepping over the bad bits lets the decoder fall back into step with the data.
	r.take(longestCode)
	r.badCode = true
	return 0
}

// typicalTables returns a decoder that holds the Huffman tables of annex K.3.
var typicalTables = sync.OnceValue(func() *decoder {
	const anyQuality = 100
	_, tables := typicalHeader(anyQuality)
	return tables
})
