package picture

import (
	"bufio"
	"context"
	"errors"
	"io"
)

// A source is the file being decoded. Decoders report failures in many ways,
// so the source watches their reads to learn what really went wrong.
type source struct {
	ctx  context.Context
	r    io.ReaderAt
	size int64

	previewOnly bool   // the file's preview is wanted, not its picture
	release     func() // gives back the memory reserved for decoding

	partial bool  // the decoder made do without the end of the file
	ranOut  bool  // a decoder asked for bytes past the end
	readErr error // the disk failed
}

// ReadAt fails once the load is cancelled, which stops a streaming decoder.
func (s *source) ReadAt(p []byte, offset int64) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := io.NewSectionReader(s.r, 0, s.size).ReadAt(p, offset)
	switch {
	case n == len(p):
		return n, nil
	case errors.Is(err, io.EOF):
		s.ranOut = true
	default:
		s.readErr = err
	}
	return n, err
}

// peek returns the n bytes at offset, or as many of them as there are.
func (s *source) peek(offset, n int64) []byte {
	if offset < 0 || offset >= s.size || n <= 0 {
		return nil
	}
	data := make([]byte, min(n, s.size-offset))
	got, _ := s.ReadAt(data, offset) // a failure is kept for explain
	return data[:got]
}

// stream returns a reader of the whole file.
func (s *source) stream() io.Reader { return buffered(&cursor{s, 0}) }

func buffered(r io.Reader) io.Reader { return bufio.NewReaderSize(r, 64<<10) }

type cursor struct {
	src    *source
	offset int64
}

// Read stops short at the end of the file, so that filling a buffer does not
// count as running out. Only asking for more after that does.
func (c *cursor) Read(p []byte) (int, error) {
	if left := c.src.size - c.offset; left > 0 && left < int64(len(p)) {
		p = p[:left]
	}
	n, err := c.src.ReadAt(p, c.offset)
	c.offset += int64(n)
	return n, err
}

// explain turns a decoder's error into one for the player.
func (s *source) explain(err error) *Error {
	if s.readErr != nil {
		return &Error{Unreadable, s.readErr}
	}
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	if errors.Is(err, errors.ErrUnsupported) {
		return &Error{Unsupported, err}
	}
	if s.ranOut {
		return &Error{CutOff, err}
	}
	return &Error{Damaged, err}
}

// unsupportedIf marks err as Unsupported if it is of the type that a decoder
// uses for the variants that it leaves out.
func unsupportedIf[Variant error](err error) error {
	if _, ok := errors.AsType[Variant](err); ok {
		return &Error{Unsupported, err}
	}
	return err
}

// cutOffIfShort marks err as CutOff if a decoder says that its data ended too soon.
func cutOffIfShort(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return &Error{CutOff, err}
	}
	return err
}
