// Package hevc reads what an HEVC stream says of its own size and colours. A
// HEIC file need not repeat them in its container.
//
// Section numbers refer to the standard, ITU-T H.265.
package hevc

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
)

var errNoSequence = errors.New("hevc: no sequence parameter set that can be read")

// Sequence is the useful part of a sequence parameter set (SPS).
type Sequence struct {
	Size      image.Point // as coded, with any padding
	FullRange bool
	// Primaries and Matrix are numbered by ITU-T H.273, and are zero if unstated.
	Primaries, Matrix int
}

// ReadConfig finds the sequence in the data of an hvcC box (ISO 14496-15, 8.3.3.1).
func ReadConfig(config []byte) (Sequence, error) {
	const arraysAt, typeSPS, unitHeaderLength = 23, 33, 2
	rest := config[min(arraysAt, len(config)):]
	for len(rest) >= 3 {
		kind, count := rest[0]&63, binary.BigEndian.Uint16(rest[1:])
		for rest = rest[3:]; count > 0 && len(rest) >= 2; count-- {
			unit := rest[2:min(2+int(binary.BigEndian.Uint16(rest)), len(rest))]
			if kind == typeSPS && len(unit) > unitHeaderLength {
				// An encoder puts a 3 after two zeros, which could pass for a start code (7.4.2).
				return readSequence(&bits{data: bytes.ReplaceAll(unit[unitHeaderLength:], []byte{0, 0, 3}, []byte{0, 0})})
			}
			rest = rest[2+len(unit):]
		}
	}
	return Sequence{}, errNoSequence
}

// readSequence follows 7.3.2.2. Fields have no fixed places, so all that come
// before the video usability information (VUI) must be stepped over.
func readSequence(b *bits) (Sequence, error) {
	const chroma444 = 3
	b.skip(4) // sps_video_parameter_set_id
	subLayers := b.number(3)
	b.skip(1) // sps_temporal_id_nesting_flag
	skipProfileTierLevel(b, subLayers)
	b.golomb() // sps_seq_parameter_set_id
	if b.golomb() == chroma444 {
		b.skip(1) // separate_colour_plane_flag
	}
	s := Sequence{Size: image.Pt(b.golomb(), b.golomb())}
	if b.overran() {
		return Sequence{}, errNoSequence
	}
	if b.flag() { // conformance_window_flag
		b.skipGolombs(4)
	}
	b.skipGolombs(2) // the bit depths
	orderCountBits := b.golomb() + 4
	if b.flag() { // sps_sub_layer_ordering_info_present_flag
		b.skipGolombs(3 * subLayers)
	}
	b.skipGolombs(3 + 6) // the last layer's ordering; the block sizes and depths
	if scalingEnabled := b.flag(); scalingEnabled && b.flag() {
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
		b.skip(min(b.golomb(), 32) * min(orderCountBits+1, 17))
	}
	b.skip(2)     // sps_temporal_mvp_enabled_flag, strong_intra_smoothing_enabled_flag
	if b.flag() { // vui_parameters_present_flag
		s.readVUI(b)
	}
	return s, nil
}

// readVUI follows E.2.1 as far as the colours.
func (s *Sequence) readVUI(b *bits) {
	const extendedAspect = 255
	if b.flag() && b.number(8) == extendedAspect {
		b.skip(32)
	}
	if b.flag() { // overscan_info_present_flag
		b.skip(1)
	}
	if !b.flag() { // video_signal_type_present_flag
		return
	}
	b.skip(3) // video_format
	s.FullRange = b.flag()
	if b.flag() { // colour_description_present_flag
		s.Primaries = b.number(8)
		b.skip(8) // transfer_characteristics
		s.Matrix = b.number(8)
	}
}

// skipProfileTierLevel follows 7.3.3.
func skipProfileTierLevel(b *bits, subLayers int) {
	const profileBits, levelBits = 88, 8
	b.skip(profileBits + levelBits)
	following := 0
	for range subLayers {
		following += b.number(1)*profileBits + b.number(1)*levelBits
	}
	if subLayers > 0 {
		b.skip(2*(8-subLayers) + following)
	}
}

// skipScalingLists follows 7.3.4.
func skipScalingLists(b *bits) {
	for _, size := range []struct{ lists, coefficients int }{{6, 16}, {6, 64}, {6, 1 + 64}, {2, 1 + 64}} {
		for range size.lists {
			if explicit := b.flag(); explicit {
				b.skipGolombs(size.coefficients)
			} else {
				b.golomb()
			}
		}
	}
}

// skipShortTermSets follows 7.3.7.
func skipShortTermSets(b *bits) {
	const mostSets, mostPictures = 64, 16
	pictures := 0
	for i := range min(b.golomb(), mostSets) {
		if predicted := i > 0 && b.flag(); !predicted {
			pictures = min(b.golomb(), mostPictures) + min(b.golomb(), mostPictures)
			for range pictures {
				b.golomb()
				b.skip(1)
			}
			continue
		}
		b.skip(1)
		b.golomb()
		candidates := pictures + 1
		pictures = 0
		for range candidates {
			if used := b.flag(); used || b.flag() {
				pictures++
			}
		}
	}
}
