package picture

// maxMetadata bounds the memory that one profile or block of text may take.
const maxMetadata = 8 << 20

// A chunk is a labelled stretch of a file. JPEG, PNG and WebP are all made of
// them, and differ only in how the label and the length are written.
type chunk struct {
	kind   string
	offset int64 // of the data, after the label and the length
	length int64
}

func (c chunk) end() int64 {
	return c.offset + c.length
}

// read returns the data of a chunk of metadata, or as much of it as there is.
func (c chunk) read(src *source) []byte {
	return src.peek(c.offset, min(c.length, maxMetadata))
}

// readText returns the start of a chunk of text, which is where a date would
// be. The rest may be megabytes of an editor's history.
func (c chunk) readText(src *source) []byte {
	const enough = 16 << 10
	return src.peek(c.offset, min(c.length, enough))
}

// open returns the chunk's data as a file of its own.
func (c chunk) open(src *source) *source {
	return src.part(c.offset, c.length)
}
