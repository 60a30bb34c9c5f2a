package heif

import (
	"encoding/binary"
	"maps"
	"slices"
)

// An Entry is an item to write, with its contents.
type Entry struct {
	Item
	Data []byte
}

// Marshal returns a file of a brand, such as "heic". The first entry is its picture.
func Marshal(brand string, entries ...Entry) []byte {
	ftyp := box("ftyp", []byte(brand), be32(0), []byte("mif1"+brand))
	// The meta box says where the data starts, which is after itself.
	dataAt := len(ftyp) + len(metaBox(entries, 0)) + len(box("mdat"))
	var data [][]byte
	for _, e := range entries {
		data = append(data, e.Data)
	}
	return slices.Concat(ftyp, metaBox(entries, dataAt), box("mdat", data...))
}

func metaBox(entries []Entry, dataAt int) []byte {
	const essential, fourByteExtents, wideIndexes = 0x8000, 0x4400, 1
	var infos, locations, references, properties, associations []byte
	index := 0
	for _, e := range entries {
		id := be16(int(e.ID))
		infos = append(infos, box("infe", be32(2<<24), id, be16(0), []byte(e.Kind+"\x00"))...)
		locations = slices.Concat(locations, id, be16(0), be16(1), be32(dataAt), be32(len(e.Data)))
		dataAt += len(e.Data)
		for _, relation := range slices.Sorted(maps.Keys(e.References)) {
			parts := [][]byte{id, be16(len(e.References[relation]))}
			for _, to := range e.References[relation] {
				parts = append(parts, be16(int(to)))
			}
			references = append(references, box(relation, parts...)...)
		}
		associations = slices.Concat(associations, id, []byte{byte(len(e.Properties))})
		for _, p := range e.Properties {
			properties = append(properties, box(p.Kind, p.Data)...)
			index++
			if slices.Contains([]string{"hvcC", "av1C", "a1op", "lsel", "clap", "irot", "imir"}, p.Kind) {
				associations = append(associations, be16(index|essential)...)
			} else {
				associations = append(associations, be16(index)...)
			}
		}
	}
	return box("meta", be32(0),
		box("hdlr", be32(0), be32(0), []byte("pict"), make([]byte, 13)),
		box("pitm", be32(0), be16(int(entries[0].ID))),
		box("iinf", be32(0), be16(len(entries)), infos),
		box("iloc", be32(0), be16(fourByteExtents), be16(len(entries)), locations),
		box("iref", be32(0), references),
		box("iprp", box("ipco", properties), box("ipma", be32(wideIndexes), be32(len(entries)), associations)),
	)
}

func box(kind string, contents ...[]byte) []byte {
	data := slices.Concat(contents...)
	return slices.Concat(be32(8+len(data)), []byte(kind), data)
}

func be16(n int) []byte { return binary.BigEndian.AppendUint16(nil, uint16(n)) }
func be32(n int) []byte { return binary.BigEndian.AppendUint32(nil, uint32(n)) }
