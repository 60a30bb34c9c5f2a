package jpeg

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

const (
	// markerPrefix starts every marker. As data, the byte has a zero after it.
	markerPrefix = 0xff
	markerLength = 2

	// A segment's length is written in two bytes, and counts them.
	lengthBytes    = 2
	longestSegment = 1 << 16

	// wordBits is enough for a code and the value that follows it.
	wordBits  = 32
	wordBytes = wordBits / 8

	// shiftMask tells the compiler that a shift is below 64, which saves it a test in the inner loops.
	shiftMask = 63
)

// A reader gives a file as segments, and within a scan as bits.
type reader struct {
	src    io.Reader
	buffer []byte // big enough for any segment
	unread []byte // a part of buffer
	err    error  // why src gives no more

	bits    uint64 // the next bit is the highest
	count   int    // how many of bits are filled
	padding int    // zero bits that were filled in past the end of the data
	badCode bool
}

func newReader(src io.Reader) *reader {
	return &reader{src: src, buffer: make([]byte, longestSegment)}
}

// need reports whether n bytes are at hand, after reading more if it must.
func (r *reader) need(n int) bool {
	if len(r.unread) < n && r.err == nil {
		kept := copy(r.buffer, r.unread)
		got, err := io.ReadAtLeast(r.src, r.buffer[kept:], n-kept)
		if errors.Is(err, io.EOF) {
			err = io.ErrUnexpectedEOF
		}
		r.unread = r.buffer[:kept+got]
		r.err = err
	}
	return len(r.unread) >= n
}

// nextMarker drops any bits in hand and skips to just after the next marker.
func (r *reader) nextMarker() (byte, error) {
	r.bits = 0
	r.count = 0
	r.padding = 0
	r.badCode = false

	for r.need(markerLength) {
		at := bytes.IndexByte(r.unread, markerPrefix)
		switch {
		case at < 0:
			r.unread = nil
		case at > 0:
			r.unread = r.unread[at:]
		case r.unread[1] == 0 || r.unread[1] == markerPrefix: // data, or filling
			r.unread = r.unread[1:]
		default:
			marker := r.unread[1]
			r.unread = r.unread[markerLength:]
			return marker, nil
		}
	}
	return 0, r.err
}

// segment returns the data after a marker, which is valid until the next read.
func (r *reader) segment() ([]byte, error) {
	if !r.need(lengthBytes) {
		return nil, r.err
	}
	length := max(int(binary.BigEndian.Uint16(r.unread)), lengthBytes)
	if !r.need(length) {
		return nil, r.err
	}

	data := r.unread[lengthBytes:length]
	r.unread = r.unread[length:]
	return data, nil
}

// fill makes sure of a word of bits. Past the end of the data it pads with
// zeros, so that the inner loops need not check for errors.
func (r *reader) fill() {
	if r.count < wordBits {
		r.refill()
	}
}

func (r *reader) refill() {
	if len(r.unread) >= wordBytes {
		word := binary.BigEndian.Uint32(r.unread)
		if !hasMarkerPrefix(word) {
			r.bits |= uint64(word) << ((wordBits - r.count) & shiftMask)
			r.count += wordBits
			r.unread = r.unread[wordBytes:]
			return
		}
	}

	const topByte = 64 - 8
	for ; r.count < wordBits; r.count += 8 {
		switch {
		case r.need(1) && r.unread[0] != markerPrefix:
			r.bits |= uint64(r.unread[0]) << (topByte - r.count)
			r.unread = r.unread[1:]
		case r.need(2) && r.unread[1] == 0:
			r.bits |= markerPrefix << (topByte - r.count)
			r.unread = r.unread[2:]
		default:
			r.padding += 8
		}
	}
}

// hasMarkerPrefix reports whether any of four bytes is 0xff. Inverted, such a
// byte is zero, and only a zero gains its top bit when one is taken from it.
func hasMarkerPrefix(word uint32) bool {
	const (
		ones    = 0x01010101
		topBits = 0x80808080
	)
	return (^word-ones)&word&topBits != 0
}

// overran reports whether more bits were taken than the data had.
func (r *reader) overran() bool {
	return r.padding > r.count
}

// isAtMarker reports whether the data before the next marker has been used up exactly.
func (r *reader) isAtMarker() bool {
	spareBits := r.count - r.padding
	if spareBits < 0 || spareBits >= 8 || !r.need(markerLength) {
		return false
	}
	return r.unread[0] == markerPrefix && r.unread[1] != 0
}

// check returns an error if the bits taken since the last marker were not all sound.
func (r *reader) check() error {
	switch {
	case !r.overran() && !r.badCode:
		return nil
	case r.err != nil && len(r.unread) < markerLength:
		return r.err
	case r.overran() && bytes.HasPrefix(r.unread, []byte{markerPrefix, markerEnd}):
		return errEndsEarly
	default:
		return ErrDamaged
	}
}

// take returns the next n bits, which fill must have provided.
func (r *reader) take(n int) int {
	// Two shifts make one of 64 when n is zero.
	value := r.bits >> 1 >> ((63 - n) & shiftMask)
	r.bits <<= n & shiftMask
	r.count -= n
	return int(value)
}

func (r *reader) bit() bool {
	r.fill()
	return r.take(1) == 1
}

// signed returns a number of n bits, which is negative if the first is zero
// (F.2.2.1). Signs are random, so a mask is quicker than a branch.
func (r *reader) signed(n int) int {
	onesIfNegative := int(^int64(r.bits) >> 63)
	lowest := 1 - 1<<(n&shiftMask)
	return r.take(n) + onesIfNegative&lowest
}
