package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"
	"testing"
)

func TestAJPEGThatLacksItsLastRowsOpensWithoutThem(t *testing.T) {
	file := asJPEG(t, photo(320, 320))
	whole, short := mustRead(t, file), file[:len(file)*9/10]
	for name, data := range map[string][]byte{"stopped": short, "ended early": slices.Concat(short, []byte("\xff\xd9"))} {
		got := mustRead(t, data)
		if rows := got.Image.Rect.Dy(); !got.Partial || whole.Partial || rows < 256 || rows > 304 {
			t.Fatalf("%s: %d rows, partial %v", name, rows, got.Partial)
		}
		checkPatches(t, got.Image, Frame{Rect: got.Image.Rect}.Cut(whole.Image), 1)
	}
	checkProblem(t, slices.Concat(file[:len(file)/3], []byte("\xff\xd9")), CutOff)
}

func TestAJPEGWithoutHuffmanTablesUsesTheTypicalOnes(t *testing.T) {
	file := asJPEG(t, photo(64, 64))
	before, _, _ := bytes.Cut(file, []byte("\xff\xc4"))
	_, scan, _ := bytes.Cut(file, []byte("\xff\xda"))
	bare := slices.Concat(before, []byte("\xff\xda"), scan)
	if mustRead(t, bare).ID != mustRead(t, file).ID {
		t.Error("the pixels differ")
	}
}

func TestJFIFOverrulesAdobe(t *testing.T) {
	saysRGB := withSegment(asJPEG(t, card(4, 3)), 0xee, "Adobe", []byte{0, 100, 0, 0, 0, 0, 0})
	checkPatches(t, mustRead(t, withSegment(saysRGB, 0xe0, "JFIF\x00", make([]byte, 9))).Image, card(4, 3), 3)
}

// tiffFile returns a file whose data starts at offset 8, followed by a chain of directories.
func tiffFile(data []byte, directories ...map[tag]int) []byte {
	file := slices.Concat([]byte("MM\x00*"), numbers(8+len(data)), data)
	for i, entries := range directories {
		file = binary.BigEndian.AppendUint16(file, uint16(len(entries)))
		for name, value := range entries {
			file = append(file, numbers(int(name)<<16|4, 1, value)...)
		}
		if i == len(directories)-1 {
			return append(file, numbers(0)...)
		}
		file = append(file, numbers(len(file)+4)...)
	}
	return file
}

func TestARawFileGivesItsLargestJPEGOrSaysThatItIsRaw(t *testing.T) {
	small, large := asJPEG(t, filled(160, 120, paper)), asJPEG(t, card(10, 2))
	first := map[tag]int{tagDNGVersion: 1, tagOrientation: 6, tagJPEGOffset: 8, tagJPEGLength: len(small)}
	second := map[tag]int{tagCompression: compressionJPEG, tagStripOffsets: 8 + len(small), tagStripLengths: len(large)}
	checkPatches(t, mustRead(t, tiffFile(slices.Concat(small, large), first, second)).Image, Turn(card(10, 2), 1), 3)
	checkProblem(t, tiffFile(small, first), RawFile)
	checkProblem(t, []byte("FUJIFILMCCD-RAW 0201"), RawFile)
}

func TestTIFFsThatWouldBeMisreadAreUnsupported(t *testing.T) {
	checkProblem(t, tiffFile(nil, map[tag]int{tagWidth: 9, tagHeight: 9, tagSamples: 3, tagPlanar: planarSeparate}), Unsupported)
	checkProblem(t, tiffFile(nil, map[tag]int{tagWidth: 9, tagHeight: 9, tagBitsPerSample: 16, tagTileWidth: 16}), Unsupported)
}

func TestAPictureThatWouldTakeTooMuchMemoryIsRefusedFromItsHeader(t *testing.T) {
	deep := slices.Concat([]byte(pngSignature), numbers(13), []byte("IHDR"), numbers(16_000, 15_000), []byte{16, 2, 0, 0, 0})
	checkProblem(t, deep, TooMuchMemory)
}

func TestLongPicturesStaySharpAndReopenUnchanged(t *testing.T) {
	for from, want := range map[image.Point]image.Point{
		{4032, 3024}: {2048, 1536}, {4000, 2000}: {2048, 1024}, {16000, 2000}: {8192, 1024},
		{1080, 20000}: {1024, 18963}, {5000, 250}: {5000, 250}, {60000, 1500}: {20480, 512},
	} {
		_, got := sharpPicture(image.Rectangle{Max: from})
		if _, again := sharpPicture(image.Rectangle{Max: got}); got != want || again != want {
			t.Errorf("%v becomes %v and then %v, want %v", from, got, again, want)
		}
	}
	if got, err := Decode(t.Context(), asJPEG(t, photo(5000, 1250))); err != nil || got.Image.Rect.Size() != image.Pt(4096, 1024) {
		t.Errorf("a panorama became %v, %v", got.Image.Rect, err)
	}
}
