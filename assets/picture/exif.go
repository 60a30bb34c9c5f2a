package picture

import (
	"bytes"
	"encoding/binary"
	"io"
)

// exifLabel may come before an EXIF block, which is a TIFF file without pixels.
const exifLabel = "Exif\x00\x00"

const (
	tagOrientation = 0x0112
	tagProfile     = 0x8773
)

// exifOrientation returns the orientation in an EXIF block, or upright.
func exifOrientation(block []byte) orientation {
	return readTags(bytes.NewReader(bytes.TrimPrefix(block, []byte(exifLabel)))).orientation()
}

// tags is the first directory of a TIFF file. Only the entries asked for are
// ever examined, so a broken one elsewhere does no harm.
type tags struct {
	file    io.ReaderAt
	order   binary.ByteOrder
	entries []byte
}

// An entry is a tag (2 bytes), a type (2), a count (4), and a value or its offset (4).
const entryLength = 12

func readTags(file io.ReaderAt) tags {
	t := tags{file: file, order: binary.BigEndian}
	head := t.read(0, 8)
	if len(head) < 8 {
		return t
	}
	if head[0] == 'I' {
		t.order = binary.LittleEndian
	}
	directory := int64(t.order.Uint32(head[4:]))
	if count := t.read(directory, 2); len(count) == 2 {
		t.entries = t.read(directory+2, int(t.order.Uint16(count))*entryLength)
	}
	return t
}

func (t tags) read(offset int64, n int) []byte {
	data := make([]byte, n)
	got, _ := t.file.ReadAt(data, offset) // callers make do with what there is
	return data[:got]
}

func (t tags) find(tag uint16) (entry []byte, found bool) {
	for rest := t.entries; len(rest) >= entryLength; rest = rest[entryLength:] {
		if t.order.Uint16(rest) == tag {
			return rest[:entryLength], true
		}
	}
	return nil, false
}

func (t tags) orientation() orientation {
	const typeLong = 4 // the standard asks for a short, but not every camera listens
	entry, found := t.find(tagOrientation)
	switch {
	case !found:
		return orientation{}
	case t.order.Uint16(entry[2:]) == typeLong:
		return fromEXIF(t.order.Uint32(entry[8:]))
	default:
		return fromEXIF(uint32(t.order.Uint16(entry[8:])))
	}
}

func (t tags) profile() []byte {
	entry, found := t.find(tagProfile)
	if !found {
		return nil
	}
	return t.read(int64(t.order.Uint32(entry[8:])), int(min(t.order.Uint32(entry[4:]), maxMetadata)))
}
