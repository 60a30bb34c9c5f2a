package resample

import "encoding/binary"

// The inner loops keep two sums in the halves of one uint64, which halves the
// multiplications. Each half starts at bias, so that a negative sum never
// borrows from its neighbour.
const (
	halfBits = 32
	// headroom is how far below zero a sum may go, in levels of a byte.
	headroom = 384
	bias     = headroom<<weightBits + one/2
	biasPair = bias<<halfBits | bias
	// bytePair selects the lowest byte of each half.
	bytePair = 0xff<<halfBits | 0xff

	clampLength   = 1024
	bytesPerPixel = 4
)

// clamped maps a biased sum's whole part to a byte. The kernel overshoots at edges.
var clamped = clampTable()

func clampTable() [clampLength]uint8 {
	var table [clampLength]uint8
	for i := range table {
		table[i] = uint8(min(max(i-headroom, 0), 255))
	}
	return table
}

// low returns the sum in the low half as a byte.
func low(sums uint64) uint8 {
	return clamped[(sums>>weightBits)%clampLength]
}

// high returns the sum in the high half as a byte.
func high(sums uint64) uint8 {
	return clamped[(sums>>(halfBits+weightBits))%clampLength]
}

// blendRows fills dst with the weighted sum of the rows that start at src.
func blendRows(dst, src []byte, stride int, weights []int32) {
	// Eight bytes at a time: sums04 holds the sums for bytes 0 and 4, and so on.
	x := 0
	for ; x+8 <= len(dst); x += 8 {
		var sums04, sums15, sums26, sums37 uint64 = biasPair, biasPair, biasPair, biasPair
		at := x
		for _, weight := range weights {
			eight := binary.LittleEndian.Uint64(src[at : at+8 : at+8])
			sums04 += (eight & bytePair) * uint64(weight)
			sums15 += (eight >> 8 & bytePair) * uint64(weight)
			sums26 += (eight >> 16 & bytePair) * uint64(weight)
			sums37 += (eight >> 24 & bytePair) * uint64(weight)
			at += stride
		}

		out := dst[x : x+8 : x+8]
		out[0], out[1], out[2], out[3] = low(sums04), low(sums15), low(sums26), low(sums37)
		out[4], out[5], out[6], out[7] = high(sums04), high(sums15), high(sums26), high(sums37)
	}

	for ; x < len(dst); x++ {
		var sum uint64 = bias
		for i, weight := range weights {
			sum += uint64(src[x+i*stride]) * uint64(weight)
		}
		dst[x] = low(sum)
	}
}

// scaleRow scales a row of RGBA pixels.
func scaleRow(dst, src []byte, columns []taps) {
	for x, column := range columns {
		var redBlue, greenAlpha uint64 = biasPair, biasPair
		at := bytesPerPixel * column.first
		for _, weight := range column.weights {
			pixel := uint64(binary.LittleEndian.Uint32(src[at : at+bytesPerPixel : at+bytesPerPixel]))
			pixel |= pixel << 16 // which puts blue and alpha at the start of the high half
			redBlue += (pixel & bytePair) * uint64(weight)
			greenAlpha += (pixel >> 8 & bytePair) * uint64(weight)
			at += bytesPerPixel
		}

		out := (*[bytesPerPixel]byte)(dst[bytesPerPixel*x:])
		out[0] = low(redBlue)
		out[1] = low(greenAlpha)
		out[2] = high(redBlue)
		out[3] = high(greenAlpha)
	}
}

// pairRows joins two rows of single bytes, with upper in the low halves of pairs.
func pairRows(pairs []uint64, upper, lower []byte) {
	upper = upper[:len(pairs)]
	lower = lower[:len(pairs)]
	for i := range pairs {
		pairs[i] = uint64(upper[i]) | uint64(lower[i])<<halfBits
	}
}

// scaleRowPair scales the two rows that pairRows joined.
func scaleRowPair(upper, lower []byte, pairs []uint64, columns []taps) {
	upper = upper[:len(columns)]
	lower = lower[:len(columns)]

	for x, column := range columns {
		var sums uint64 = biasPair
		samples := pairs[column.first:]
		weights := column.weights

		// Four at a time is quicker.
		for len(weights) >= 4 && len(samples) >= 4 {
			sums += samples[0]*uint64(weights[0]) + samples[1]*uint64(weights[1]) +
				samples[2]*uint64(weights[2]) + samples[3]*uint64(weights[3])
			samples = samples[4:]
			weights = weights[4:]
		}
		for i, weight := range weights {
			sums += samples[i] * uint64(weight)
		}

		upper[x] = low(sums)
		lower[x] = high(sums)
	}
}
