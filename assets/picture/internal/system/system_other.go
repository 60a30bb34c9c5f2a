//go:build !(linux || darwin || windows) || !(amd64 || arm64)

package system

// OpensManyFormats is false, as no decoder is known here.
const OpensManyFormats = false

// DecodeHEIF finds no decoder.
func DecodeHEIF(HEIF, func(Decoded) error) error {
	return ErrNoDecoder
}

// InspectFile finds no decoder.
func InspectFile([]byte) (Header, error) {
	return Header{}, ErrNoDecoder
}

// DecodeFile finds no decoder.
func DecodeFile([]byte, func(Decoded) error) error {
	return ErrNoDecoder
}
