package picture

import (
	"encoding/binary"
	"iter"
	"slices"
)

// boxes walks the HEIF boxes inside parent: each is a length, a kind and data.
func boxes(src *source, parent chunk) iter.Seq[chunk] {
	return func(yield func(chunk) bool) {
		for offset := parent.offset; offset < parent.end(); {
			head := src.peek(offset, 16)
			if len(head) < 8 {
				return
			}
			headLength, length := int64(8), int64(binary.BigEndian.Uint32(head))
			switch {
			case length == 0: // the box takes all that is left
				length = parent.end() - offset
			case length == 1 && len(head) == 16: // a longer length follows
				headLength, length = 16, int64(min(binary.BigEndian.Uint64(head[8:]), 2*MaxBytes))
			}
			if length < headLength || !yield(chunk{string(head[4:8]), offset + headLength, length - headLength}) {
				return
			}
			offset += length
		}
	}
}

// findBox returns the first box of a kind inside parent, or the zero chunk.
func findBox(src *source, parent chunk, kind string) chunk {
	for box := range boxes(src, parent) {
		if box.kind == kind {
			return box
		}
	}
	return chunk{}
}

// skipVersion steps over the four bytes of version and flags that start some boxes.
func skipVersion(box chunk) chunk { return chunk{box.kind, box.offset + 4, box.length - 4} }

// properties returns the properties of all the items in a file (tiles,
// previews, depth maps), and in order those of the picture itself.
func properties(src *source, meta chunk) (all, own []chunk) {
	pitm := fields(findBox(src, meta, "pitm").read(src))
	primary := pitm.next(idLength(pitm.next(4)))

	iprp := findBox(src, meta, "iprp")
	all = slices.Collect(boxes(src, findBox(src, iprp, "ipco")))

	ipma := fields(findBox(src, iprp, "ipma").read(src))
	versionAndFlags := ipma.next(4)
	indexLength := 1 + int(versionAndFlags&1)
	indexMask := uint32(1)<<(8*indexLength-1) - 1 // the top bit says "essential"
	for items := ipma.next(4); items > 0 && len(ipma) > 0; items-- {
		item := ipma.next(idLength(versionAndFlags))
		for range ipma.next(1) {
			index := int(ipma.next(indexLength) & indexMask)
			if item == primary && index >= 1 && index <= len(all) {
				own = append(own, all[index-1])
			}
		}
		if item == primary {
			break
		}
	}
	return all, own
}

// idLength returns how many bytes an item's number takes in a box's version.
func idLength(versionAndFlags uint32) int {
	if versionAndFlags>>24 == 0 {
		return 2
	}
	return 4
}

// fields is the unread part of a box.
type fields []byte

// next takes a big-endian number of up to n bytes; past the end it is zero.
func (f *fields) next(n int) (value uint32) {
	n = min(n, len(*f))
	for _, b := range (*f)[:n] {
		value = value<<8 | uint32(b)
	}
	*f = (*f)[n:]
	return value
}
