package jpeg

// Most AC coefficients are zero, so a symbol holds two numbers (F.1.2.2): a run
// of zeros, and how many bits the next coefficient takes. No bits means the end
// of the block (EOB), unless the run is the longest, which is sixteen zeros (ZRL).
const longestRun = 15

// nibbles splits a byte into its high and low four bits.
func nibbles(b int) (high, low int) {
	return b >> 4, b & 0x0f
}

func isEndOfBlock(run, size int) bool {
	return size == 0 && run != longestRun
}

// readDC reads a block's DC coefficient, or one more bit of it (F.2.2.1, G.1.2.1).
func (s *scan) readDC(part *scanPart, block []int16) {
	if s.refining {
		if s.in.bit() {
			block[0] |= 1 << s.shift
		}
		return
	}

	_, size := nibbles(s.in.symbol(part.dc))
	part.predictor += s.in.signed(size)
	block[0] = int16(part.predictor << s.shift)
}

// readAC reads a block's AC coefficients in a sequential file (F.2.2.2).
func (s *scan) readAC(codes *huffman, block []int16) {
	in := s.in
	slots := &s.layout.slots

	for coefficient := 1; coefficient < blockLength; coefficient++ {
		run, size := nibbles(in.symbol(codes))
		if isEndOfBlock(run, size) {
			return
		}

		coefficient += run
		slot := slots[min(coefficient, lastCoefficient)]
		block[slot] = int16(in.signed(size))
	}
}

// readACBand reads the top bits of a band of coefficients (G.1.2.2).
func (s *scan) readACBand(codes *huffman, block []int16, nonzero *coefficientSet) {
	if s.emptyBlocks > 0 {
		s.emptyBlocks--
		return
	}

	for coefficient := s.first; coefficient <= s.last; coefficient++ {
		run, size := nibbles(s.in.symbol(codes))
		if isEndOfBlock(run, size) {
			s.emptyBlocks = s.readEmptyBlocks(run) - 1 // this block is the first of them
			return
		}

		coefficient = min(coefficient+run, lastCoefficient)
		if size > 0 {
			block[s.layout.slots[coefficient]] = int16(s.in.signed(size) << s.shift)
			*nonzero |= 1 << coefficient
		}
	}
}

// readEmptyBlocks reads how many blocks in a row have no more new coefficients (EOBRUN).
func (s *scan) readEmptyBlocks(extraBits int) int {
	return 1<<extraBits + s.in.take(extraBits)
}

// refineACBand reads one more bit of a band of coefficients (G.1.2.3). Each
// symbol names a coefficient that stops being zero. Every coefficient on the way
// to it that was nonzero already gets a correction bit.
func (s *scan) refineACBand(codes *huffman, block []int16, nonzero *coefficientSet) {
	remaining := band(s.first, s.last)

	for s.emptyBlocks == 0 && remaining != 0 {
		run, size := nibbles(s.in.symbol(codes))
		if isEndOfBlock(run, size) {
			s.emptyBlocks = s.readEmptyBlocks(run)
			break
		}
		value := s.in.signed(min(size, 1)) << s.shift

		// The run counts only the coefficients that are still zero.
		zeros := remaining &^ *nonzero
		for range run {
			zeros = zeros.withoutLowest()
		}
		target := zeros &^ zeros.withoutLowest()
		passed := remaining & (target - 1)

		s.readCorrectionBits(block, passed&*nonzero)
		if value != 0 && target != 0 {
			block[s.layout.slots[target.lowest()]] = int16(value)
			*nonzero |= target
		}
		remaining &^= passed | target
	}

	if s.emptyBlocks > 0 {
		s.emptyBlocks--
		s.readCorrectionBits(block, remaining&*nonzero)
	}
}

// readCorrectionBits reads a bit for each of the coefficients. A one moves the
// coefficient a step further from zero. The bits are random, so arithmetic is
// quicker than a branch.
func (s *scan) readCorrectionBits(block []int16, coefficients coefficientSet) {
	step := int16(1) << s.shift

	for ; coefficients != 0; coefficients = coefficients.withoutLowest() {
		s.in.fill()
		coefficient := &block[s.layout.slots[coefficients.lowest()]]
		sign := *coefficient>>15 | 1 // -1 or 1
		*coefficient += sign * step * int16(s.in.take(1))
	}
}
