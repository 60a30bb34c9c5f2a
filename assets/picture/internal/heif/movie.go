package heif

// Films are made of the same boxes, and so are Canon's raw files.

// FirstSample returns where the first sample of the first track lies in the
// file, given the data of a moov box.
func FirstSample(movie []byte) (offset, length int64) {
	table := fields(movie).boxes()
	for _, kind := range []string{"trak", "mdia", "minf", "stbl"} {
		table = find(table, kind).boxes()
	}

	sizes := find(table, "stsz")
	sizes.versionAndFlags()
	length = sizes.number(4) // the length of every sample, or zero if they are listed
	sizes.number(4)          // their count
	if length == 0 {
		length = sizes.number(4)
	}

	offsets := find(table, "co64")
	offsets.versionAndFlags()
	offsets.number(4) // their count
	return offsets.number(8), length
}

// FindExtension returns the data of a box that a maker keeps in an extension
// (uuid) box, given the data of a moov box.
func FindExtension(movie []byte, kind string) []byte {
	const uuidLength = 16

	extension := find(fields(movie).boxes(), "uuid")
	extension.bytes(uuidLength)
	return find(extension.boxes(), kind)
}
