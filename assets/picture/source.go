package picture

import (
	"bufio"
	"context"
	"errors"
	"io"
)

// windowLength is how much is read from the disk for a small read. Headers are
// read in many small pieces, which mostly lie side by side.
const windowLength = 4 << 10

// A source is the file being decoded. Decoders report failures in many ways,
// so the source watches their reads to learn what really went wrong.
type source struct {
	ctx  context.Context
	file io.ReaderAt
	size int64

	// headerOnly says that no pixels will be decoded, so that what only they need may be skipped.
	headerOnly bool
	reserved   int64 // the bytes of memory that are held for decoding

	window   []byte // the bytes last fetched for a small read
	windowAt int64

	partial bool  // the decoder made do without a part of the picture
	ranOut  bool  // a decoder asked for bytes past the end
	readErr error // the disk failed
}

func newSource(ctx context.Context, file io.ReaderAt, size int64) *source {
	return &source{ctx: ctx, file: file, size: size}
}

// part returns a stretch of the file as a file of its own.
func (s *source) part(offset, length int64) *source {
	length = max(min(length, s.size-offset), 0)
	part := newSource(s.ctx, io.NewSectionReader(s, offset, length), length)
	part.headerOnly = s.headerOnly
	return part
}

// ReadAt fails once the load is cancelled, which stops a streaming decoder.
func (s *source) ReadAt(p []byte, offset int64) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}

	read := s.readFile
	if len(p) < windowLength {
		read = s.readWindow
	}
	n, err := read(p, offset)

	switch {
	case n == len(p):
		return n, nil
	case err == nil || errors.Is(err, io.EOF):
		s.ranOut = true
		return n, io.EOF
	default:
		s.readErr = err
		return n, err
	}
}

func (s *source) readFile(p []byte, offset int64) (int, error) {
	return io.NewSectionReader(s.file, 0, s.size).ReadAt(p, offset)
}

func (s *source) readWindow(p []byte, offset int64) (int, error) {
	start := offset - s.windowAt
	if start >= 0 && start <= int64(len(s.window)-len(p)) {
		return copy(p, s.window[start:]), nil
	}

	if s.window == nil {
		s.window = make([]byte, windowLength)
	}
	n, err := s.readFile(s.window[:windowLength], offset)
	s.window = s.window[:n]
	s.windowAt = offset
	return copy(p, s.window), err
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

// hasAt reports whether the file has the given bytes at offset.
func (s *source) hasAt(offset int64, want string) bool {
	return string(s.peek(offset, int64(len(want)))) == want
}

// stream returns a reader of the whole file.
func (s *source) stream() io.Reader {
	return buffered(&cursor{src: s})
}

func buffered(r io.Reader) io.Reader {
	const bufferLength = 64 << 10
	return bufio.NewReaderSize(r, bufferLength)
}

// A cursor reads a source from start to end.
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
		return &Error{Problem: Unreadable, Cause: s.readErr}
	}
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}

	switch {
	case errors.Is(err, errors.ErrUnsupported):
		return &Error{Problem: Unsupported, Cause: err}
	case s.ranOut:
		return &Error{Problem: CutOff, Cause: err}
	default:
		return &Error{Problem: Damaged, Cause: err}
	}
}

// unsupportedIf marks err as Unsupported if it is of the type that a decoder
// uses for the variants that it leaves out.
func unsupportedIf[Variant error](err error) error {
	if _, ok := errors.AsType[Variant](err); ok {
		return &Error{Problem: Unsupported, Cause: err}
	}
	return err
}

// cutOffIfShort marks err as CutOff if a decoder says that its data ended too soon.
func cutOffIfShort(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return &Error{Problem: CutOff, Cause: err}
	}
	return err
}
