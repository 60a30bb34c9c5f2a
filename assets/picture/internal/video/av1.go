package video

import (
	"encoding/binary"
	"image"
)

// Section numbers in this file refer to the AV1 specification, and the names in comments are its own.

// ReadAV1 reads the data of an av1C box, and the start of the coded picture.
func ReadAV1(config, coded []byte) Stream {
	const (
		flagsAt        = 2
		highDepthFlag  = 0x40
		twelveBitsFlag = 0x20
		greyFlag       = 0x10
		halfHeightFlag = 0x04
	)

	stream := unknownStream()
	if len(config) > flagsAt {
		flags := config[flagsAt]
		stream.Grey = flags&greyFlag != 0
		stream.FullChroma = flags&halfHeightFlag == 0
		switch {
		case flags&twelveBitsFlag != 0:
			stream.Depth = 12
		case flags&highDepthFlag != 0:
			stream.Depth = 10
		}
	}

	if header := findSequenceHeader(coded); header != nil {
		stream.readSequenceHeader(&bitReader{data: header})
	}
	return stream
}

// findSequenceHeader walks the units of a stream (5.3). Each is a byte of type and flags, a length, and data.
func findSequenceHeader(units []byte) []byte {
	const (
		typeShift     = 3
		typeSequence  = 1
		extensionFlag = 0x04
	)

	for len(units) > 2 {
		head := units[0]
		units = units[1:]
		if head&extensionFlag != 0 {
			units = units[1:]
		}

		length, lengthBytes := binary.Uvarint(units)
		if lengthBytes <= 0 || length > uint64(len(units)-lengthBytes) {
			return nil
		}
		units = units[lengthBytes:]
		if head>>typeShift == typeSequence {
			return units[:length]
		}
		units = units[length:]
	}
	return nil
}

// readSequenceHeader follows 5.5.1.
func (s *Stream) readSequenceHeader(b *bitReader) {
	profile := b.number(3)
	b.skip(1) // still_picture
	isReduced := b.flag()
	if isReduced {
		b.skip(5) // seq_level_idx
	} else {
		skipOperatingPoints(b)
	}

	widthBits := b.number(4) + 1
	heightBits := b.number(4) + 1
	width := b.number(widthBits) + 1
	height := b.number(heightBits) + 1
	s.Size = image.Pt(width, height)

	if isReduced {
		b.skip(3) // the superblock size, and two tools for key frames
	} else {
		b.skipOptional(7) // frame_id_numbers_present_flag
		b.skip(3)
		skipMotionTools(b)
	}
	b.skip(3) // enable_superres, enable_cdef, enable_restoration
	s.readColourConfig(b, profile)
}

func skipOperatingPoints(b *bitReader) {
	const highestLevelWithoutTier = 7

	delayBits := 0 // it stays zero without a decoder model
	if b.flag() {  // timing_info_present_flag
		b.skip(64)
		if b.flag() { // equal_picture_interval
			b.golomb()
		}
		if b.flag() { // decoder_model_info_present_flag
			delayBits = b.number(5) + 1
			b.skip(32 + 5 + 5)
		}
	}

	hasDisplayDelay := b.flag()
	for range b.number(5) + 1 {
		b.skip(12) // operating_point_idc
		if level := b.number(5); level > highestLevelWithoutTier {
			b.skip(1)
		}
		if delayBits > 0 {
			b.skipOptional(2*delayBits + 1)
		}
		if hasDisplayDelay {
			b.skipOptional(4)
		}
	}
}

func skipMotionTools(b *bitReader) {
	b.skip(4)
	hasOrderHint := b.flag()
	if hasOrderHint {
		b.skip(2)
	}

	hasScreenTools := b.flag() // seq_choose_screen_content_tools
	if !hasScreenTools {
		hasScreenTools = b.flag() // seq_force_screen_content_tools
	}
	if hasScreenTools {
		if choosesMotion := b.flag(); !choosesMotion {
			b.skip(1) // seq_force_integer_mv
		}
	}

	if hasOrderHint {
		b.skip(3)
	}
}

// readColourConfig follows 5.5.2.
func (s *Stream) readColourConfig(b *bitReader, profile int) {
	const (
		profileHigh         = 1
		profileProfessional = 2
		primariesSRGB       = 1
		transferSRGB        = 13
	)

	isDeep := b.flag()
	if isDeep && profile == profileProfessional {
		b.skip(1) // twelve_bit
	}
	if profile != profileHigh {
		b.skip(1) // mono_chrome
	}
	if b.flag() { // color_description_present_flag
		s.readCodes(b)
	}

	isPlainRGB := !s.Grey && s.Primaries == primariesSRGB && s.Transfer == transferSRGB && s.Matrix == MatrixIdentity
	if !isPlainRGB {
		s.LimitedRange = !b.flag()
	}
}
