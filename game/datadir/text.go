package datadir

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text is a text file as lines. It is written back in the encoding and with the
// line ends that its last editor gave it, and untouched lines keep their bytes.
type Text struct {
	path     string
	encoding encoding.Encoding
	mark     string // a UTF-8 byte-order mark, if there was one
	lines    []line
	changed  bool
}

type line struct {
	text      string
	end       string // LF, CRLF or CR, or nothing on the last line
	isHeading bool
}

// ParseText reads UTF-8, or UTF-16 with a byte-order mark. Bytes in any other encoding pass through as they are.
func ParseText(data []byte) *Text {
	// These decoders put U+FFFD for what they cannot read, and never fail.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)

	t := &Text{encoding: encoding.Nop, lines: splitLines(string(decoded))}
	switch {
	case bytes.HasPrefix(data, []byte("\xFF\xFE")):
		t.encoding = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xFE\xFF")):
		t.encoding = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\uFEFF")):
		t.mark = "\uFEFF"
	}
	return t
}

func splitLines(text string) []line {
	lines := make([]line, 0, strings.Count(text, "\n")+1)
	for piece := range strings.Lines(text) {
		// A piece ends at LF, and may hold earlier lines that end in CR alone.
		for {
			before, after, found := strings.Cut(piece, "\r")
			if !found || after == "" || after == "\n" {
				break
			}
			lines = append(lines, line{text: before, end: "\r"})
			piece = after
		}
		content := strings.TrimRight(piece, "\r\n")
		lines = append(lines, line{text: content, end: piece[len(content):]})
	}
	return lines
}

// Bytes returns the file's contents.
func (t *Text) Bytes() []byte {
	data := []byte(t.mark)
	for _, l := range t.lines {
		data = append(data, l.text...)
		data = append(data, l.end...)
	}
	// These encoders put U+FFFD for what they cannot write, and never fail.
	encoded, _ := t.encoding.NewEncoder().Bytes(data)
	return encoded
}

// Lines returns the text of each line, without its end. The heading's is empty.
// Zero bytes, which are never text, are left out.
func (t *Text) Lines() []string {
	lines := make([]string, len(t.lines))
	for i, l := range t.lines {
		if !l.isHeading {
			lines[i] = strings.ReplaceAll(l.text, "\x00", "")
		}
	}
	return lines
}

// Append adds lines at the end.
func (t *Text) Append(lines ...string) {
	for _, text := range lines {
		t.Insert(len(t.lines), text)
	}
}

// Insert adds a line at an index, or at the end if there are fewer lines than that.
func (t *Text) Insert(index int, text string) {
	index = min(index, len(t.lines))
	end := t.lineEnd()
	if index > 0 && t.lines[index-1].end == "" {
		t.lines[index-1].end = end
	}
	t.lines = slices.Insert(t.lines, index, line{text: text, end: end})
	t.changed = true
}

// Replace gives the line at an index new text.
func (t *Text) Replace(index int, text string) {
	if t.lines[index].text != text {
		t.lines[index].text = text
		t.changed = true
	}
}

// Delete removes the lines at some indexes, which are in rising order.
func (t *Text) Delete(indexes ...int) {
	kept := t.lines[:0]
	for i, l := range t.lines {
		if _, isChosen := slices.BinarySearch(indexes, i); isChosen {
			t.changed = true
		} else {
			kept = append(kept, l)
		}
	}
	t.lines = kept
}

func (t *Text) lineEnd() string {
	if len(t.lines) > 0 && t.lines[0].end != "" {
		return t.lines[0].end
	}
	return "\n"
}

// isUnicode reports whether every line is in one of the encodings that we read.
func (t *Text) isUnicode() bool {
	for _, l := range t.lines {
		if !utf8.ValidString(l.text) || strings.Contains(l.text, "\x00") {
			return false
		}
	}
	return true
}
