package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"iter"
	"maps"
	"slices"

	"slidepuzzle/assets/picture/internal/jpeg"
)

const jpegSignature = "\xff\xd8\xff"

// The kinds of segment in a JPEG file, which are the second byte of their markers.
const (
	jpegBaseline    = "\xc0"
	jpegExtended    = "\xc1"
	jpegProgressive = "\xc2"
	jpegHuffman     = "\xc4"
	jpegLastFrame   = "\xcf"
	jpegEnd         = "\xd9"
	jpegScan        = "\xda"
	jpegMetadata    = "\xe1"
	jpegProfile     = "\xe2"
)

// The labels that segments of metadata start with.
const (
	xmpLabel     = "http://ns.adobe.com/xap/1.0/\x00"
	profileLabel = "ICC_PROFILE\x00"
)

func inspectJPEG(src *source) (header, error) {
	var h header
	var exif chunk
	profileParts := map[byte][]byte{}

	for segment := range jpegSegments(src) {
		switch {
		case segment.kind == jpegScan && h.size != image.Point{}:
			h.space.SetProfile(joinProfile(profileParts))
			h.readEXIF(exifDirectory(exif.open(src)))
			h.decode = func(reduction float64) (image.Image, error) { return decodeJPEG(src, reduction) }
			return h, nil
		case segment.kind == jpegScan:
			return header{}, &Error{Problem: Damaged}
		case isJPEGFrame(segment.kind):
			if err := h.readJPEGFrame(src, segment); err != nil {
				return header{}, err
			}
		case segment.kind == jpegMetadata && exif.length == 0 && src.hasAt(segment.offset, "Exif\x00"):
			labelLength := int64(len(exifLabel))
			exif = chunk{offset: segment.offset + labelLength, length: segment.length - labelLength}
		case segment.kind == jpegMetadata && src.hasAt(segment.offset, xmpLabel):
			h.readXMP(segment.readText(src))
		case segment.kind == jpegProfile && !src.headerOnly:
			addProfilePart(profileParts, segment.read(src))
		}
	}
	return header{}, &Error{Problem: CutOff}
}

// isJPEGFrame relies on the order of the kinds: the frames come first, with the Huffman tables among them.
func isJPEGFrame(kind string) bool {
	return kind <= jpegLastFrame && kind != jpegHuffman
}

// readJPEGFrame reads the segment that tells the size and the way of coding.
func (h *header) readJPEGFrame(src *source, frame chunk) error {
	const (
		depthAt      = 0
		heightAt     = 1
		widthAt      = 3
		fieldsLength = 5

		// Past this many pixels, a picture is decoded at half its size or less.
		mostDecoded = 100_000_000

		// The memory that decoding takes for each pixel.
		sequentialBytes  = 3
		progressiveBytes = 8
	)

	fields := src.peek(frame.offset, fieldsLength)
	if len(fields) < fieldsLength {
		return &Error{Problem: CutOff}
	}
	h.size.X = int(binary.BigEndian.Uint16(fields[widthAt:]))
	h.size.Y = int(binary.BigEndian.Uint16(fields[heightAt:]))
	if fields[depthAt] != 8 || h.size.Y == 0 {
		return &Error{Problem: Unsupported}
	}

	switch frame.kind {
	case jpegBaseline, jpegExtended:
		h.memory = min(pixelsIn(h.size), mostDecoded) * sequentialBytes
	case jpegProgressive:
		h.memory = min(pixelsIn(h.size), mostDecoded) * progressiveBytes
	default:
		return &Error{Problem: Unsupported}
	}
	return nil
}

// addProfilePart keeps one of the numbered parts in which a long profile is stored.
func addProfilePart(parts map[byte][]byte, segment []byte) {
	const numberAt, dataAt = 0, 2

	part, isProfile := bytes.CutPrefix(segment, []byte(profileLabel))
	if isProfile && len(part) > dataAt {
		parts[part[numberAt]] = part[dataAt:]
	}
}

func joinProfile(parts map[byte][]byte) []byte {
	var profile []byte
	for _, number := range slices.Sorted(maps.Keys(parts)) {
		profile = append(profile, parts[number]...)
	}
	return profile
}

// jpegSegments walks the head of a JPEG file, without reading what it passes
// over. Each segment is 0xff, a kind, a length that counts itself, and data.
func jpegSegments(src *source) iter.Seq[chunk] {
	const (
		prefix       = 0xff
		markerLength = 2
		lengthLength = 2
		mostJunk     = 1 << 20 // an unfinished download may be all zeros from some point on
	)

	return func(yield func(chunk) bool) {
		var head [markerLength + lengthLength]byte
		junk := 0
		for offset := int64(markerLength); junk < mostJunk; {
			if _, err := src.ReadAt(head[:], offset); err != nil {
				return
			}
			kind := string(head[1:markerLength])
			if head[0] == prefix && kind == jpegEnd {
				return
			}
			if head[0] != prefix || !jpeg.HasSegment(head[1]) { // junk between segments is forgiven
				offset++
				junk++
				continue
			}

			length := max(int64(binary.BigEndian.Uint16(head[markerLength:]))-lengthLength, 0)
			segment := chunk{kind: kind, offset: offset + int64(len(head)), length: length}
			if !yield(segment) {
				return
			}
			offset = segment.end()
		}
	}
}

func decodeJPEG(src *source, reduction float64) (image.Image, error) {
	// The decoder's way of reducing is rough, so some is left for a proper filter.
	const margin = 1.2

	img, err := jpeg.Decode(src.stream(), int(reduction/margin))
	return keepPartial(src, img, err)
}

// keepPartial accepts a picture that a decoder gave along with an error, which
// means that a little of it is lost.
func keepPartial(src *source, img image.Image, err error) (image.Image, error) {
	if err != nil && (img == nil || src.readErr != nil) {
		return nil, cutOffIfShort(err)
	}
	src.partial = err != nil
	return img, nil
}
