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
	return task(func(src *source) (Picture, error) {
		_, full, err := admit(src)
		if err != nil {
			return Picture{}, err
		}
		if full.previewSize == (image.Point{}) || full.fingerprint == nil || full.memory > decodersMemory {
			return Picture{}, &Error{Unsupported, ErrNoPreview}
		}
		small, err := decodePreview(src, wholePicture)
		if err != nil {
			return Picture{}, err
		}
		_, size := sharpPicture(image.Rectangle{Max: full.upright()})
		id, err := identify(full, nil)
		return Picture{Image: Resize(small, size.X, size.Y), ID: id}, err
	}).onFile(ctx, path)
}

// QuickThumbnail is LoadThumbnail for browsing. It prefers a file's preview,
// however soft, and gives an error that wraps ErrSlow rather than decode a huge picture.
func QuickThumbnail(ctx context.Context, path string, side int) (*image.RGBA, error) {
	const mostPixels, mostMemory = 64_000_000, 560_000_000
	pic, err := task(func(src *source) (pic Picture, err error) {
		f, h, err := admit(src)
		switch {
		case err != nil:
		case h.previewSize != (image.Point{}):
			pic.Image, err = decodePreview(src, squareOf(side))
		case pixelsIn(h.size) > mostPixels || h.memory > mostMemory:
			err = &Error{TooManyPixels, ErrSlow}
		default:
			pic.Image, err = decode(src, f, h, squareOf(side))
		}
		return pic, err
	}).onFile(ctx, path)
	return pic.Image, err
}

func decodePreview(src *source, v view) (*image.RGBA, error) {
	src.previewOnly = true
	f, h, err := admit(src)
	if err != nil {
		return nil, err
	}
	return decode(src, f, h, v)
}
