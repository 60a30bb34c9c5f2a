package jpeg

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/jpeg"
	"io"

	"slidepuzzle/assets/picture/internal/parallel"
)

// Encode writes img as a JPEG without metadata.
//
// Go's encoder uses one core. But nothing after a restart marker depends on
// what came before it, so strips can be encoded side by side as pictures of
// their own and joined with those markers under one header.
func Encode(w io.Writer, img *image.RGBA, quality int) error {
	const mcuSide, stripHeight, maxSide = 16, 64, 1<<16 - 1
	size := img.Rect.Size()
	if img.Rect.Empty() || max(size.X, size.Y) > maxSide {
		return errors.New("jpeg: no picture can have this size")
	}
	strips := make([]bytes.Buffer, ceilDiv(size.Y, stripHeight))
	failures := make([]error, len(strips))
	parallel.Bands(size.Y, stripHeight, func(top, bottom int) {
		strip := img.SubImage(image.Rect(0, top, size.X, bottom).Add(img.Rect.Min))
		i := top / stripHeight
		failures[i] = jpeg.Encode(&strips[i], strip, &jpeg.Options{Quality: quality})
	})
	if err := errors.Join(failures...); err != nil {
		return err
	}

	first := strips[0].Bytes()
	frameAt, _ := findSegment(first, markerBaseline)
	scanAt, dataAt := findSegment(first, markerScan)
	binary.BigEndian.PutUint16(first[frameAt+5:], uint16(size.Y))
	file := append(bytes.Clone(first[:scanAt]), 0xff, markerInterval, 0, 4)
	file = binary.BigEndian.AppendUint16(file, uint16(ceilDiv(size.X, mcuSide)*stripHeight/mcuSide))
	file = append(file, first[scanAt:dataAt]...)
	for i := range strips {
		file = append(file, strips[i].Bytes()[dataAt:]...)
		if i < len(strips)-1 { // the strip's end marker becomes a restart
			file[len(file)-1] = markerRestart0 + byte(i%8)
		}
	}
	_, err := w.Write(file)
	return err
}

// findSegment returns where a segment starts and ends in a file known to have it.
func findSegment(file []byte, marker byte) (start, end int) {
	for start = 2; ; start = end {
		end = start + 2 + int(binary.BigEndian.Uint16(file[start+2:]))
		if file[start+1] == marker {
			return start, end
		}
	}
}
