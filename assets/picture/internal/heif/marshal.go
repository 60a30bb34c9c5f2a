package heif

import (
	"encoding/binary"
	"maps"
	"slices"
)

// wideIndexesFlag says that an ipma box takes two bytes to name a property.
const wideIndexesFlag = 1

// essentialKinds are the properties that a reader may not pass over.
var essentialKinds = []string{"hvcC", "av1C", "a1op", "lsel", "clap", "irot", "imir"}

// An Entry is an item to write, with its contents.
type Entry struct {
	Item
	Data []byte
}

// Marshal returns a file of a brand, such as "heic". The first entry is its picture.
func Marshal(brand string, entries ...Entry) []byte {
	ftyp := box("ftyp", []byte(brand), fourBytes(0), []byte("mif1"+brand))

	// The meta box says where the data starts, which is after itself.
	dataAt := len(ftyp) + len(metaBox(entries, 0)) + headLength

	var data [][]byte
	for _, e := range entries {
		data = append(data, e.Data)
	}
	return slices.Concat(ftyp, metaBox(entries, dataAt), box("mdat", data...))
}

func metaBox(entries []Entry, dataAt int) []byte {
	const reservedAndEmptyName = 13

	return fullBox("meta", 0, 0,
		fullBox("hdlr", 0, 0, fourBytes(0), []byte("pict"), make([]byte, reservedAndEmptyName)),
		fullBox("pitm", 0, 0, twoBytes(int(entries[0].ID))),
		itemsBox(entries),
		locationsBox(entries, dataAt),
		referencesBox(entries),
		propertiesBox(entries),
	)
}

func itemsBox(entries []Entry) []byte {
	const (
		versionWithKinds = 2
		unprotected      = 0
		emptyName        = "\x00"
	)

	data := twoBytes(len(entries))
	for _, e := range entries {
		info := slices.Concat(twoBytes(int(e.ID)), twoBytes(unprotected), []byte(e.Kind+emptyName))
		data = append(data, fullBox("infe", versionWithKinds, 0, info)...)
	}
	return fullBox("iinf", 0, 0, data)
}

func locationsBox(entries []Entry, dataAt int) []byte {
	const (
		fourByteExtents = 0x4400
		thisFile        = 0
		extentCount     = 1
	)

	data := slices.Concat(twoBytes(fourByteExtents), twoBytes(len(entries)))
	for _, e := range entries {
		data = slices.Concat(data, twoBytes(int(e.ID)), twoBytes(thisFile), twoBytes(extentCount))
		data = slices.Concat(data, fourBytes(dataAt), fourBytes(len(e.Data)))
		dataAt += len(e.Data)
	}
	return fullBox("iloc", 0, 0, data)
}

func referencesBox(entries []Entry) []byte {
	var boxes [][]byte
	for _, e := range entries {
		for _, relation := range slices.Sorted(maps.Keys(e.References)) {
			targets := e.References[relation]
			data := slices.Concat(twoBytes(int(e.ID)), twoBytes(len(targets)))
			for _, target := range targets {
				data = append(data, twoBytes(int(target))...)
			}
			boxes = append(boxes, box(relation, data))
		}
	}

	if boxes == nil {
		return nil
	}
	return fullBox("iref", 0, 0, boxes...)
}

func propertiesBox(entries []Entry) []byte {
	const essentialFlag = 0x8000

	var properties [][]byte
	associations := fourBytes(len(entries))
	for _, e := range entries {
		associations = append(associations, twoBytes(int(e.ID))...)
		associations = append(associations, byte(len(e.Properties)))

		for _, property := range e.Properties {
			properties = append(properties, box(property.Kind, property.Data))
			index := len(properties)
			if slices.Contains(essentialKinds, property.Kind) {
				index |= essentialFlag
			}
			associations = append(associations, twoBytes(index)...)
		}
	}
	return box("iprp", box("ipco", properties...), fullBox("ipma", 0, wideIndexesFlag, associations))
}

func box(kind string, contents ...[]byte) []byte {
	data := slices.Concat(contents...)
	return slices.Concat(fourBytes(headLength+len(data)), []byte(kind), data)
}

func fullBox(kind string, version, flags int, contents ...[]byte) []byte {
	return box(kind, fourBytes(version<<24|flags), slices.Concat(contents...))
}

func twoBytes(n int) []byte {
	return binary.BigEndian.AppendUint16(nil, uint16(n))
}

func fourBytes(n int) []byte {
	return binary.BigEndian.AppendUint32(nil, uint32(n))
}
