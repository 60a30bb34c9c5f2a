package jpeg

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
)

// The markers that start a file's segments (table B.1).
const (
	markerBaseline    = 0xc0
	markerExtended    = 0xc1
	markerProgressive = 0xc2
	markerHuffman     = 0xc4
	markerLastFrame   = 0xcf
	markerRestart0    = 0xd0
	markerRestart7    = 0xd7
	markerStart       = 0xd8
	markerEnd         = 0xd9
	markerScan        = 0xda
	markerQuantisers  = 0xdb
	markerInterval    = 0xdd
	markerJFIF        = 0xe0
	markerEXIF        = 0xe1
	markerProfile     = 0xe2
	markerAdobe       = 0xee
)

var errEnd = fmt.Errorf("jpeg: an end marker comes before the last pixels: %w", io.ErrUnexpectedEOF)

// nextScan takes in segments up to the next scan, and returns that scan's header.
func (d *decoder) nextScan() ([]byte, error) {
	for {
		marker, err := d.in.nextMarker()
		switch {
		case err != nil:
			return nil, err
		case marker == markerEnd:
			return nil, errEnd
		case marker < markerBaseline || marker >= markerRestart0 && marker <= markerStart:
			continue // these have no data
		}
		data, err := d.in.segment()
		switch {
		case err != nil:
			return nil, err
		case marker == markerScan && d.components == nil:
			return nil, errHeader
		case marker == markerScan:
			return data, nil
		}
		if err := d.takeSegment(marker, data); err != nil {
			return nil, err
		}
	}
}

func (d *decoder) takeSegment(marker byte, data []byte) error {
	switch {
	case marker == markerBaseline || marker == markerExtended || marker == markerProgressive:
		d.progressive = marker == markerProgressive
		return d.takeFrame(data)
	case marker == markerHuffman:
		return d.takeCodes(data)
	case marker <= markerLastFrame:
		return fmt.Errorf("jpeg: frame type %#x: %w", marker, errors.ErrUnsupported)
	case marker == markerQuantisers:
		return d.takeQuantisers(data)
	case marker == markerInterval && len(data) >= 2:
		d.restartInterval = int(binary.BigEndian.Uint16(data))
	case marker == markerJFIF && bytes.HasPrefix(data, []byte("JFIF\x00")):
		d.jfif = true
	case marker == markerEXIF && d.exif == nil && bytes.HasPrefix(data, []byte("Exif\x00")) && len(data) > 6:
		d.exif = bytes.Clone(data[6:])
	case marker == markerProfile && bytes.HasPrefix(data, []byte("ICC_PROFILE\x00")) && len(data) > 14:
		d.profileParts[data[12]] = bytes.Clone(data[14:])
	case marker == markerAdobe && bytes.HasPrefix(data, []byte("Adobe")) && len(data) >= 12:
		d.adobeTransform = new(data[11])
	}
	return nil
}

// profile joins the numbered parts in which a long profile is stored.
func (d *decoder) profile() []byte { return bytes.Join(d.profileParts[:], nil) }

// takeFrame reads the size and the components (B.2.2).
func (d *decoder) takeFrame(data []byte) error {
	if d.components != nil || len(data) < 6 || len(data) < 6+3*int(data[5]) {
		return errHeader
	}
	depth, count := data[0], int(data[5])
	d.size = image.Pt(int(binary.BigEndian.Uint16(data[3:])), int(binary.BigEndian.Uint16(data[1:])))
	switch {
	case d.size.X == 0 || count == 0:
		return errHeader
	case depth != 8 || count == 2 || count > 4 || d.size.Y == 0:
		return fmt.Errorf("jpeg: %d components of %d bits, size %v: %w", count, depth, d.size, errors.ErrUnsupported)
	}
	for i := range count {
		field := data[6+3*i:]
		c := &component{id: field[0], perMCU: image.Pt(int(field[1]>>4), int(field[1]&15)), quantiser: field[2]}
		if !c.perMCU.In(image.Rect(1, 1, 5, 5)) || c.quantiser > 3 {
			return errHeader
		}
		if count == 1 { // there is nothing to interleave with (A.2.2)
			c.perMCU = image.Pt(1, 1)
		}
		d.mcuSize = image.Pt(max(d.mcuSize.X, c.perMCU.X), max(d.mcuSize.Y, c.perMCU.Y))
		d.components = append(d.components, c)
	}
	return nil
}

// takeQuantisers reads the step size of each coefficient (B.2.4.1).
func (d *decoder) takeQuantisers(data []byte) error {
	for len(data) > 0 {
		width, number := 1+int(data[0]>>4), data[0]&15
		if width > 2 || number > 3 || len(data) < 1+64*width {
			return errHeader
		}
		steps := new([64]uint16)
		for i, b := range data[1 : 1+64*width] {
			steps[i/width] = steps[i/width]<<8 | uint16(b)
		}
		d.quantisers[number] = steps
		data = data[1+64*width:]
	}
	return nil
}

// takeCodes reads Huffman tables (B.2.4.2).
func (d *decoder) takeCodes(data []byte) error {
	for len(data) > 0 {
		class, number := data[0]>>4, data[0]&15
		if class > 1 || number > 3 || len(data) < 17 {
			return errHeader
		}
		table, used, err := newHuffman(data[1:17], data[17:])
		if err != nil {
			return err
		}
		if class == 0 {
			d.dcCodes[number] = table
		} else {
			d.acCodes[number] = table
		}
		data = data[17+used:]
	}
	return nil
}
