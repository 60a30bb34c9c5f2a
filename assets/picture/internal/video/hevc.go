package video

import (
	"bytes"
	"encoding/binary"
	"image"
)

// Section numbers in this file refer to ITU-T H.265, and the names in comments are its own.

// The places of fields in an hvcC box (ISO 14496-15, 8.3.3.1).
const (
	hevcChromaAt = 16
	hevcDepthAt  = 17
	hevcArraysAt = 23

	hevcChromaMask = 0x03
	hevcDepthMask  = 0x07
)

// The chroma formats.
const (
	chromaNone = 0
	chroma420  = 1
	chroma444  = 3
)

// ReadHEVC reads the data of an hvcC box.
func ReadHEVC(config []byte) Stream {
	stream := unknownStream()
	if len(config) < hevcArraysAt {
		return stream
	}

	chroma := config[hevcChromaAt] & hevcChromaMask
	stream.Depth = 8 + int(config[hevcDepthAt]&hevcDepthMask)
	stream.Grey = chroma == chromaNone
	stream.FullChroma = chroma > chroma420

	// An encoder puts a 3 after two zeros, which could otherwise pass for a start code (7.4.2).
	sequence := bytes.ReplaceAll(findSequence(config[hevcArraysAt:]), []byte{0, 0, 3}, []byte{0, 0})
	stream.readSequence(&bitReader{data: sequence})
	return stream
}

// ClaimChroma makes the data of a grey picture's hvcC box say that it is 4:2:0.
// The stream itself is not changed.
func ClaimChroma(config []byte) {
	if len(config) > hevcChromaAt {
		config[hevcChromaAt] |= chroma420
	}
}

// findSequence returns the sequence parameter set. Each array is a type and a
// count of units, and each unit starts with its length.
func findSequence(arrays []byte) []byte {
	const (
		arrayHeadLength = 3
		lengthLength    = 2
		unitHeadLength  = 2
		typeMask        = 0x3f
		typeSequence    = 33
	)

	for len(arrays) >= arrayHeadLength {
		kind := arrays[0] & typeMask
		count := binary.BigEndian.Uint16(arrays[1:])
		arrays = arrays[arrayHeadLength:]

		for ; count > 0 && len(arrays) >= lengthLength; count-- {
			end := min(lengthLength+int(binary.BigEndian.Uint16(arrays)), len(arrays))
			unit := arrays[lengthLength:end]
			if kind == typeSequence && len(unit) > unitHeadLength {
				return unit[unitHeadLength:]
			}
			arrays = arrays[end:]
		}
	}
	return nil
}

// readSequence follows 7.3.2.2. Fields have no fixed places, so all that come
// before the video usability information (VUI) must be stepped over.
func (s *Stream) readSequence(b *bitReader) {
	b.skip(4) // sps_video_parameter_set_id
	subLayers := b.number(3)
	b.skip(1) // sps_temporal_id_nesting_flag
	skipProfileTierLevel(b, subLayers)
	b.golomb() // sps_seq_parameter_set_id

	chroma := b.golomb()
	if chroma == chroma444 {
		b.skip(1) // separate_colour_plane_flag
	}
	width := b.golomb()
	height := b.golomb()
	if b.overran() {
		return
	}
	s.Size = image.Pt(width, height)
	s.LimitedRange = true // unless the VUI says otherwise

	skipCodingTools(b, subLayers)
	if b.flag() { // vui_parameters_present_flag
		s.readVUI(b)
	}
}

// skipCodingTools steps from the picture's size to the VUI.
func skipCodingTools(b *bitReader, subLayers int) {
	const mostLongTermPictures, longestOrderCount = 32, 16

	if b.flag() { // conformance_window_flag
		b.skipGolombs(4)
	}
	b.skipGolombs(2) // the bit depths
	orderCountBits := min(b.golomb()+4, longestOrderCount)
	if b.flag() { // sps_sub_layer_ordering_info_present_flag
		b.skipGolombs(3 * subLayers)
	}
	b.skipGolombs(3) // the last layer's ordering
	b.skipGolombs(6) // the block sizes and depths

	if b.flag() { // scaling_list_enabled_flag
		skipScalingLists(b)
	}
	b.skip(2)     // amp_enabled_flag, sample_adaptive_offset_enabled_flag
	if b.flag() { // pcm_enabled_flag
		b.skip(8)
		b.skipGolombs(2)
		b.skip(1)
	}

	skipShortTermSets(b)
	if b.flag() { // long_term_ref_pics_present_flag
		pictures := min(b.golomb(), mostLongTermPictures)
		b.skip(pictures * (orderCountBits + 1))
	}
	b.skip(2) // sps_temporal_mvp_enabled_flag, strong_intra_smoothing_enabled_flag
}

// readVUI follows E.2.1 as far as the colours.
func (s *Stream) readVUI(b *bitReader) {
	const extendedAspect = 255

	if b.flag() { // aspect_ratio_info_present_flag
		if aspect := b.number(8); aspect == extendedAspect {
			b.skip(32)
		}
	}
	b.skipOptional(1) // overscan_info_present_flag
	if !b.flag() {    // video_signal_type_present_flag
		return
	}

	b.skip(3) // video_format
	s.LimitedRange = !b.flag()
	if b.flag() { // colour_description_present_flag
		s.readCodes(b)
	}
}

func (s *Stream) readCodes(b *bitReader) {
	s.Primaries = b.number(8)
	s.Transfer = b.number(8)
	s.Matrix = b.number(8)
}

// skipProfileTierLevel follows 7.3.3.
func skipProfileTierLevel(b *bitReader, subLayers int) {
	const profileBits, levelBits, mostLayers = 88, 8, 8

	b.skip(profileBits + levelBits)
	following := 0
	for range subLayers {
		if b.flag() { // sub_layer_profile_present_flag
			following += profileBits
		}
		if b.flag() { // sub_layer_level_present_flag
			following += levelBits
		}
	}
	if subLayers > 0 {
		b.skip(2*(mostLayers-subLayers) + following)
	}
}

// skipScalingLists follows 7.3.4.
func skipScalingLists(b *bitReader) {
	if !b.flag() { // sps_scaling_list_data_present_flag
		return
	}

	sizes := []struct{ lists, coefficients int }{
		{lists: 6, coefficients: 16},
		{lists: 6, coefficients: 64},
		{lists: 6, coefficients: 1 + 64},
		{lists: 2, coefficients: 1 + 64},
	}
	for _, size := range sizes {
		for range size.lists {
			if b.flag() { // scaling_list_pred_mode_flag
				b.skipGolombs(size.coefficients)
			} else {
				b.golomb()
			}
		}
	}
}

// skipShortTermSets follows 7.3.7.
func skipShortTermSets(b *bitReader) {
	const mostSets = 64

	pictures := 0
	for set := range min(b.golomb(), mostSets) {
		isPredicted := false
		if set > 0 {
			isPredicted = b.flag()
		}

		if isPredicted {
			pictures = skipPredictedSet(b, pictures)
		} else {
			pictures = skipListedSet(b)
		}
	}
}

// skipListedSet returns the number of pictures in the set.
func skipListedSet(b *bitReader) int {
	const mostPictures = 16

	earlier := min(b.golomb(), mostPictures)
	later := min(b.golomb(), mostPictures)
	for range earlier + later {
		b.golomb()
		b.skip(1)
	}
	return earlier + later
}

// skipPredictedSet returns the number of pictures in the set, given that in the one before.
func skipPredictedSet(b *bitReader, before int) int {
	b.skip(1)  // delta_rps_sign
	b.golomb() // abs_delta_rps_minus1

	pictures := 0
	for range before + 1 {
		isKept := b.flag() // used_by_curr_pic_flag
		if !isKept {
			isKept = b.flag() // use_delta_flag
		}
		if isKept {
			pictures++
		}
	}
	return pictures
}
