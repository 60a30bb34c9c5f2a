// Package ifd reads image file directories (IFDs): the tables of numbered
// entries that TIFF files, most raw files and EXIF blocks are made of.
//
// Only the entries that are asked for are examined, so a broken one elsewhere
// does no harm. An entry that is absent or broken reads as zero.
package ifd

import (
	"encoding/binary"
	"io"
	"slices"
	"strings"
)

// HeaderLength is that of a file's header: its byte order, a magic number and
// the offset of its first directory.
const HeaderLength = 8

// A directory is a count, that many entries, and the offset of the next directory.
const (
	firstOffsetAt = 4
	countLength   = 2
	offsetLength  = 4

	// An entry is a tag, a type, a count, and the value itself or its offset.
	entryLength  = 12
	entryTypeAt  = 2
	entryCountAt = 4
	entryValueAt = 8

	longestValue = 8 << 20
)

// The types of entry whose numbers are wider than a byte.
const (
	typeShort     = 3
	typeLong      = 4
	typeRational  = 5
	typeDirectory = 13
)

type byteOrder interface {
	binary.ByteOrder
	binary.AppendByteOrder
}

// A Directory is one table of entries.
type Directory struct {
	file    io.ReaderAt
	order   byteOrder
	offset  int64
	entries []byte
}

// First returns a file's first directory.
func First(file io.ReaderAt) Directory {
	d := Directory{file: file, order: binary.BigEndian}
	head := d.read(0, HeaderLength)
	if len(head) < HeaderLength {
		return d
	}
	if head[0] == 'I' {
		d.order = binary.LittleEndian
	}
	return d.At(int64(d.order.Uint32(head[firstOffsetAt:])))
}

// At returns the directory at an offset in the same file.
func (d Directory) At(offset int64) Directory {
	other := Directory{file: d.file, order: d.order, offset: offset}
	if offset == 0 {
		return other
	}
	if count := d.read(offset, countLength); len(count) == countLength {
		other.entries = d.read(offset+countLength, int64(d.order.Uint16(count))*entryLength)
	}
	return other
}

// In returns the directory at an offset in another file of the same byte order.
func (d Directory) In(file io.ReaderAt, offset int64) Directory {
	return Directory{file: file, order: d.order}.At(offset)
}

// Sub returns the directory that an entry points to.
func (d Directory) Sub(tag Tag) Directory {
	return d.At(d.Number(tag))
}

// All returns d, with the directories of pictures that follow it and lie below it.
func (d Directory) All() []Directory {
	const most = 32 // which also ends a loop of directories

	all := []Directory{d}
	for i := 0; i < len(all); i++ {
		for _, offset := range append(all[i].Numbers(SubDirectories), all[i].nextOffset()) {
			if offset != 0 && len(all) < most {
				all = append(all, d.At(offset))
			}
		}
	}
	return all
}

func (d Directory) nextOffset() int64 {
	next := d.read(d.offset+countLength+int64(len(d.entries)), offsetLength)
	if len(next) < offsetLength {
		return 0
	}
	return int64(d.order.Uint32(next))
}

func (d Directory) read(offset, length int64) []byte {
	data := make([]byte, length)
	got, _ := d.file.ReadAt(data, offset) // callers make do with what there is
	return data[:got]
}

// An entry tells where a value lies in the file.
type entry struct {
	offset int64
	length int64
	width  int // the bytes in one number
}

func (d Directory) find(tag Tag) entry {
	for at := 0; at+entryLength <= len(d.entries); at += entryLength {
		fields := d.entries[at:]
		if Tag(d.order.Uint16(fields)) != tag {
			continue
		}

		count := int64(d.order.Uint32(fields[entryCountAt:]))
		found := entry{width: 1}
		switch d.order.Uint16(fields[entryTypeAt:]) {
		case typeShort:
			found.width = 2
		case typeLong, typeDirectory:
			found.width = 4
		case typeRational: // a numerator and a denominator
			found.width = 4
			count *= 2
		}

		found.length = count * int64(found.width)
		found.offset = d.offset + countLength + int64(at) + entryValueAt
		if found.length > offsetLength {
			found.offset = int64(d.order.Uint32(fields[entryValueAt:]))
		}
		return found
	}
	return entry{width: 1}
}

// Has reports whether the directory has an entry.
func (d Directory) Has(tag Tag) bool {
	return d.find(tag).length > 0
}

// Place returns where an entry's value lies in the file.
func (d Directory) Place(tag Tag) (offset, length int64) {
	found := d.find(tag)
	return found.offset, found.length
}

// Bytes returns an entry's value as it is stored.
func (d Directory) Bytes(tag Tag) []byte {
	found := d.find(tag)
	if found.length == 0 {
		return nil
	}
	return d.read(found.offset, min(found.length, longestValue))
}

// Text returns an entry's value without the zeros and spaces that pad it.
func (d Directory) Text(tag Tag) string {
	return strings.Trim(string(d.Bytes(tag)), "\x00 ")
}

// Numbers returns an entry's whole numbers.
func (d Directory) Numbers(tag Tag) []int64 {
	var numbers []int64
	for field := range slices.Chunk(d.Bytes(tag), d.find(tag).width) {
		switch len(field) {
		case 4:
			numbers = append(numbers, int64(d.order.Uint32(field)))
		case 2:
			numbers = append(numbers, int64(d.order.Uint16(field)))
		default:
			numbers = append(numbers, int64(field[0]))
		}
	}
	return numbers
}

// Number returns an entry's first number.
func (d Directory) Number(tag Tag) int64 {
	numbers := d.Numbers(tag)
	if len(numbers) == 0 {
		return 0
	}
	return numbers[0]
}

// Fraction returns an entry that holds a numerator and a denominator.
func (d Directory) Fraction(tag Tag) float64 {
	numbers := d.Numbers(tag)
	if len(numbers) < 2 || numbers[1] == 0 {
		return 0
	}
	return float64(numbers[0]) / float64(numbers[1])
}
