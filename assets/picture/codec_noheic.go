//go:build noheic

package picture

import "image"

// This build holds no libheif or libde265, and so no LGPL code and no HEVC decoder.
const hasHEIC = false

// WarmUp has nothing to prepare in a build without HEIC.
func WarmUp() {}

func decodeHEVC([]byte) (image.Image, error) { return nil, &Error{Problem: HEICLeftOut} }
