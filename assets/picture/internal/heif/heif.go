// Package heif reads and writes the container of HEIC and AVIF pictures (ISO
// 23008-12). It knows nothing of their codecs.
//
// A file holds numbered items: the picture, its tiles, a preview, a depth map.
// Reading one out and writing it as a file of its own lets a decoder that takes
// only whole files work on one tile at a time.
package heif

import (
	"errors"
	"io"
	"slices"
)

// ErrMalformed says that a file's boxes contradict each other. A file that
// ends too soon gives io.ErrUnexpectedEOF.
var ErrMalformed = errors.New("heif: malformed container")

const maxMetaLength = 8 << 20

// ID is an item's number within its file.
type ID uint32

// An Item is a coded picture, a grid of them, or some metadata.
type Item struct {
	ID         ID
	Kind       string // such as "hvc1", "av01" or "grid"
	Properties []Box
	// References lists other items by relation: a grid is derived from ("dimg")
	// its tiles, and a preview is a thumbnail of ("thmb") its picture.
	References map[string][]ID

	extents []extent
	inline  bool // the extents are in the idat box, not the file
}

// Property returns the data of the item's first property of a kind, or nil.
func (it *Item) Property(kind string) []byte { return find(it.Properties, kind) }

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
	var meta fields
	hasMedia := false
	for kind, at := range walk(r, size) {
		switch {
		case at.offset+at.length > size && (kind == "ftyp" || kind == "meta" || kind == "mdat"):
			return nil, io.ErrUnexpectedEOF
		case kind == "mdat":
			hasMedia = true
		case kind == "meta" && at.length <= maxMetaLength:
			meta = make(fields, at.length)
			if _, err := io.ReadFull(io.NewSectionReader(r, at.offset, at.length), meta); err != nil {
				return nil, err
			}
		}
	}
	meta.versionAndFlags()
	boxes := meta.boxes()
	f := &File{r: r, size: size, byID: map[ID]*Item{}, inline: find(boxes, "idat")}
	if !hasMedia && f.inline == nil {
		return nil, io.ErrUnexpectedEOF
	}
	f.readItems(find(boxes, "iinf"))
	f.readLocations(find(boxes, "iloc"))
	f.readReferences(find(boxes, "iref"))
	f.readProperties(find(boxes, "iprp").boxes())
	primary := find(boxes, "pitm")
	version, _ := primary.versionAndFlags()
	f.Primary = f.byID[primary.id(version > 0)]
	return f, nil
}

// Referring returns the items that have a relation to target.
func (f *File) Referring(relation string, target *Item) (items []*Item) {
	for _, it := range f.items {
		if slices.Contains(it.References[relation], target.ID) {
			items = append(items, it)
		}
	}
	return items
}

// Data reads an item's contents.
func (f *File) Data(it *Item) ([]byte, error) {
	r, size := f.r, f.size
	if it.inline {
		r, size = (*fields)(&f.inline), int64(len(f.inline))
	}
	var data []byte
	for _, at := range it.extents {
		if at.length == 0 { // all that is left
			at.length = max(size-at.offset, 0)
		}
		if at.offset+at.length > size || int64(len(data))+at.length > size {
			return nil, io.ErrUnexpectedEOF
		}
		data = append(data, make([]byte, at.length)...)
		if _, err := io.ReadFull(io.NewSectionReader(r, at.offset, at.length), data[int64(len(data))-at.length:]); err != nil {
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
		it := &Item{ID: entry.id(version > 2), References: map[string][]ID{}}
		entry.number(2) // its protection
		it.Kind = string(entry.bytes(4))
		f.items, f.byID[it.ID] = append(f.items, it), it
	}
}

// named returns the item that a box names. What is said of an unknown one is dropped.
func (f *File) named(id ID) *Item {
	if it := f.byID[id]; it != nil {
		return it
	}
	return &Item{References: map[string][]ID{}}
}

func (f *File) readLocations(iloc fields) {
	version, _ := iloc.versionAndFlags()
	widths := int(iloc.number(2))
	offsetWidth, lengthWidth, baseWidth, indexWidth := widths>>12, widths>>8&15, widths>>4&15, widths&15
	for left := iloc.id(version > 1); left > 0 && len(iloc) > 0; left-- {
		it := f.named(iloc.id(version > 1))
		if version > 0 {
			it.inline = iloc.number(2)&15 == 1
		}
		iloc.number(2) // which file holds the data: always this one
		base, count := iloc.number(baseWidth), iloc.number(2)
		if lengthWidth == 0 {
			count = min(count, 1) // it takes all that is left
		}
		for ; count > 0 && (len(iloc) > 0 || lengthWidth == 0); count-- {
			if version > 0 {
				iloc.number(indexWidth)
			}
			it.extents = append(it.extents, extent{base + iloc.number(offsetWidth), iloc.number(lengthWidth)})
		}
	}
}

func (f *File) readReferences(iref fields) {
	version, _ := iref.versionAndFlags()
	for _, box := range iref.boxes() {
		entry := fields(box.Data)
		from := f.named(entry.id(version > 0))
		for left := entry.number(2); left > 0 && len(entry) > 0; left-- {
			from.References[box.Kind] = append(from.References[box.Kind], entry.id(version > 0))
		}
	}
}

func (f *File) readProperties(iprp []Box) {
	all, ipma := find(iprp, "ipco").boxes(), find(iprp, "ipma")
	version, flags := ipma.versionAndFlags()
	indexWidth := 1 + int(flags&1)
	indexMask := int64(1)<<(8*indexWidth-1) - 1 // the top bit says "essential"
	for left := ipma.number(4); left > 0 && len(ipma) > 0; left-- {
		it := f.named(ipma.id(version > 0))
		for range ipma.number(1) {
			if index := int(ipma.number(indexWidth) & indexMask); index >= 1 && index <= len(all) {
				it.Properties = append(it.Properties, all[index-1])
			}
		}
	}
}
