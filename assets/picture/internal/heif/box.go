package heif

import (
	"bytes"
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

// A box starts with its length and its kind. A long one has a wider length after those.
const (
	kindAt         = 4
	headLength     = 8
	wideHeadLength = 16

	lengthIsAllThatIsLeft = 0
	lengthIsWide          = 1

	// maxBoxLength bounds the boxes that are read into memory.
	maxBoxLength = 8 << 20
)

// An extent is a stretch of the file.
type extent struct {
	offset int64
	length int64
}

func (e extent) end() int64 {
	return e.offset + e.length
}

// walk yields the kind of each box in the first size bytes of r, and where its data lies.
func walk(r io.ReaderAt, size int64) iter.Seq2[string, extent] {
	return func(yield func(string, extent) bool) {
		var buffer [wideHeadLength]byte
		for offset := int64(0); offset+headLength <= size; {
			head := buffer[:min(wideHeadLength, size-offset)]
			if _, err := r.ReadAt(head, offset); err != nil {
				return
			}

			length := int64(binary.BigEndian.Uint32(head))
			data := extent{offset: offset + headLength, length: length - headLength}
			switch {
			case length == lengthIsAllThatIsLeft:
				data.length = size - data.offset
			case length == lengthIsWide && len(head) == wideHeadLength:
				length = int64(min(binary.BigEndian.Uint64(head[headLength:]), math.MaxUint32))
				data = extent{offset: offset + wideHeadLength, length: length - wideHeadLength}
			}

			if data.length < 0 || !yield(string(head[kindAt:headLength]), data) {
				return
			}
			offset = data.end()
		}
	}
}

// FindBox returns the data of a file's first box of a kind, or nil if that cannot be read.
func FindBox(r io.ReaderAt, size int64, kind string) []byte {
	for found, at := range walk(r, size) {
		if found != kind {
			continue
		}
		if at.length > maxBoxLength || at.end() > size {
			return nil
		}

		data := make([]byte, at.length)
		if _, err := r.ReadAt(data, at.offset); err != nil {
			return nil
		}
		return data
	}
	return nil
}

// fields is the unread part of a box. Past its end, every field is zero.
type fields []byte

func (f *fields) bytes(n int) []byte {
	n = min(n, len(*f))
	taken := (*f)[:n]
	*f = (*f)[n:]
	return taken
}

// number takes a big-endian number of n bytes.
func (f *fields) number(n int) int64 {
	var value int64
	for _, b := range f.bytes(n) {
		value = min(value<<8|int64(b), math.MaxUint32) // more is past the end of any file that opens
	}
	return value
}

// versionAndFlags takes the four bytes that start a "full box".
func (f *fields) versionAndFlags() (version, flags int64) {
	version = f.number(1)
	flags = f.number(3)
	return version, flags
}

// id takes an item's number, or a count of items, which later versions of a box write wider.
func (f *fields) id(wide bool) ID {
	if wide {
		return ID(f.number(4))
	}
	return ID(f.number(2))
}

// boxes returns the whole boxes that remain.
func (f fields) boxes() []Box {
	var all []Box
	for kind, at := range walk(bytes.NewReader(f), int64(len(f))) {
		if at.end() <= int64(len(f)) {
			all = append(all, Box{Kind: kind, Data: f[at.offset:at.end()]})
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
