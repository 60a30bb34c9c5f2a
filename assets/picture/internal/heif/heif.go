// Package heif reads and writes the container of HEIC and AVIF pictures (ISO
// 23008-12). It knows nothing of their codecs.
//
// A file holds numbered items: the picture, its tiles, a preview, a depth map.
// Reading one out and writing it as a file of its own lets a decoder that takes
// only whole files work on one tile at a time.
package heif

import (
	"bytes"
	"errors"
	"io"
	"slices"
)

// ErrMalformed says that a file's boxes contradict each other. A file that
// ends too soon gives io.ErrUnexpectedEOF.
var ErrMalformed = errors.New("heif: malformed container")

// ID is an item's number within its file.
type ID uint32

// The relations that one item may have to others.
const (
	DerivedFrom     = "dimg" // a grid is derived from its tiles
	ThumbnailOf     = "thmb"
	AuxiliaryTo     = "auxl" // as an alpha channel or a depth map is
	Describes       = "cdsc" // as EXIF does
	PremultipliedBy = "prem"
)

// An Item is a coded picture, a grid of them, or some metadata.
type Item struct {
	ID         ID
	Kind       string // such as "hvc1", "av01" or "grid"
	Properties []Box
	References map[string][]ID // by relation

	extents []extent
	inline  bool // the extents are in the idat box, not the file
}

// Property returns the data of the item's first property of a kind, or nil.
func (it *Item) Property(kind string) []byte {
	return find(it.Properties, kind)
}

// File is an open container.
type File struct {
	Primary *Item // nil for an animation with no still picture

	r      io.ReaderAt
	size   int64
	items  []*Item
	byID   map[ID]*Item
	inline []byte
}

// Open reads the description of a file's items.
func Open(r io.ReaderAt, size int64) (*File, error) {
	meta := fields(FindBox(r, size, "meta"))
	if meta == nil && !isWholeFilm(r, size) {
		return nil, io.ErrUnexpectedEOF
	}
	meta.versionAndFlags()
	boxes := meta.boxes()

	f := &File{r: r, size: size, byID: map[ID]*Item{}, inline: find(boxes, "idat")}
	f.readItems(find(boxes, "iinf"))
	f.readLocations(find(boxes, "iloc"))
	f.readReferences(find(boxes, "iref"))
	f.readProperties(find(boxes, "iprp").boxes())

	primary := find(boxes, "pitm")
	version, _ := primary.versionAndFlags()
	f.Primary = f.byID[primary.id(version > 0)]
	return f, nil
}

func isWholeFilm(r io.ReaderAt, size int64) bool {
	for kind, at := range walk(r, size) {
		if kind == "mdat" {
			return at.end() <= size
		}
	}
	return false
}

// Referring returns the items that have a relation to target.
func (f *File) Referring(relation string, target *Item) []*Item {
	var items []*Item
	for _, it := range f.items {
		if slices.Contains(it.References[relation], target.ID) {
			items = append(items, it)
		}
	}
	return items
}

// IsCutOff reports whether some of an item's contents would lie past the end of the file.
func (f *File) IsCutOff(it *Item) bool {
	return !it.inline && slices.ContainsFunc(it.extents, func(at extent) bool { return at.end() > f.size })
}

// Data reads an item's contents.
func (f *File) Data(it *Item) ([]byte, error) {
	return f.Head(it, max(f.size, int64(len(f.inline))))
}

// Head reads an item's contents, up to a length.
func (f *File) Head(it *Item, limit int64) ([]byte, error) {
	r := io.NewSectionReader(f.r, 0, f.size)
	if it.inline {
		r = io.NewSectionReader(bytes.NewReader(f.inline), 0, int64(len(f.inline)))
	}

	var data []byte
	for _, at := range it.extents {
		if at.length == lengthIsAllThatIsLeft {
			at.length = max(r.Size()-at.offset, 0)
		}
		if at.end() > r.Size() {
			return nil, io.ErrUnexpectedEOF
		}

		start := len(data)
		data = append(data, make([]byte, min(at.length, limit-int64(start)))...)
		if _, err := io.ReadFull(io.NewSectionReader(r, at.offset, at.length), data[start:]); err != nil {
			return nil, err
		}
	}

	if len(data) == 0 {
		return nil, ErrMalformed
	}
	return data, nil
}

func (f *File) readItems(iinf fields) {
	version, _ := iinf.versionAndFlags()
	iinf.id(version > 0) // their count

	for _, box := range iinf.boxes() {
		entry := fields(box.Data)
		version, _ := entry.versionAndFlags()
		it := &Item{ID: entry.id(version > 2)}
		entry.number(2) // its protection
		it.Kind = string(entry.bytes(4))

		f.items = append(f.items, it)
		f.byID[it.ID] = it
	}
}

// named returns the item that a box names. What is said of an unknown one is dropped.
func (f *File) named(id ID) *Item {
	if it := f.byID[id]; it != nil {
		return it
	}
	return &Item{}
}

// nibbles takes a byte that holds two small numbers.
func (f *fields) nibbles() (high, low int) {
	both := int(f.number(1))
	return both >> 4, both & 0x0f
}

func (f *File) readLocations(iloc fields) {
	const inIdatBox = 1

	version, _ := iloc.versionAndFlags()
	offsetWidth, lengthWidth := iloc.nibbles()
	baseWidth, indexWidth := iloc.nibbles()
	if version == 0 {
		indexWidth = 0
	}

	for left := iloc.id(version > 1); left > 0 && len(iloc) > 0; left-- {
		it := f.named(iloc.id(version > 1))
		if version > 0 {
			iloc.number(1) // reserved
			_, method := iloc.nibbles()
			it.inline = method == inIdatBox
		}
		iloc.number(2) // which file holds the data: always this one
		base := iloc.number(baseWidth)
		count := iloc.number(2)

		// A count is not trusted beyond the bytes that are left to back it.
		count = min(count, int64(len(iloc)+1))
		if lengthWidth == 0 {
			count = min(count, 1) // it takes all that is left
		}
		for range count {
			iloc.number(indexWidth)
			offset := base + iloc.number(offsetWidth)
			it.extents = append(it.extents, extent{offset: offset, length: iloc.number(lengthWidth)})
		}
	}
}

func (f *File) readReferences(iref fields) {
	version, _ := iref.versionAndFlags()
	for _, box := range iref.boxes() {
		entry := fields(box.Data)
		from := f.named(entry.id(version > 0))
		if from.References == nil {
			from.References = map[string][]ID{}
		}
		for left := entry.number(2); left > 0 && len(entry) > 0; left-- {
			from.References[box.Kind] = append(from.References[box.Kind], entry.id(version > 0))
		}
	}
}

// readProperties reads a list of properties (ipco), and which of them each item has (ipma).
func (f *File) readProperties(iprp []Box) {
	all := find(iprp, "ipco").boxes()
	ipma := find(iprp, "ipma")

	version, flags := ipma.versionAndFlags()
	indexWidth := 1
	if flags&wideIndexesFlag != 0 {
		indexWidth = 2
	}
	indexMask := int64(1)<<(8*indexWidth-1) - 1 // the top bit says "essential"

	for left := ipma.number(4); left > 0 && len(ipma) > 0; left-- {
		it := f.named(ipma.id(version > 0))
		for range ipma.number(1) {
			index := int(ipma.number(indexWidth) & indexMask)
			if index >= 1 && index <= len(all) {
				it.Properties = append(it.Properties, all[index-1])
			}
		}
	}
}
