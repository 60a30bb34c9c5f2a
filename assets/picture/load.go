package picture

import "image"

// inspect finds a file's format and header, and holds them to the limits on size.
func inspect(src *source) (header, error) {
	if src.size <= 0 {
		return header{}, &Error{Problem: Empty}
	}

	row, refusal := recognise(src.peek(0, signatureLength))
	if src.size > MaxBytes && refusal != Video { // of a long film, it helps more to say that it is a film
		return header{}, &Error{Problem: TooManyBytes}
	}
	if refusal == NotAPicture && isSVG(src) {
		refusal = Unsupported
	}
	if refusal != noProblem {
		return header{}, &Error{Problem: refusal}
	}

	h, err := row.inspect(src)
	if row.name != Other && isWorthAskingSystem(err) {
		if other, otherErr := inspectBySystem(src); otherErr == nil {
			h, err = other, nil
		}
	}
	if err != nil {
		return header{}, err
	}
	if h.format == "" {
		h.format = row.name
	}
	return h, checkSize(h.size)
}

func checkSize(size image.Point) error {
	const longestSide = 1 << 20 // scaling takes memory for every pixel of a side

	switch {
	case size.X <= 0 || size.Y <= 0:
		return &Error{Problem: Damaged}
	case size.X > MaxPixels/size.Y:
		return &Error{Problem: TooManyPixels}
	case longSide(size) > longestSide:
		return &Error{Problem: Unsupported}
	default:
		return nil
	}
}

// decode returns a crop of the picture that a header describes.
func decode(src *source, h header, keep crop) (*image.RGBA, error) {
	if err := src.reserveMemory(h.memory); err != nil {
		return nil, err
	}

	src.ranOut = false // odd metadata may have pointed past the end
	decoded, err := h.decode(keep.reduction(h.size))
	switch {
	case err != nil:
		return nil, err
	case src.ctx.Err() != nil:
		return nil, src.ctx.Err()
	case src.readErr != nil: // the file may be whole, so do not settle for a part of it
		return nil, src.readErr
	case decoded.Bounds().Empty():
		return nil, &Error{Problem: Damaged}
	}

	area, size := keep(decoded.Bounds())
	return develop(decoded, h, area, size), nil
}

// isWorthShowing reports whether three quarters of a damaged picture's rows could be read.
func isWorthShowing(rows, height int) bool {
	return 4*rows >= 3*height
}
