package jpeg

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

// A reader gives a file as segments, and within a scan as bits.
type reader struct {
	src    io.Reader
	buffer []byte // big enough for any segment
	unread []byte // a part of buffer
	err    error  // why src gives no more

	bits     uint64 // the next bit is the highest
	count    int    // how many of bits are filled
	invented int    // zero bits that were filled in past the end of the data
	badCode  bool
}

func newReader(src io.Reader) *reader { return &reader{src: src, buffer: make([]byte, 1<<16)} }

// need reports whether n bytes are at hand, after reading more if it must.
func (r *reader) need(n int) bool {
	if len(r.unread) < n && r.err == nil {
		kept := copy(r.buffer, r.unread)
		got, err := io.ReadAtLeast(r.src, r.buffer[kept:], n-kept)
		if errors.Is(err, io.EOF) {
			err = io.ErrUnexpectedEOF
		}
		r.unread, r.err = r.buffer[:kept+got], err
	}
	return len(r.unread) >= n
}

// nextMarker drops any bits in hand and skips to just after the next marker.
func (r *reader) nextMarker() (byte, error) {
	r.bits, r.count, r.invented = 0, 0, 0
	for r.need(2) {
		switch at := bytes.IndexByte(r.unread, 0xff); {
		case at < 0:
			r.unread = nil
		case at > 0:
			r.unread = r.unread[at:]
		case r.unread[1] == 0 || r.unread[1] == 0xff: // data or filling
			r.unread = r.unread[1:]
		default:
			marker := r.unread[1]
			r.unread = r.unread[2:]
			return marker, nil
		}
	}
	return 0, r.err
}

// segment returns the data after a marker, which is valid until the next read.
func (r *reader) segment() ([]byte, error) {
	if !r.need(2) {
		return nil, r.err
	}
	length := max(int(binary.BigEndian.Uint16(r.unread)), 2)
	if !r.need(length) {
		return nil, r.err
	}
	data := r.unread[2:length]
	r.unread = r.unread[length:]
	return data, nil
}

// fill makes sure of 32 bits, enough for a code and its value. Past the end of
// the data it invents zeros, so that the inner loops need not check for errors.
func (r *reader) fill() {
	if r.count < 32 {
		r.refill()
	}
}

func (r *reader) refill() {
	if len(r.unread) >= 4 {
		word := binary.BigEndian.Uint32(r.unread)
		if !hasFF(word) {
			r.bits |= uint64(word) << ((32 - r.count) & 63)
			r.count += 32
			r.unread = r.unread[4:]
			return
		}
	}
	for ; r.count < 32; r.count += 8 {
		switch {
		case r.need(1) && r.unread[0] != 0xff:
			r.bits |= uint64(r.unread[0]) << (56 - r.count)
			r.unread = r.unread[1:]
		case r.need(2) && r.unread[1] == 0: // 0xff as data has a zero after it
			r.bits |= 0xff << (56 - r.count)
			r.unread = r.unread[2:]
		default:
			r.invented += 8
		}
	}
}

// hasFF reports whether any of four bytes is 0xff.
func hasFF(word uint32) bool { return (^word-0x01010101)&word&0x80808080 != 0 }

// check returns an error if the bits taken so far were not all sound.
func (r *reader) check() error {
	switch overran := r.invented > r.count; {
	case (overran || r.badCode) && r.err != nil && len(r.unread) < 2:
		return r.err
	case overran && bytes.HasPrefix(r.unread, []byte{0xff, markerEnd}):
		return errEnd
	case overran || r.badCode:
		return errData
	}
	return nil
}

// take returns the next n bits, which fill must have provided.
func (r *reader) take(n int) int {
	value := r.bits >> 1 >> ((63 - n) & 63)
	r.bits <<= n & 63
	r.count -= n
	return int(value)
}

func (r *reader) bit() bool {
	r.fill()
	return r.take(1) == 1
}

// signed returns a number of n bits, negative if the first is zero (F.2.2.1).
func (r *reader) signed(n int) int {
	negative := int(^int64(r.bits) >> 63)
	return r.take(n) + negative&(1-1<<(n&63))
}
