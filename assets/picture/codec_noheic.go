//go:build noheic

package picture

import "image"

// This build holds no libheif or libde265, and so no LGPL code and no HEVC decoder.
const hasHEIC = false

func decodeHEVC([]byte) (image.Image, error) { return nil, &Error{Problem: HEICLeftOut} }
