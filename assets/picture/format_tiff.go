package picture

import (
	"image"
	"io"

	"golang.org/x/image/tiff"
)

func inspectTIFF(src *source) (header, error) {
	config, err := tiff.DecodeConfig(seekable(src))
	if err != nil {
		return header{}, unsupportedIf[tiff.UnsupportedError](err)
	}
	t := readTags(src)
	h := header{size: image.Pt(config.Width, config.Height), orientation: t.orientation()}
	h.space.Profile = t.profile()
	return h, nil
}

func decodeTIFF(src *source, _ int) (image.Image, error) {
	img, err := tiff.Decode(seekable(src))
	return img, unsupportedIf[tiff.UnsupportedError](err)
}

// seekable lets the decoder jump about in the file instead of copying it into
// memory. It has no end of its own, so that src sees a read past the real one.
func seekable(src *source) io.Reader { return io.NewSectionReader(src, 0, 1<<62) }
