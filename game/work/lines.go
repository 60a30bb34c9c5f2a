package work

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

// longestLine keeps input with no line ends from filling the memory.
const longestLine = 16 << 20

// Lines sends each line of r from a goroutine of its own, as reading cannot be
// interrupted and Ctrl+C must not wait for it. Once the channel has closed,
// readErr tells whether that was before the end.
func Lines(r io.Reader) (lines <-chan string, readErr func() error) {
	read := make(chan string)
	scanner := bufio.NewScanner(r)
	scanner.Buffer(nil, longestLine)
	scanner.Split(atAnyLineEnd())
	sent := 0
	go func() {
		defer close(read)
		for scanner.Scan() {
			read <- scanner.Text()
			sent++
		}
	}()
	return read, func() error {
		if errors.Is(scanner.Err(), bufio.ErrTooLong) {
			return fmt.Errorf("line %d is longer than %d MB, so the rest of the input was not read",
				sent+1, longestLine>>20)
		}
		return scanner.Err()
	}
}

// atAnyLineEnd splits at LF, CRLF or CR, without waiting to see what follows a CR.
func atAnyLineEnd() bufio.SplitFunc {
	afterCR := false
	searched := 0 // so that a long line, which comes in many reads, is searched once
	return func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		start := 0
		if afterCR && bytes.HasPrefix(data, []byte("\n")) {
			start = 1
		}
		from := max(start, searched)
		if found := bytes.IndexAny(data[from:], "\r\n"); found >= 0 {
			end := from + found
			afterCR = data[end] == '\r'
			searched = 0
			return end + 1, data[start:end], nil
		}
		if atEOF && len(data) > start {
			searched = 0
			return len(data), data[start:], nil
		}
		searched = len(data)
		return 0, nil, nil
	}
}
