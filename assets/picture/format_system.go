package picture

import (
	"bytes"
	"errors"
	"hash"
	"image"
	"io"

	"slidepuzzle/assets/picture/internal/codec"
	"slidepuzzle/assets/picture/internal/ifd"
	"slidepuzzle/assets/picture/internal/system"
	"slidepuzzle/assets/picture/internal/video"
)

// inspectJXL reads a JPEG XL file, which only the system can decode.
func inspectJXL(src *source) (header, error) {
	const usualHeadLength = 64 << 10

	h, err := askSystemAbout(src, usualHeadLength)
	if err != nil && src.size > usualHeadLength {
		h, err = askSystemAbout(src, src.size)
	}
	return h, explainDecoder(err, NoJPEGXL)
}

// inspectBySystem reads a file that none of our decoders can, if one of the system's can.
func inspectBySystem(src *source) (header, error) {
	if !system.OpensManyFormats {
		return header{}, &Error{Problem: Unsupported}
	}
	h, err := askSystemAbout(src, src.size)
	return h, explainDecoder(err, Unsupported)
}

// isWorthAskingSystem reports whether err is a refusal by one of our decoders that the system may not share.
func isWorthAskingSystem(err error) bool {
	known, isKnown := errors.AsType[*Error](err)
	isVariant := isKnown && (known.Problem == Unsupported || known.Problem == RawFile)
	return system.OpensManyFormats && (isVariant || errors.Is(err, errors.ErrUnsupported))
}

// askSystemAbout shows the system so many bytes of a file.
func askSystemAbout(src *source, length int64) (header, error) {
	found, err := codec.Inspect(src.ctx, src.peek(0, length))
	if err != nil {
		return header{}, err
	}

	job := codec.Job{
		Kind:     codec.OtherFile,
		Coded:    found.Size,
		Sampling: video.Sampling{Depth: found.Depth, FullChroma: true},
		Area:     image.Rectangle{Max: found.Size},
	}
	if found.Space.NeedsView() {
		job.Space = found.Space
	}

	h := header{
		size:          found.Size,
		orientation:   exifOrientation(found.Orientation),
		space:         found.Space,
		memory:        job.Memory(),
		decodesToView: true,
		fingerprint:   src.hashWhole,
		decode: func(reduction float64) (image.Image, error) {
			job.File = src.peek(0, src.size)
			job.Size = reduced(found.Size, reduction)
			img, err := codec.Run(src.ctx, job)
			return img, explainDecoder(err, Unsupported)
		},
	}

	first := ifd.First(bytes.NewReader(boxedEXIF(found.EXIFBox)))
	h.readOrigin(first, first.Sub(ifd.EXIF))
	return h, nil
}

// hashWhole is the fingerprint of a file whose coded pixels cannot be told from its metadata.
func (s *source) hashWhole(h hash.Hash) error {
	_, err := io.Copy(h, s.stream())
	return err
}
