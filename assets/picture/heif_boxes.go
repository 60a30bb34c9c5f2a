package picture

import (
	"encoding/binary"
	"iter"
	"slices"
)

// A heifFile holds numbered items: the picture, its tiles, a preview, a depth map.
type heifFile struct {
	src          *source
	meta         chunk  // the box that describes the items
	primary      uint32 // the item that is the picture
	primaryField chunk  // where that number is written
}

func openHEIF(src *source) (heifFile, error) {
	whole := chunk{length: src.size}
	for box := range boxes(src, whole) {
		if box.end() > src.size && (box.kind == "ftyp" || box.kind == "meta" || box.kind == "mdat") {
			return heifFile{}, &Error{Problem: CutOff}
		}
	}
	f := heifFile{src: src, meta: skipVersion(findBox(src, whole, "meta"))}
	if findBox(src, whole, "mdat").kind == "" && findBox(src, f.meta, "idat").kind == "" {
		return heifFile{}, &Error{Problem: CutOff}
	}
	pitm := findBox(src, f.meta, "pitm")
	data := fields(pitm.read(src))
	length := idLength(data.next(4))
	f.primary, f.primaryField = data.next(length), chunk{offset: pitm.offset + 4, length: int64(length)}
	return f, nil
}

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

// preview returns the item that is a thumbnail of the picture.
func (f heifFile) preview() (item uint32, found bool) {
	iref := findBox(f.src, f.meta, "iref")
	version := fields(f.src.peek(iref.offset, 4))
	length := idLength(version.next(4))
	for box := range boxes(f.src, skipVersion(iref)) {
		reference := fields(box.read(f.src))
		from, _, to := reference.next(length), reference.next(2), reference.next(length)
		if box.kind == "thmb" && to == f.primary {
			return from, true
		}
	}
	return 0, false
}

// makePrimary edits a copy of the file so that a decoder takes item for the picture.
func (f heifFile) makePrimary(data []byte, item uint32) {
	id := binary.BigEndian.AppendUint32(nil, item)
	copy(data[f.primaryField.offset:], id[4-f.primaryField.length:])
}

// properties returns the properties of all the items, and in order those of one.
func (f heifFile) properties(wanted uint32) (all, own []chunk) {
	iprp := findBox(f.src, f.meta, "iprp")
	all = slices.Collect(boxes(f.src, findBox(f.src, iprp, "ipco")))

	ipma := fields(findBox(f.src, iprp, "ipma").read(f.src))
	versionAndFlags := ipma.next(4)
	indexLength := 1 + int(versionAndFlags&1)
	indexMask := uint32(1)<<(8*indexLength-1) - 1 // the top bit says "essential"
	for items := ipma.next(4); items > 0 && len(ipma) > 0; items-- {
		item := ipma.next(idLength(versionAndFlags))
		for range ipma.next(1) {
			index := int(ipma.next(indexLength) & indexMask)
			if item == wanted && index >= 1 && index <= len(all) {
				own = append(own, all[index-1])
			}
		}
		if item == wanted {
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
