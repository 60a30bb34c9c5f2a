package jpeg

// The inverse cosine transform (A.3.3) turns coefficients into pixels: first
// down each column of a block, then along each row. Even frequencies are the same
// in both halves of a line and odd ones are opposite, so each size is built from
// the one below it.
//
// A line's values are passed singly, and not as an array, because that keeps
// them in registers. Here f is the amount of a frequency, and p is a pixel.

// cosN is the cosine of N sixteenths of pi.
const (
	cos1 = 0.98078528
	cos2 = 0.92387953
	cos3 = 0.83146961
	cos4 = 0.70710678
	cos5 = 0.55557023
	cos6 = 0.38268343
	cos7 = 0.19509032
)

// levelShift is taken from each sample before it is transformed, to centre it on zero (A.3.1).
const levelShift = 128

func inverseLine2(f0, f1 float32) (p0, p1 float32) {
	return f0 + f1*cos4, f0 - f1*cos4
}

func inverseLine4(f0, f1, f2, f3 float32) (p0, p1, p2, p3 float32) {
	even0 := f0 + f2*cos4
	even1 := f0 - f2*cos4
	odd0 := f1*cos2 + f3*cos6
	odd1 := f1*cos6 - f3*cos2

	return even0 + odd0, even1 + odd1, even1 - odd1, even0 - odd0
}

func inverseLine8(f0, f1, f2, f3, f4, f5, f6, f7 float32) (p0, p1, p2, p3, p4, p5, p6, p7 float32) {
	even0, even1, even2, even3 := inverseLine4(f0, f2, f4, f6)
	odd0 := f1*cos1 + f3*cos3 + f5*cos5 + f7*cos7
	odd1 := f1*cos3 - f3*cos7 - f5*cos1 - f7*cos5
	odd2 := f1*cos5 - f3*cos1 + f5*cos7 + f7*cos3
	odd3 := f1*cos7 - f3*cos5 + f5*cos3 - f7*cos1

	return even0 + odd0, even1 + odd1, even2 + odd2, even3 + odd3,
		even3 - odd3, even2 - odd2, even1 - odd1, even0 - odd0
}

// toPixel rounds a transformed value to the nearest level that a byte can hold.
func toPixel(level float32) uint8 {
	value := int32(level + (levelShift + 0.5))
	if uint32(value) <= 255 { // one test covers both ends, as a negative value wraps round
		return uint8(value)
	}
	if value < 0 {
		return 0
	}
	return 255
}

func inverseDCT8(pixels []byte, stride int, block *[8 * 8]int16, scales *[blockLength]float32) {
	var rows [8][8]float32
	for x := range 8 {
		amount := func(y int) float32 {
			return float32(block[8*y+x]) * scales[8*y+x]
		}

		var p0, p1, p2, p3, p4, p5, p6, p7 float32
		detail := block[8+x] | block[16+x] | block[24+x] | block[32+x] | block[40+x] | block[48+x] | block[56+x]
		if detail == 0 { // as in most columns
			p0 = amount(0)
			p1, p2, p3, p4, p5, p6, p7 = p0, p0, p0, p0, p0, p0, p0
		} else {
			p0, p1, p2, p3, p4, p5, p6, p7 = inverseLine8(
				amount(0), amount(1), amount(2), amount(3), amount(4), amount(5), amount(6), amount(7))
		}
		rows[0][x], rows[1][x], rows[2][x], rows[3][x] = p0, p1, p2, p3
		rows[4][x], rows[5][x], rows[6][x], rows[7][x] = p4, p5, p6, p7
	}

	for y := range rows {
		f := &rows[y]
		p0, p1, p2, p3, p4, p5, p6, p7 := inverseLine8(f[0], f[1], f[2], f[3], f[4], f[5], f[6], f[7])

		out := (*[8]byte)(pixels[y*stride:])
		out[0], out[1], out[2], out[3] = toPixel(p0), toPixel(p1), toPixel(p2), toPixel(p3)
		out[4], out[5], out[6], out[7] = toPixel(p4), toPixel(p5), toPixel(p6), toPixel(p7)
	}
}

func inverseDCT4(pixels []byte, stride int, block *[4 * 4]int16, scales *[blockLength]float32) {
	var rows [4][4]float32
	for x := range 4 {
		amount := func(y int) float32 {
			return float32(block[4*y+x]) * scales[4*y+x]
		}
		rows[0][x], rows[1][x], rows[2][x], rows[3][x] = inverseLine4(amount(0), amount(1), amount(2), amount(3))
	}

	for y := range rows {
		f := &rows[y]
		p0, p1, p2, p3 := inverseLine4(f[0], f[1], f[2], f[3])

		out := (*[4]byte)(pixels[y*stride:])
		out[0], out[1], out[2], out[3] = toPixel(p0), toPixel(p1), toPixel(p2), toPixel(p3)
	}
}

func inverseDCT2(pixels []byte, stride int, block *[2 * 2]int16, scales *[blockLength]float32) {
	var rows [2][2]float32
	for x := range 2 {
		coarse := float32(block[x]) * scales[x]
		fine := float32(block[2+x]) * scales[2+x]
		rows[0][x], rows[1][x] = inverseLine2(coarse, fine)
	}

	for y, f := range rows {
		left, right := inverseLine2(f[0], f[1])
		pixels[y*stride] = toPixel(left)
		pixels[y*stride+1] = toPixel(right)
	}
}
