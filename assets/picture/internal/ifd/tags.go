package ifd

// A Tag names an entry in a directory.
type Tag uint16

// The entries of a picture's directory (TIFF 6.0).
const (
	SubfileType    Tag = 254
	Width          Tag = 256
	Height         Tag = 257
	BitsPerSample  Tag = 258
	Compression    Tag = 259
	Photometric    Tag = 262
	Description    Tag = 270
	Make           Tag = 271
	StripOffsets   Tag = 273
	Orientation    Tag = 274
	Samples        Tag = 277
	RowsPerStrip   Tag = 278
	StripLengths   Tag = 279
	Planar         Tag = 284
	Software       Tag = 305
	Predictor      Tag = 317
	TileWidth      Tag = 322
	TileHeight     Tag = 323
	TileOffsets    Tag = 324
	TileLengths    Tag = 325
	SubDirectories Tag = 330
	ExtraSamples   Tag = 338
	JPEGTables     Tag = 347
	JPEGOffset     Tag = 513
	JPEGLength     Tag = 514
	EXIF           Tag = 34665
	Profile        Tag = 34675
	DNGVersion     Tag = 50706
)

// The entries of the EXIF directory.
const (
	DateTaken        Tag = 36867
	DateDigitised    Tag = 36868
	MakerNote        Tag = 37500
	UserComment      Tag = 37510
	ColourSpace      Tag = 40961
	Interoperability Tag = 40965
	Gamma            Tag = 42240
)

// InteroperabilityIndex names the rules by which a camera wrote the file. It
// is in the directory that Interoperability points to.
const InteroperabilityIndex Tag = 1
