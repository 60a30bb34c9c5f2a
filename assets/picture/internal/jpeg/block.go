package jpeg

import "math/bits"

// Most waves are zero, so a symbol holds two numbers: how many zeros to skip,
// and how many bits the next wave takes. No bits means the end of the block,
// unless the skip is the longest, which is sixteen zeros and no wave.
const longestSkip = 15

func split(symbol int) (skip, size int) { return symbol >> 4, symbol & 15 }

// readMean reads a block's first wave, or one more bit of it (F.2.2.1, G.1.2.1).
func (s *scan) readMean(part *scanPart, block []int16) {
	if !s.refining {
		part.mean += s.in.signed(s.in.symbol(part.dc) & 15)
		block[0] = int16(part.mean << s.shift)
	} else if s.in.bit() {
		block[0] |= 1 << s.shift
	}
}

// readAllWaves reads the rest of a block in a sequential file (F.2.2.2).
func (s *scan) readAllWaves(codes *huffman, block []int16) {
	in, slots := s.in, &s.layout.slots
	for wave := 1; wave < 64; wave++ {
		skip, size := split(in.symbol(codes))
		if size == 0 && skip != longestSkip {
			return
		}
		wave += skip
		block[slots[min(wave, 63)]] = int16(in.signed(size))
	}
}

// readSomeWaves reads the top bits of a band of waves (G.1.2.2).
func (s *scan) readSomeWaves(codes *huffman, block []int16, nonzero *waveSet) {
	if s.emptyBlocks > 0 {
		s.emptyBlocks--
		return
	}
	for wave := s.first; wave <= s.last; wave++ {
		skip, size := split(s.in.symbol(codes))
		if size == 0 && skip != longestSkip {
			s.emptyBlocks = 1<<skip + s.in.take(skip) - 1
			return
		}
		wave = min(wave+skip, 63)
		if size > 0 {
			block[s.layout.slots[wave]] = int16(s.in.signed(size) << s.shift)
			*nonzero |= 1 << wave
		}
	}
}

// refineWaves reads one more bit of a band of waves (G.1.2.3). Symbols bring
// the waves that stop being zero; each wave passed on the way that was nonzero
// already gets a bit of its own.
func (s *scan) refineWaves(codes *huffman, block []int16, nonzero *waveSet) {
	ahead := wavesBetween(s.first, s.last)
	for s.emptyBlocks == 0 && ahead != 0 {
		skip, size := split(s.in.symbol(codes))
		if size == 0 && skip != longestSkip {
			s.emptyBlocks = 1<<skip + s.in.take(skip)
			break
		}
		value := s.in.signed(min(size, 1)) << s.shift
		zeros := ahead &^ *nonzero
		for range skip {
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
	if s.emptyBlocks > 0 {
		s.emptyBlocks--
		s.addBits(block, ahead&*nonzero)
	}
}

// addBits reads a bit for each of the waves, and moves it that far from zero.
func (s *scan) addBits(block []int16, waves waveSet) {
	for ; waves != 0; waves &= waves - 1 {
		s.in.fill()
		wave := &block[s.layout.slots[waves.lowest()]]
		sign := *wave>>15 | 1
		*wave += sign * int16(s.in.take(1)<<(s.shift&15))
	}
}

func (w waveSet) lowest() int { return bits.TrailingZeros64(uint64(w)) & 63 }
