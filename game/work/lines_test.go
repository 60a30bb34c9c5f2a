package work

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func allLines(r io.Reader) (all []string, err error) {
	lines, readErr := Lines(r)
	for line := range lines {
		all = append(all, line)
	}
	return all, readErr()
}

func TestLinesEndInAnyWay(t *testing.T) {
	for _, text := range []string{"a\n\nb", "a\r\n\r\nb\r\n", "a\r\rb\r", "a\r\n\nb\n"} {
		for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if got, err := allLines(r); !slices.Equal(got, []string{"a", "", "b"}) || err != nil {
				t.Errorf("%q gave %q, %v", text, got, err)
			}
		}
	}
}

func TestAnEndlessLineIsRefusedByItsNumber(t *testing.T) {
	got, err := allLines(strings.NewReader("a\n" + strings.Repeat("\x00", longestLine+1)))
	if len(got) != 1 || err == nil || !strings.HasPrefix(err.Error(), "line 2 is longer than 16 MB") {
		t.Errorf("read %d lines: %v", len(got), err)
	}
}
