package work

import (
	"bufio"
	"io"
)

// Lines sends each line of r from a goroutine of its own, as reading cannot be
// interrupted and Ctrl+C must not wait for it. Once the channel has closed,
// readErr tells whether that was before the end.
func Lines(r io.Reader) (lines <-chan string, readErr func() error) {
	const longestLine = 16 << 20
	read, scanner := make(chan string), bufio.NewScanner(r)
	scanner.Buffer(nil, longestLine)
	go func() {
		defer close(read)
		for scanner.Scan() {
			read <- scanner.Text()
		}
	}()
	return read, scanner.Err
}
