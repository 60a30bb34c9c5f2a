package jpeg

import "math/bits"

// Most AC coefficients are zero, so a symbol holds two numbers (F.1.2.2): a run
// of zeros, and how many bits the next coefficient takes. No bits means the end
// of the block (EOB), unless the run is the longest, which is sixteen zeros (ZRL).
const longestRun = 15

func split(symbol int) (run, size int) { return symbol >> 4, symbol & 15 }

// readDC reads a block's DC coefficient, or one more bit of it (F.2.2.1, G.1.2.1).
func (s *scan) readDC(part *scanPart, block []int16) {
	if !s.refining {
		part.predictor += s.in.signed(s.in.symbol(part.dc) & 15)
		block[0] = int16(part.predictor << s.shift)
	} else if s.in.bit() {
		block[0] |= 1 << s.shift
	}
}

// readAC reads a block's AC coefficients in a sequential file (F.2.2.2).
func (s *scan) readAC(codes *huffman, block []int16) {
	in, slots := s.in, &s.layout.slots
	for coefficient := 1; coefficient < 64; coefficient++ {
		run, size := split(in.symbol(codes))
		if size == 0 && run != longestRun {
			return
		}
		coefficient += run
		block[slots[min(coefficient, 63)]] = int16(in.signed(size))
	}
}

// readACBand reads the top bits of a band of coefficients (G.1.2.2).
func (s *scan) readACBand(codes *huffman, block []int16, nonzero *coefficientSet) {
	if s.eobRun > 0 {
		s.eobRun--
		return
	}
	for coefficient := s.first; coefficient <= s.last; coefficient++ {
		run, size := split(s.in.symbol(codes))
		if size == 0 && run != longestRun {
			s.eobRun = 1<<run + s.in.take(run) - 1
			return
		}
		coefficient = min(coefficient+run, 63)
		if size > 0 {
			block[s.layout.slots[coefficient]] = int16(s.in.signed(size) << s.shift)
			*nonzero |= 1 << coefficient
		}
	}
}

// refineACBand reads one more bit of a band of coefficients (G.1.2.3).
// Symbols bring those that stop being zero; each one passed on the way that was
// nonzero already gets a bit of its own.
func (s *scan) refineACBand(codes *huffman, block []int16, nonzero *coefficientSet) {
	ahead := band(s.first, s.last)
	for s.eobRun == 0 && ahead != 0 {
		run, size := split(s.in.symbol(codes))
		if size == 0 && run != longestRun {
			s.eobRun = 1<<run + s.in.take(run)
			break
		}
		value := s.in.signed(min(size, 1)) << s.shift
		zeros := ahead &^ *nonzero
		for range run {
			zeros &= zeros - 1
		}
		landing := zeros & -zeros // the lowest that is left
		passed := ahead & (landing - 1)
		s.addBits(block, passed&*nonzero)
		if value != 0 && landing != 0 {
			block[s.layout.slots[landing.lowest()]] = int16(value)
			*nonzero |= landing
		}
		ahead &^= passed | landing
	}
	if s.eobRun > 0 {
		s.eobRun--
		s.addBits(block, ahead&*nonzero)
	}
}

// addBits reads a bit for each of the coefficients, and moves it that far from zero.
func (s *scan) addBits(block []int16, coefficients coefficientSet) {
	for ; coefficients != 0; coefficients &= coefficients - 1 {
		s.in.fill()
		coefficient := &block[s.layout.slots[coefficients.lowest()]]
		sign := *coefficient>>15 | 1
		*coefficient += sign * int16(s.in.take(1)<<(s.shift&15))
	}
}

func (w coefficientSet) lowest() int { return bits.TrailingZeros64(uint64(w)) & 63 }
