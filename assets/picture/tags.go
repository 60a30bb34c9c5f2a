package picture

import (
	"bytes"
	"encoding/binary"
	"io"
	"slices"
)

// exifLabel may come before an EXIF block, which is a TIFF file without pixels.
const exifLabel = "Exif\x00\x00"

// A tag names an entry in a TIFF directory.
type tag uint16

const (
	tagSubfileType   tag = 254
	tagWidth         tag = 256
	tagHeight        tag = 257
	tagBitsPerSample tag = 258
	tagCompression   tag = 259
	tagPhotometric   tag = 262
	tagStripOffsets  tag = 273
	tagOrientation   tag = 274
	tagSamples       tag = 277
	tagRowsPerStrip  tag = 278
	tagStripLengths  tag = 279
	tagPlanar        tag = 284
	tagTileWidth     tag = 322
	tagTileHeight    tag = 323
	tagTileOffsets   tag = 324
	tagTileLengths   tag = 325
	tagSubDirectory  tag = 330
	tagJPEGTables    tag = 347
	tagJPEGOffset    tag = 513
	tagJPEGLength    tag = 514
	tagProfile       tag = 34675
	tagDNGVersion    tag = 50706
)

// exifOrientation returns the orientation in an EXIF block, or upright.
func exifOrientation(block []byte) orientation {
	return readTags(bytes.NewReader(bytes.TrimPrefix(block, []byte(exifLabel)))).orientation()
}

// tags is a directory of a TIFF file. Only the entries asked for are ever
// examined, so a broken one elsewhere does no harm.
type tags struct {
	file    io.ReaderAt
	order   binary.ByteOrder
	offset  int64
	entries []byte
}

// An entry is a tag (2 bytes), a type (2), a count (4), and a value or its offset (4).
const entryLength = 12

// readTags returns a file's first directory.
func readTags(file io.ReaderAt) tags {
	t := tags{file: file, order: binary.BigEndian}
	head := t.read(0, 8)
	if len(head) < 8 {
		return t
	}
	if head[0] == 'I' {
		t.order = binary.LittleEndian
	}
	return t.directoryAt(int64(t.order.Uint32(head[4:])))
}

func (t tags) directoryAt(offset int64) tags {
	t.offset, t.entries = offset, nil
	if count := t.read(offset, 2); len(count) == 2 {
		t.entries = t.read(offset+2, int(t.order.Uint16(count))*entryLength)
	}
	return t
}

// directories returns t, with those that follow it and those below it.
func (t tags) directories() []tags {
	const most = 32 // which also ends a loop
	all := []tags{t}
	for i := 0; i < len(all); i++ {
		offsets := all[i].numbers(tagSubDirectory)
		if next := t.read(all[i].offset+2+int64(len(all[i].entries)), 4); len(next) == 4 {
			offsets = append(offsets, int64(t.order.Uint32(next)))
		}
		for _, offset := range offsets {
			if offset != 0 && len(all) < most {
				all = append(all, t.directoryAt(offset))
			}
		}
	}
	return all
}

func (t tags) read(offset int64, n int) []byte {
	data := make([]byte, n)
	got, _ := t.file.ReadAt(data, offset) // callers make do with what there is
	return data[:got]
}

// value returns the bytes of an entry, and how many of them make one number.
func (t tags) value(wanted tag) (data []byte, width int) {
	const typeShort, typeLong, typeDirectory = 3, 4, 13
	for entry := t.entries; len(entry) >= entryLength; entry = entry[entryLength:] {
		if tag(t.order.Uint16(entry)) != wanted {
			continue
		}
		switch width = 1; t.order.Uint16(entry[2:]) {
		case typeShort:
			width = 2
		case typeLong, typeDirectory:
			width = 4
		}
		length := int(min(int64(t.order.Uint32(entry[4:]))*int64(width), maxMetadata))
		if length <= 4 {
			return entry[8 : 8+length], width
		}
		return t.read(int64(t.order.Uint32(entry[8:])), length), width
	}
	return nil, 1
}

func (t tags) bytes(wanted tag) []byte {
	data, _ := t.value(wanted)
	return data
}

func (t tags) numbers(wanted tag) (numbers []int64) {
	data, width := t.value(wanted)
	for field := range slices.Chunk(data, width) {
		switch len(field) {
		case 4:
			numbers = append(numbers, int64(t.order.Uint32(field)))
		case 2:
			numbers = append(numbers, int64(t.order.Uint16(field)))
		default:
			numbers = append(numbers, int64(field[0]))
		}
	}
	return numbers
}

// number returns an entry's first number, or zero.
func (t tags) number(wanted tag) int64 {
	if numbers := t.numbers(wanted); len(numbers) > 0 {
		return numbers[0]
	}
	return 0
}

func (t tags) orientation() orientation { return fromEXIF(uint32(t.number(tagOrientation))) }
