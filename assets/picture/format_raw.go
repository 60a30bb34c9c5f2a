package picture

import (
	"image"
	"io"
	"slices"
)

// Most cameras' raw files are TIFF files. Developing a sensor's data is beyond
// us, but the camera stores its own JPEG of the picture beside it.

// rawExtensions are those of the raw files that are built on TIFF.
var rawExtensions = []string{"dng", "nef", "nrw", "cr2", "arw", "pef"}

// holdsWholeJPEG reports whether a TIFF file is to be read by its embedded
// JPEG: it is a raw file, or it uses TIFF's first way of wrapping a JPEG.
func holdsWholeJPEG(src *source, first tags) bool {
	return isRaw(src, first) || first.number(tagCompression) == compressionOldJPEG
}

func isRaw(src *source, first tags) bool {
	// Without a known mark, it is raw if it opens with a thumbnail and keeps the picture below it.
	opensWithThumbnail := first.number(tagSubfileType)&1 == 1 && first.number(tagSubDirectory) != 0
	return opensWithThumbnail || first.bytes(tagDNGVersion) != nil || string(src.peek(8, 3)) == "CR\x02" ||
		slices.ContainsFunc(first.directories(), tags.holdsSensorData)
}

func (t tags) holdsSensorData() bool {
	const colourFilterArray, linearRaw = 32803, 34892
	return t.number(tagPhotometric) == colourFilterArray || t.number(tagPhotometric) == linearRaw
}

// largestJPEG returns the best embedded JPEG as a file of its own.
func largestJPEG(src *source, first tags) (best *source, h header, err error) {
	const thumbnailSide = 512 // anything up to this is not the picture
	for _, t := range first.directories() {
		for _, at := range [][2]tag{{tagJPEGOffset, tagJPEGLength}, {tagStripOffsets, tagStripLengths}} {
			offset, length := t.number(at[0]), t.number(at[1])
			if t.holdsSensorData() || len(t.numbers(at[0])) != 1 || string(src.peek(offset, 2)) != "\xff\xd8" {
				continue
			}
			length = min(length, src.size-offset)
			part := &source{ctx: src.ctx, r: io.NewSectionReader(src, offset, length), size: length}
			if found, err := inspectJPEG(part); err == nil && pixelsIn(found.size) > pixelsIn(h.size) {
				best, h = part, found
			}
		}
	}
	switch {
	case isRaw(src, first) && max(h.size.X, h.size.Y) <= thumbnailSide:
		return nil, h, &Error{Problem: RawFile}
	case best == nil:
		return nil, h, &Error{Problem: Unsupported}
	}
	return best, h, nil
}

func inspectRaw(src *source, first tags) (header, error) {
	_, h, err := largestJPEG(src, first)
	if turn := first.orientation(); turn != (orientation{}) {
		h.orientation = turn
	}
	return h, err
}

func decodeRaw(src *source, first tags, reduction float64) (image.Image, error) {
	part, _, err := largestJPEG(src, first)
	if err != nil {
		return nil, err
	}
	img, err := decodeJPEG(part, reduction)
	if src.partial = part.partial; err != nil {
		return nil, part.explain(err)
	}
	return img, nil
}
