package jpeg

// The inverse cosine transform (A.3.3) turns coefficients into pixels: first
// down each column of a block, then along each row. Even frequencies are the same
// in both halves of a line and odd ones are opposite, so each size is built from
// the one below it.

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

func sum2(w0, w1 float32) (p0, p1 float32) { return w0 + w1*cos4, w0 - w1*cos4 }

func sum4(w0, w1, w2, w3 float32) (p0, p1, p2, p3 float32) {
	even0, even1 := w0+w2*cos4, w0-w2*cos4
	odd0, odd1 := w1*cos2+w3*cos6, w1*cos6-w3*cos2
	return even0 + odd0, even1 + odd1, even1 - odd1, even0 - odd0
}

func sum8(w0, w1, w2, w3, w4, w5, w6, w7 float32) (p0, p1, p2, p3, p4, p5, p6, p7 float32) {
	even0, even1, even2, even3 := sum4(w0, w2, w4, w6)
	odd0 := w1*cos1 + w3*cos3 + w5*cos5 + w7*cos7
	odd1 := w1*cos3 - w3*cos7 - w5*cos1 - w7*cos5
	odd2 := w1*cos5 - w3*cos1 + w5*cos7 + w7*cos3
	odd3 := w1*cos7 - w3*cos5 + w5*cos3 - w7*cos1
	return even0 + odd0, even1 + odd1, even2 + odd2, even3 + odd3,
		even3 - odd3, even2 - odd2, even1 - odd1, even0 - odd0
}

func toPixel(level float32) uint8 {
	value := int32(level + 128.5)
	if uint32(value) > 255 { // which is rare, so one test is quicker than two
		return uint8(^(value >> 31))
	}
	return uint8(value)
}

func paint8(pixels []byte, stride int, coefficients *[64]int16, strength *[64]float32) {
	var t [8][8]float32
	for x := range 8 {
		w := func(y int) float32 { return float32(coefficients[8*y+x]) * strength[8*y+x] }
		if coefficients[8+x]|coefficients[16+x]|coefficients[24+x]|coefficients[32+x]|coefficients[40+x]|coefficients[48+x]|coefficients[56+x] == 0 {
			flat := w(0) // most columns are
			t[0][x], t[1][x], t[2][x], t[3][x], t[4][x], t[5][x], t[6][x], t[7][x] = flat, flat, flat, flat, flat, flat, flat, flat
			continue
		}
		t[0][x], t[1][x], t[2][x], t[3][x], t[4][x], t[5][x], t[6][x], t[7][x] = sum8(w(0), w(1), w(2), w(3), w(4), w(5), w(6), w(7))
	}
	for y := range t {
		w, out := &t[y], (*[8]byte)(pixels[y*stride:])
		p0, p1, p2, p3, p4, p5, p6, p7 := sum8(w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7])
		out[0], out[1], out[2], out[3] = toPixel(p0), toPixel(p1), toPixel(p2), toPixel(p3)
		out[4], out[5], out[6], out[7] = toPixel(p4), toPixel(p5), toPixel(p6), toPixel(p7)
	}
}

func paint4(pixels []byte, stride int, coefficients *[16]int16, strength *[64]float32) {
	var t [4][4]float32
	for x := range 4 {
		w := func(y int) float32 { return float32(coefficients[4*y+x]) * strength[4*y+x] }
		t[0][x], t[1][x], t[2][x], t[3][x] = sum4(w(0), w(1), w(2), w(3))
	}
	for y := range t {
		w, out := &t[y], (*[4]byte)(pixels[y*stride:])
		p0, p1, p2, p3 := sum4(w[0], w[1], w[2], w[3])
		out[0], out[1], out[2], out[3] = toPixel(p0), toPixel(p1), toPixel(p2), toPixel(p3)
	}
}

func paint2(pixels []byte, stride int, coefficients *[4]int16, strength *[64]float32) {
	var t [2][2]float32
	for x := range 2 {
		t[0][x], t[1][x] = sum2(float32(coefficients[x])*strength[x], float32(coefficients[2+x])*strength[2+x])
	}
	for y, w := range t {
		p0, p1 := sum2(w[0], w[1])
		pixels[y*stride], pixels[y*stride+1] = toPixel(p0), toPixel(p1)
	}
}
