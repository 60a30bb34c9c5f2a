// Package textfile edits a text file line by line, in whatever encoding and
// line ends its last editor gave it, leaving every other byte as it was.
package textfile

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// File is a text file's bytes and the lines that they spell.
type File struct {
	data    []byte
	utf16   encoding.Encoding // nil for UTF-8
	cr, lf  []byte
	newline string
	spans   []span
}

// span locates a line: its text is [start, end), and its line end [end, next).
type span struct{ start, end, next int }

// Parse finds the lines of a file in UTF-8, UTF-16 or the system's code page.
func Parse(data []byte) *File {
	f := &File{data: data, utf16: detectUTF16(data), newline: "\n"}
	f.cr, f.lf = f.encode("\r"), f.encode("\n")
	start := 0
	if mark := f.encode("\uFEFF"); bytes.HasPrefix(data, mark) {
		start = len(mark)
	}
	for start < len(data) {
		line := f.lineAt(start)
		if len(f.spans) == 0 && line.next > line.end {
			f.newline = f.decode(string(data[line.end:line.next]))
		}
		f.spans, start = append(f.spans, line), line.next
	}
	return f
}

// detectUTF16 goes by the byte-order mark, or else by the zero beside each of
// the first two letters. Appending to a short file must not change the answer.
func detectUTF16(data []byte) encoding.Encoding {
	bare := func(zero int) bool {
		return len(data) > zero+2 && data[zero] == 0 && data[zero+2] == 0 && data[1-zero] != 0
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || bare(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}) || bare(0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

func (f *File) lineAt(start int) span {
	unit := len(f.lf)
	for end := start; end+unit <= len(f.data); end += unit {
		if f.data[end] > '\r' {
			continue
		}
		rest := f.data[end:]
		switch {
		case bytes.HasPrefix(rest, f.cr) && bytes.HasPrefix(rest[unit:], f.lf):
			return span{start, end, end + 2*unit}
		case bytes.HasPrefix(rest, f.cr) || bytes.HasPrefix(rest, f.lf):
			return span{start, end, end + unit}
		}
	}
	return span{start, len(f.data), len(f.data)}
}

// Lines returns the text of each line, without its line end.
func (f *File) Lines() []string {
	whole := string(f.data)
	lines := make([]string, len(f.spans))
	for i, s := range f.spans {
		lines[i] = f.decode(whole[s.start:s.end])
	}
	return lines
}

// Append returns the file's bytes with more lines, of which there must be some.
func (f *File) Append(lines ...string) []byte {
	line := strings.Join(lines, f.newline)
	data := slices.Clip(f.data)
	if len(data)%len(f.lf) != 0 {
		data = append(data, 0) // the file was cut off inside a UTF-16 letter
	}
	if n := len(f.spans); n > 0 && f.spans[n-1].end == f.spans[n-1].next {
		line = f.newline + line
	}
	return append(data, f.encode(line+f.newline)...)
}

// Replace returns the file's bytes with new text on the line of an index.
func (f *File) Replace(index int, line string) []byte {
	s := f.spans[index]
	return slices.Concat(f.data[:s.start], f.encode(line), f.data[s.end:])
}

// Delete returns the file's bytes without the line of an index.
func (f *File) Delete(index int) []byte {
	s := f.spans[index]
	return slices.Concat(f.data[:s.start], f.data[s.next:])
}

// Map returns the file's bytes with each line changed or dropped.
func (f *File) Map(change func(index int, line string) (changed string, keep bool)) []byte {
	data, from := []byte{}, 0
	for i, line := range f.Lines() {
		s := f.spans[i]
		if changed, keep := change(i, line); !keep {
			data, from = append(data, f.data[from:s.start]...), s.next
		} else if changed != line {
			data, from = append(append(data, f.data[from:s.start]...), f.encode(changed)...), s.end
		}
	}
	return append(data, f.data[from:]...)
}

// These codecs put U+FFFD for what they cannot convert, and do not fail.

func (f *File) encode(text string) []byte {
	if f.utf16 != nil {
		text, _ = f.utf16.NewEncoder().String(strings.ToValidUTF8(text, "\uFFFD"))
	}
	return []byte(text)
}

func (f *File) decode(raw string) string {
	if f.utf16 != nil {
		raw, _ = f.utf16.NewDecoder().String(raw)
	} else if !utf8.ValidString(raw) {
		raw = decodeLegacy(raw, systemCodePage())
	}
	return raw
}
