package jpeg

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"slices"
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
	markerAdobe       = 0xee
)

// The places of the fields in a frame's segment (B.2.2).
const (
	frameDepthAt      = 0
	frameHeightAt     = 1
	frameWidthAt      = 3
	frameCountAt      = 5
	frameComponentsAt = 6
)

func isRestart(marker byte) bool {
	return marker >= markerRestart0 && marker <= markerRestart7
}

// HasSegment reports whether a length and data follow a marker.
func HasSegment(marker byte) bool {
	return marker >= markerBaseline && marker != markerPrefix && marker != markerStart && !isRestart(marker)
}

// nextScan reads segments up to the next scan, and returns that scan's header.
func (d *decoder) nextScan() ([]byte, error) {
	for {
		marker, err := d.in.nextMarker()
		if err != nil {
			return nil, err
		}
		if marker == markerEnd {
			return nil, errEndsEarly
		}
		if !HasSegment(marker) {
			continue
		}

		data, err := d.in.segment()
		if err != nil {
			return nil, err
		}
		if marker == markerScan {
			if d.components == nil {
				return nil, errHeader
			}
			return data, nil
		}

		if err := d.readSegment(marker, data); err != nil {
			return nil, err
		}
	}
}

func (d *decoder) readSegment(marker byte, data []byte) error {
	switch {
	case marker == markerBaseline || marker == markerExtended || marker == markerProgressive:
		d.progressive = marker == markerProgressive
		return d.readFrame(data)
	case marker == markerHuffman:
		return d.readHuffmanTables(data)
	case marker <= markerLastFrame:
		return fmt.Errorf("jpeg: frame type %#x: %w", marker, errors.ErrUnsupported)
	case marker == markerQuantisers:
		return d.readQuantisers(data)
	case marker == markerInterval && len(data) >= 2:
		d.restartInterval = int(binary.BigEndian.Uint16(data))
	default:
		d.readMetadata(marker, data)
	}
	return nil
}

// readMetadata notes the application segments that say what the components are.
func (d *decoder) readMetadata(marker byte, data []byte) {
	const adobeTransformAt = 11

	switch {
	case marker == markerJFIF && bytes.HasPrefix(data, []byte("JFIF\x00")):
		d.jfif = true
	case marker == markerAdobe && bytes.HasPrefix(data, []byte("Adobe")) && len(data) > adobeTransformAt:
		d.adobeTransform = new(data[adobeTransformAt])
	}
}

// readFrame reads the size and the components (B.2.2).
func (d *decoder) readFrame(data []byte) error {
	const componentLength = 3

	if d.components != nil || len(data) < frameComponentsAt {
		return errHeader
	}
	depth := data[frameDepthAt]
	count := int(data[frameCountAt])
	d.size.X = int(binary.BigEndian.Uint16(data[frameWidthAt:]))
	d.size.Y = int(binary.BigEndian.Uint16(data[frameHeightAt:]))

	fields := data[frameComponentsAt:]
	if d.size.X == 0 || count == 0 || len(fields) < componentLength*count {
		return errHeader
	}
	isKnownCount := count == greyComponents || count == colourComponents || count == inkComponents
	if depth != 8 || !isKnownCount || d.size.Y == 0 {
		return fmt.Errorf("jpeg: %d components of %d bits, size %v: %w", count, depth, d.size, errors.ErrUnsupported)
	}

	for field := range slices.Chunk(fields[:componentLength*count], componentLength) {
		c, err := newComponent(field)
		if err != nil {
			return err
		}
		if count == 1 { // there is nothing to interleave with (A.2.2)
			c.perMCU = image.Pt(1, 1)
		}

		d.mcuSize.X = max(d.mcuSize.X, c.perMCU.X)
		d.mcuSize.Y = max(d.mcuSize.Y, c.perMCU.Y)
		d.components = append(d.components, c)
	}
	return nil
}

// newComponent reads a component's number, sampling factors and quantisation table.
func newComponent(field []byte) (*component, error) {
	const maxSampling = 4

	across, down := nibbles(int(field[1]))
	c := &component{
		id:        field[0],
		perMCU:    image.Pt(across, down),
		quantiser: field[2],
	}
	if min(across, down) < 1 || max(across, down) > maxSampling || c.quantiser >= maxTables {
		return nil, errHeader
	}
	return c, nil
}

// readQuantisers reads the step size of each coefficient (B.2.4.1).
func (d *decoder) readQuantisers(data []byte) error {
	for len(data) > 0 {
		precision, number := nibbles(int(data[0]))
		stepBytes := 1 + precision
		data = data[1:]
		if stepBytes > 2 || number >= maxTables || len(data) < blockLength*stepBytes {
			return errHeader
		}

		steps := new([blockLength]uint16)
		for i := range steps {
			if stepBytes == 1 {
				steps[i] = uint16(data[0])
			} else {
				steps[i] = binary.BigEndian.Uint16(data)
			}
			data = data[stepBytes:]
		}
		d.quantisers[number] = steps
	}
	return nil
}

// readHuffmanTables follows B.2.4.2.
func (d *decoder) readHuffmanTables(data []byte) error {
	const (
		classDC = 0
		classAC = 1
	)

	for len(data) > 0 {
		class, number := nibbles(int(data[0]))
		data = data[1:]
		if class > classAC || number >= maxTables || len(data) < longestCode {
			return errHeader
		}

		table, err := newHuffman(data[:longestCode], data[longestCode:])
		if err != nil {
			return err
		}
		if class == classDC {
			d.dcCodes[number] = table
		} else {
			d.acCodes[number] = table
		}
		data = data[longestCode+len(table.symbols):]
	}
	return nil
}
