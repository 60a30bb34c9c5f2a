//go:build noheic

package codec

import "slidepuzzle/assets/picture/internal/system"

// HasBuiltInHEVC is false, as this build holds no libheif or libde265, and so no LGPL code.
const HasBuiltInHEVC = false

func (Job) decodeHEVC() (system.Decoded, error) {
	return system.Decoded{}, ErrNoDecoder
}
