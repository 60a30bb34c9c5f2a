package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"

	"slidepuzzle/assets/picture/internal/heif"
	"slidepuzzle/assets/picture/internal/ifd"
)

// Developing a sensor's data is beyond this package, but a camera stores its
// own JPEG of the picture beside it. Each maker hides that in another place.

// thumbnailSide is the longest JPEG that is a mere thumbnail, and not the picture.
const thumbnailSide = 512

// inspectRaw reads the largest of the JPEGs at some places in a raw file. If
// they are only thumbnails, it searches for a better one.
func inspectRaw(src *source, places []chunk) (header, error) {
	h := largestJPEG(src, places)
	if longSide(h.size) <= thumbnailSide {
		h = largestJPEG(src, searchForJPEGs(src))
	}
	if longSide(h.size) <= thumbnailSide {
		return header{}, &Error{Problem: RawFile}
	}
	h.format = Raw
	return h, nil
}

func inspectUnknownRaw(src *source) (header, error) {
	return inspectRaw(src, nil)
}

// largestJPEG returns the header of the best JPEG at any of the places, or an empty one.
func largestJPEG(src *source, places []chunk) header {
	var best header
	for _, place := range places {
		if !src.hasAt(place.offset, jpegSignature) {
			continue
		}
		part := place.open(src)
		h, err := inspectJPEG(part)
		if err != nil || pixelsIn(h.size) <= pixelsIn(best.size) {
			continue
		}

		best = h
		best.decode = func(reduction float64) (image.Image, error) {
			img, err := h.decode(reduction)
			if err != nil {
				return nil, part.explain(err)
			}
			src.partial = part.partial
			return img, nil
		}
	}
	return best
}

// searchForJPEGs returns the places where a JPEG seems to start. It reads the
// whole file, because some makers put the JPEG after the sensor's data.
func searchForJPEGs(src *source) []chunk {
	const (
		stride     = 1 << 20
		mostPlaces = 64
		longest    = 64 << 20
	)
	// Sensor data holds the bare signature by chance, but seldom with a likely segment after it.
	isStart := startsWith(jpegSignature+"\xe0", jpegSignature+"\xe1", jpegSignature+"\xdb", jpegSignature+"\xc4")

	var places []chunk
	for start := int64(0); start < src.size && len(places) < mostPlaces; start += stride {
		data := src.peek(start, stride+int64(len(jpegSignature)))
		for at := 0; len(places) < mostPlaces; at++ {
			skipped := bytes.Index(data[at:], []byte(jpegSignature))
			if skipped < 0 {
				break
			}
			at += skipped
			if isStart(data[at:]) {
				places = append(places, chunk{offset: start + int64(at), length: longest})
			}
		}
	}
	return places
}

// addCameraEXIF adds what a raw file says to what its JPEG says, which is often nothing.
func (h *header) addCameraEXIF(first, exif ifd.Directory) {
	if turn := exifOrientation(first.Number(ifd.Orientation)); turn != (orientation{}) {
		h.orientation = turn
	}
	h.readOrigin(first, exif)
	h.readEXIFColours(exif)
}

// inspectTIFFRaw reads the raw files that are made of TIFF's directories, which most are.
func inspectTIFFRaw(src *source) (header, error) {
	file := tiffFile{Directory: ifd.First(src), src: src}
	h, err := inspectRaw(src, append(file.embeddedJPEGs(), file.panasonicJPEG(), file.olympusJPEG()))
	if err != nil {
		return header{}, err
	}
	h.addCameraEXIF(file.Directory, file.Sub(ifd.EXIF))
	return h, nil
}

func (f tiffFile) isRaw() bool {
	const (
		reducedFlag = 1
		canonMark   = "CR\x02"
	)

	// Without a known mark, it is raw if it opens with a thumbnail and keeps the picture below it.
	opensWithThumbnail := f.Number(ifd.SubfileType)&reducedFlag != 0 && f.Has(ifd.SubDirectories)
	isMarked := f.Has(ifd.DNGVersion) || f.src.hasAt(ifd.HeaderLength, canonMark)
	return opensWithThumbnail || isMarked || slices.ContainsFunc(f.All(), holdsSensorData)
}

func holdsSensorData(d ifd.Directory) bool {
	const colourFilterArray, linearRaw = 32803, 34892

	photometric := d.Number(ifd.Photometric)
	return photometric == colourFilterArray || photometric == linearRaw
}

// embeddedJPEGs returns the places where TIFF's own entries may point to a whole JPEG.
func (f tiffFile) embeddedJPEGs() []chunk {
	var places []chunk
	for _, d := range f.All() {
		if holdsSensorData(d) {
			continue
		}
		places = append(places, chunk{offset: d.Number(ifd.JPEGOffset), length: d.Number(ifd.JPEGLength)})
		if strips := d.Numbers(ifd.StripOffsets); len(strips) == 1 {
			places = append(places, chunk{offset: strips[0], length: d.Number(ifd.StripLengths)})
		}
	}
	return places
}

// panasonicJPEG finds the JPEG of an RW2 file, which is the value of an entry.
func (f tiffFile) panasonicJPEG() chunk {
	const jpegFromRaw ifd.Tag = 0x2e

	offset, length := f.Place(jpegFromRaw)
	return chunk{offset: offset, length: length}
}

// olympusJPEG finds the JPEG of an ORF file. The maker's note is a label and a
// directory, whose offsets count from the start of the note.
func (f tiffFile) olympusJPEG() chunk {
	const (
		cameraSettings ifd.Tag = 0x2020
		previewOffset  ifd.Tag = 0x101
		previewLength  ifd.Tag = 0x102
	)

	noteAt, _ := f.Sub(ifd.EXIF).Place(ifd.MakerNote)
	var directoryAt int64
	switch {
	case f.src.hasAt(noteAt, "OLYMPUS\x00"):
		directoryAt = 12
	case f.src.hasAt(noteAt, "OM SYSTEM\x00"):
		directoryAt = 16
	default:
		return chunk{}
	}

	settings := f.In(f.src.part(noteAt, f.src.size), directoryAt).Sub(cameraSettings)
	return chunk{offset: noteAt + settings.Number(previewOffset), length: settings.Number(previewLength)}
}

// inspectRAF reads Fujifilm's raw file, whose header points to a JPEG with all the EXIF.
func inspectRAF(src *source) (header, error) {
	const placeAt, fieldLength = 84, 4

	fields := src.peek(placeAt, 2*fieldLength)
	if len(fields) < 2*fieldLength {
		return header{}, &Error{Problem: CutOff}
	}
	place := chunk{
		offset: int64(binary.BigEndian.Uint32(fields)),
		length: int64(binary.BigEndian.Uint32(fields[fieldLength:])),
	}
	return inspectRaw(src, []chunk{place})
}

// inspectCR3 reads Canon's newer raw file, which is built like an MP4 film. Its
// first track is a full-size JPEG, and two boxes hold the directories of EXIF.
func inspectCR3(src *source) (header, error) {
	movie := heif.FindBox(src, src.size, "moov")
	offset, length := heif.FirstSample(movie)
	h, err := inspectRaw(src, []chunk{{offset: offset, length: length}})
	if err != nil {
		return header{}, err
	}

	first := ifd.First(bytes.NewReader(heif.FindExtension(movie, "CMT1")))
	exif := ifd.First(bytes.NewReader(heif.FindExtension(movie, "CMT2")))
	h.addCameraEXIF(first, exif)
	return h, nil
}
