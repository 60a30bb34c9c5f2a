package picture

import (
	"context"
	"errors"
	"image"
)

var (
	// ErrNoPreview says that a file holds no preview to stand for its picture.
	ErrNoPreview = errors.New("the file holds no preview")
	// ErrSlow says that a thumbnail would take too long to make.
	ErrSlow = errors.New("the picture is too large to decode for a thumbnail")
)

// OpenPreview returns a soft stand-in for what Open will return, with the same
// size and ID, made from the small preview that a phone stores in a HEIC file.
// For any other file that opens, the error wraps ErrNoPreview.
func OpenPreview(ctx context.Context, path string) (Picture, error) {
	return runOnFile(ctx, path, loadPreview)
}

func loadPreview(src *source) (Picture, error) {
	full, err := inspect(src)
	if err != nil {
		return Picture{}, err
	}
	if full.preview == nil || full.fingerprint == nil || full.memory > decodersMemory {
		return Picture{}, &Error{Problem: Unsupported, Cause: ErrNoPreview}
	}

	small, err := decode(src, *full.preview, wholePicture)
	if err != nil {
		return Picture{}, err
	}
	id, err := identify(full, nil)
	if err != nil {
		return Picture{}, err
	}

	_, size := wholePicture(image.Rectangle{Max: full.upright()})
	return Picture{Image: Resize(small, size.X, size.Y), ID: id, Taken: full.taken}, nil
}

// QuickThumbnail returns the centre square of the picture at path, upright and
// side pixels wide. It prefers a HEIC file's preview, however soft. Its errors
// are those of Open, or one that wraps ErrSlow for a huge picture.
func QuickThumbnail(ctx context.Context, path string, side int) (*image.RGBA, error) {
	return quickCrop(ctx, path, squareOf(side))
}

func quickCrop(ctx context.Context, path string, keep crop) (*image.RGBA, error) {
	pic, err := runOnFile(ctx, path, func(src *source) (Picture, error) {
		img, err := loadThumbnail(src, keep)
		return Picture{Image: img}, err
	})
	return pic.Image, err
}

func loadThumbnail(src *source, keep crop) (*image.RGBA, error) {
	const mostPixels = 64_000_000

	h, err := inspect(src)
	if err != nil {
		return nil, err
	}
	if h.preview != nil {
		h = *h.preview
	}

	// A JPEG is decoded at an eighth of its size, so even a panorama is quick.
	isJPEG := h.format == JPEG || h.format == Raw
	if !isJPEG && pixelsIn(h.size) > mostPixels {
		return nil, &Error{Problem: TooManyPixels, Cause: ErrSlow}
	}
	return decode(src, h, keep)
}
