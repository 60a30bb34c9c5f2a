package hevc

// bits reads a parameter set. Past its end it gives zeros, and notes the overrun.
type bits struct {
	data []byte
	at   int
}

func (b *bits) overran() bool { return b.at > 8*len(b.data) }

func (b *bits) skip(n int) { b.at += n }

func (b *bits) flag() bool {
	at := b.at
	b.at++
	return at/8 < len(b.data) && b.data[at/8]<<(at%8)&0x80 != 0
}

func (b *bits) number(n int) (value int) {
	for range n {
		value <<= 1
		if b.flag() {
			value++
		}
	}
	return value
}

// golomb reads an Exp-Golomb code (9.2). No field that we read needs over 20 bits.
func (b *bits) golomb() int {
	const longest = 20
	zeros := 0
	for zeros < longest && !b.flag() {
		zeros++
	}
	return 1<<zeros - 1 + b.number(zeros)
}

func (b *bits) skipGolombs(n int) {
	for ; n > 0 && !b.overran(); n-- {
		b.golomb()
	}
}
