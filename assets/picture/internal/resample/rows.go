package resample

import "encoding/binary"

// The inner loops keep two sums in the halves of one uint64, which halves the
// multiplications. Each half starts at bias, so that a negative sum never
// borrows from its neighbour.
const (
	headroom = 384
	bias     = headroom<<weightBits + one/2
	biasPair = bias<<32 | bias
	bytePair = 0xff<<32 | 0xff
)

// clipped maps a biased sum's whole part to a byte. The kernel overshoots at edges.
var clipped = func() (table [1024]uint8) {
	for i := range table {
		table[i] = uint8(min(max(i-headroom, 0), 255))
	}
	return table
}()

func low(sums uint64) uint8  { return clipped[sums>>weightBits&1023] }
func high(sums uint64) uint8 { return clipped[sums>>(32+weightBits)&1023] }

// blendRows fills dst with the weighted sum of the rows that start at src.
func blendRows(dst, src []byte, stride int, weights []int32) {
	x := 0
	for ; x+8 <= len(dst); x += 8 {
		var a, b, c, d uint64 = biasPair, biasPair, biasPair, biasPair
		at := x
		for _, weight := range weights {
			eight, w := binary.LittleEndian.Uint64(src[at:at+8:at+8]), uint64(weight)
			a += (eight & bytePair) * w
			b += (eight >> 8 & bytePair) * w
			c += (eight >> 16 & bytePair) * w
			d += (eight >> 24 & bytePair) * w
			at += stride
		}
		out := dst[x : x+8 : x+8]
		out[0], out[1], out[2], out[3] = low(a), low(b), low(c), low(d)
		out[4], out[5], out[6], out[7] = high(a), high(b), high(c), high(d)
	}
	for ; x < len(dst); x++ {
		var sum uint64 = bias
		for i, weight := range weights {
			sum += uint64(src[x+i*stride]) * uint64(weight)
		}
		dst[x] = low(sum)
	}
}

// scaleRow scales a row of pixels of four bytes each.
func scaleRow(dst, src []byte, columns []taps) {
	for x, column := range columns {
		var even, odd uint64 = biasPair, biasPair
		at := 4 * column.first
		for _, weight := range column.weights {
			pixel := uint64(binary.LittleEndian.Uint32(src[at : at+4 : at+4]))
			pixel |= pixel << 16
			even += (pixel & bytePair) * uint64(weight)
			odd += (pixel >> 8 & bytePair) * uint64(weight)
			at += 4
		}
		out := dst[4*x : 4*x+4 : 4*x+4]
		out[0], out[1], out[2], out[3] = low(even), low(odd), high(even), high(odd)
	}
}

// scaleRowPair scales two rows of single bytes at once. Each sample is used
// several times, so the rows are first joined in pairs, which is as long as they are.
func scaleRowPair(dstA, dstB, srcA, srcB []byte, pairs []uint64, columns []taps) {
	srcA, srcB = srcA[:len(pairs)], srcB[:len(pairs)]
	for i := range pairs {
		pairs[i] = uint64(srcA[i]) | uint64(srcB[i])<<32
	}
	dstA, dstB = dstA[:len(columns)], dstB[:len(columns)]
	for x, column := range columns {
		var sums uint64 = biasPair
		samples, weights := pairs[column.first:], column.weights
		for ; len(weights) >= 4 && len(samples) >= 4; samples, weights = samples[4:], weights[4:] {
			sums += samples[0]*uint64(weights[0]) + samples[1]*uint64(weights[1]) + samples[2]*uint64(weights[2]) + samples[3]*uint64(weights[3])
		}
		for i, weight := range weights {
			sums += samples[i] * uint64(weight)
		}
		dstA[x], dstB[x] = low(sums), high(sums)
	}
}
