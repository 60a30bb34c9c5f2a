package picture

import (
	"bytes"
	"slices"
	"testing"

	"slidepuzzle/assets/picture/internal/ifd"
	"slidepuzzle/game/testenv"
)

// These files are laid out as ExifTool's tables of tags describe each maker's.
// None came from a camera. Each says that its picture is to be turned clockwise.

const turnClockwise = 6

func mp4Box(kind string, contents ...[]byte) []byte {
	data := slices.Concat(contents...)
	return slices.Concat(numbers(8+len(data)), []byte(kind), data)
}

func withMagic(file []byte, magic string) []byte {
	return slices.Concat([]byte(magic), file[len(magic):])
}

func dngFile(jpeg []byte) []byte {
	return tiffWith(jpeg, entries{
		ifd.DNGVersion:  {1},
		ifd.Orientation: {turnClockwise},
		ifd.JPEGOffset:  {ifd.HeaderLength},
		ifd.JPEGLength:  {int64(len(jpeg))},
	})
}

func cr3File(jpeg []byte) []byte {
	const canonsUUID = "\x85\xc0\xb6\x87\x82\x0f\x11\xe0\x81\x11\xf4\xce\x46\x2b\x6a\x48"

	head := func(jpegAt int) []byte {
		samples := mp4Box("stbl", mp4Box("stsz", numbers(0, 0, 1, len(jpeg))), mp4Box("co64", numbers(0, 1, 0, jpegAt)))
		track := mp4Box("trak", mp4Box("mdia", mp4Box("minf", samples)))
		canon := mp4Box("uuid", []byte(canonsUUID), mp4Box("CMT1", exifBlock(turnClockwise)))
		return slices.Concat(mp4Box("ftyp", []byte("crx \x00\x00\x00\x01crx isom")), mp4Box("moov", canon, track))
	}
	return slices.Concat(head(len(head(0))+8), mp4Box("mdat", jpeg))
}

func rafFile(jpeg []byte) []byte {
	const placeAt, jpegAt = 84, 148

	jpeg = withSegment(jpeg, 0xe1, exifLabel, exifBlock(turnClockwise))
	head := make([]byte, jpegAt)
	copy(head, "FUJIFILMCCD-RAW 0201")
	copy(head[placeAt:], numbers(jpegAt, len(jpeg)))
	return slices.Concat(head, jpeg)
}

func rw2File(jpeg []byte) []byte {
	const (
		header      = "IIU\x00\x08\x00\x00\x00"
		twoEntries  = "\x02\x00"
		jpegEntry   = "\x2e\x00\x07\x00"
		turnedEntry = "\x12\x01\x03\x00\x01\x00\x00\x00\x06\x00\x00\x00"
		noMore      = "\x00\x00\x00\x00"
		jpegAt      = "\x26\x00\x00\x00"
	)

	length := numbers(len(jpeg))
	slices.Reverse(length) // Panasonic's files are little-endian
	return slices.Concat([]byte(header+twoEntries+jpegEntry), length, []byte(jpegAt+turnedEntry+noMore), jpeg)
}

func orfFile(jpeg []byte) []byte {
	// Places within the maker's note, which counts from its own start.
	const directoryAt, settingsAt, jpegAt = 12, 30, 60

	note := slices.Concat(
		[]byte("OLYMPUS\x00MM\x03\x00"),
		bigEndian.Marshal(directoryAt, entries{0x2020: {settingsAt}}),
		bigEndian.Marshal(settingsAt, entries{0x101: {jpegAt}, 0x102: {int64(len(jpeg))}}),
		jpeg,
	)
	const oneEntryForTheNote = "\x00\x01\x92\x7c\x00\x07"
	exif := slices.Concat([]byte(oneEntryForTheNote), numbers(len(note), ifd.HeaderLength, 0))

	first := entries{ifd.Orientation: {turnClockwise}, ifd.EXIF: {int64(ifd.HeaderLength + len(note))}}
	return withMagic(tiffWith(slices.Concat(note, exif), first), "MMOR")
}

func rawFiles(jpeg []byte) map[string][]byte {
	return map[string][]byte{
		"dng": dngFile(jpeg),
		"cr3": cr3File(jpeg),
		"raf": rafFile(jpeg),
		"rw2": rw2File(jpeg),
		"orf": orfFile(jpeg),
	}
}

func TestARawFileGivesItsJPEGUpright(t *testing.T) {
	want := card(10, 2)
	larger := asJPEG(t, filled(700, 700, slate))

	for extension, file := range rawFiles(asJPEG(t, want)) {
		t.Run(extension, func(t *testing.T) {
			// A search of the whole file would find the larger one, so this shows that none was needed.
			file = slices.Concat(file, larger)
			checkPatches(t, mustRead(t, file).Image, Turn(want, 1), 3)

			info, err := Describe(saved(t, "a."+extension, file))
			if err != nil || info.Format != Raw || !HasRawName("a."+extension) {
				t.Errorf("got %+v, %v", info, err)
			}
		})
	}
}

// This ties the files above to another program's idea of each format.
func TestExifToolFindsTheSameJPEGs(t *testing.T) {
	testenv.OnlyInFull(t)
	jpeg := asJPEG(t, card(10, 2))
	files := rawFiles(jpeg)

	tags := map[string]string{"raf": "-PreviewImage", "rw2": "-JpgFromRaw", "orf": "-PreviewImage"}
	for extension, tag := range tags {
		found := runTool(t, "found.jpg", "exiftool", "-b", tag, "-W", "OUT", saved(t, "a."+extension, files[extension]))
		if !bytes.HasSuffix(found, jpeg[2:]) {
			t.Errorf("in the %s file it finds %d other bytes", extension, len(found))
		}
	}
}

func TestARawFileIsSearchedIfItPointsOnlyToAThumbnail(t *testing.T) {
	for extension, file := range rawFiles(asJPEG(t, filled(160, 120, paper))) {
		t.Run(extension, func(t *testing.T) {
			checkProblem(t, file, RawFile)

			got := mustRead(t, slices.Concat(file, asJPEG(t, filled(600, 600, slate))))
			checkPatches(t, got.Image, filled(600, 600, slate), 3)
		})
	}
}

func TestAJPEGAfterTheSensorsDataIsDescribedAsItOpens(t *testing.T) {
	sensorData := make([]byte, 5<<20)
	file := slices.Concat([]byte("FOVb"), sensorData, asJPEG(t, filled(600, 600, slate)))

	opened := mustRead(t, file).Image.Rect.Size()
	if info := describe(t, "a.x3f", file); info.Size != opened {
		t.Errorf("it is described as %v, and opens as %v", info.Size, opened)
	}
}
