package heif

import (
	"encoding/binary"
	"io"
	"iter"
	"math"
)

// A Box is a labelled run of bytes, which may hold more boxes (ISO 14496-12, 4.2).
type Box struct {
	Kind string
	Data []byte
}

// An extent is a stretch of the file.
type extent struct{ offset, length int64 }

// walk yields the kind of each box in the first size bytes of r, and where its data lies.
func walk(r io.ReaderAt, size int64) iter.Seq2[string, extent] {
	return func(yield func(string, extent) bool) {
		for offset := int64(0); offset+8 <= size; {
			head := make([]byte, min(16, size-offset))
			if n, _ := r.ReadAt(head, offset); n < len(head) {
				return
			}
			headLength, length := int64(8), int64(binary.BigEndian.Uint32(head))
			switch {
			case length == 0: // the box takes all that is left
				length = size - offset
			case length == 1 && len(head) == 16: // a longer length follows
				headLength, length = 16, int64(min(binary.BigEndian.Uint64(head[8:]), math.MaxUint32))
			}
			if length < headLength || !yield(string(head[4:8]), extent{offset + headLength, length - headLength}) {
				return
			}
			offset += length
		}
	}
}

// fields is the unread part of a box. Past its end, every field is zero.
type fields []byte

func (f *fields) ReadAt(p []byte, offset int64) (int, error) { return copy(p, (*f)[offset:]), nil }

func (f *fields) bytes(n int) []byte {
	n = min(n, len(*f))
	taken := (*f)[:n]
	*f = (*f)[n:]
	return taken
}

// number takes a big-endian number of n bytes.
func (f *fields) number(n int) (value int64) {
	for _, b := range f.bytes(n) {
		value = min(value<<8|int64(b), math.MaxUint32) // more is past the end of any file that opens
	}
	return value
}

// versionAndFlags takes the four bytes that start a "full box".
func (f *fields) versionAndFlags() (version, flags int64) { return f.number(1), f.number(3) }

// id takes an item's number, which later versions of a box write wider.
func (f *fields) id(wide bool) ID {
	if wide {
		return ID(f.number(4))
	}
	return ID(f.number(2))
}

// boxes returns the whole boxes that remain.
func (f fields) boxes() (all []Box) {
	for kind, at := range walk(&f, int64(len(f))) {
		if end := at.offset + at.length; end <= int64(len(f)) {
			all = append(all, Box{kind, f[at.offset:end]})
		}
	}
	return all
}

// find returns the data of the first box of a kind, or nil.
func find(boxes []Box, kind string) fields {
	for _, box := range boxes {
		if box.Kind == kind {
			return box.Data
		}
	}
	return nil
}
