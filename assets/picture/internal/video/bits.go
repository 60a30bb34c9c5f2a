package video

// A bitReader reads a header, from the highest bit of each byte. Past the end it gives zeros.
type bitReader struct {
	data []byte
	at   int // in bits
}

func (b *bitReader) overran() bool {
	return b.at > 8*len(b.data)
}

func (b *bitReader) skip(n int) {
	b.at += n
}

func (b *bitReader) flag() bool {
	const highestBit = 0x80

	index := b.at / 8
	mask := byte(highestBit >> (b.at % 8))
	b.at++
	return index < len(b.data) && b.data[index]&mask != 0
}

func (b *bitReader) number(bits int) int {
	value := 0
	for range bits {
		value <<= 1
		if b.flag() {
			value++
		}
	}
	return value
}

// skipOptional steps over a flag and, if it is set, the n bits that it announces.
func (b *bitReader) skipOptional(n int) {
	if b.flag() {
		b.skip(n)
	}
}

// golomb reads an Exp-Golomb code: some zeros, a one, and as many bits again.
func (b *bitReader) golomb() int {
	const longest = 20 // no field that is read here needs more

	zeros := 0
	for zeros < longest && !b.flag() {
		zeros++
	}
	return 1<<zeros - 1 + b.number(zeros)
}

func (b *bitReader) skipGolombs(n int) {
	for ; n > 0 && !b.overran(); n-- {
		b.golomb()
	}
}
