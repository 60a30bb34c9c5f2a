package bmp

import (
	"bytes"
	"encoding/binary"
	"image/color"
	"testing"
)

// file returns a bitmap of 3x2 pixels. After its header come a palette or masks.
func file(depth, storage uint32, after, pixels string) []byte {
	data := []byte("BM")
	for _, field := range []uint32{0, 0, uint32(54 + len(after)), 40, 3, 2, depth<<16 | 1, storage, 0, 0, 0, 0, 0} {
		data = binary.LittleEndian.AppendUint32(data, field)
	}
	return append(data, after+pixels...)
}

// variants are all white, red, white above red, red, red.
func variants() map[string][]byte {
	const palette, red, white = "\xff\xff\xff\x00\x00\x00\xff\x00", "\x00\x00\xff\x00", "\xff\xff\xff\x00"
	const masks565 = "\x00\xf8\x00\x00\xe0\x07\x00\x00\x1f\x00\x00\x00"
	const masks8888 = "\x00\x00\xff\x00\x00\xff\x00\x00\xff\x00\x00\x00\x00\x00\x00\xff"
	emptyAlpha := file(32, storageMasked, masks8888, red+red+red+white+red+white)
	emptyAlpha[fileHeaderLength] += 16 // the header takes in the four masks
	return map[string][]byte{
		"1 bit":        file(1, storagePlain, palette, "\xe0\x00\x00\x00"+"\x40\x00\x00\x00"),
		"padded runs":  file(8, storageRuns8, palette, "\x04\x01\x00\x00"+"\x00\x03\x00\x01\x00\x00\x00\x00\x00\x01"),
		"4-bit runs":   file(4, storageRuns4, palette, "\x03\x11\x00\x00"+"\x00\x02\x01\x00\x02\x10\x00\x01"),
		"565":          file(16, storageMasked, masks565, "\x00\xf8\x00\xf8\x00\xf8.."+"\xff\xff\x00\xf8\xff\xff.."),
		"unused alpha": file(32, storagePlain, "", red+red+red+white+red+white),
		"empty alpha":  emptyAlpha,
		"OS/2": []byte("BM\x00\x00\x00\x00\x00\x00\x00\x00\x20\x00\x00\x00" +
			"\x0c\x00\x00\x00\x03\x00\x02\x00\x01\x00\x01\x00" +
			"\xff\xff\xff\x00\x00\xff" + "\xe0\x00\x00\x00" + "\x40\x00\x00\x00"),
	}
}

func TestVariants(t *testing.T) {
	red := color.RGBA{R: 255, A: 255}
	white := color.RGBA{R: 255, G: 255, B: 255, A: 255}
	for name, data := range variants() {
		img, err := Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for i, want := range []color.RGBA{white, red, white, red, red, red} {
			if got := color.RGBAModel.Convert(img.At(i%3, i/3)); got != want {
				t.Errorf("%s: pixel %d is %v, want %v", name, i, got, want)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, data := range variants() {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		config, err := DecodeConfig(bytes.NewReader(data))
		if err != nil || config.Width > 500 || config.Height > 500 {
			return
		}
		img, err := Decode(bytes.NewReader(data))
		if err == nil && (img.Bounds().Dx() != config.Width || img.Bounds().Dy() != config.Height) {
			t.Errorf("got %v, but the header says %dx%d", img.Bounds(), config.Width, config.Height)
		}
	})
}
