package term

import (
	"bufio"
	"io"
	"strings"
	"time"
)

// Keys are named by the bytes that a terminal sends, with letters in lower case.
const (
	keyInterrupt   = "\x03"
	keyEnter       = "\r"
	keyCtrlZ       = "\x1a"
	keyEscape      = "\x1b"
	keyUp          = "\x1b[A"
	keyDown        = "\x1b[B"
	keyRight       = "\x1b[C"
	keyLeft        = "\x1b[D"
	keyF2          = "\x1b[Q"
	keyF5          = "\x1b[15~"
	keyFocusGained = "\x1b[I"
	keyFocusLost   = "\x1b[O"
)

// readKeys sends each key pressed, and closes the channel when the input ends.
func readKeys(in io.Reader) <-chan string {
	bytes, keys := make(chan byte), make(chan string)
	go func() {
		defer close(bytes)
		reader := bufio.NewReader(in)
		for b, err := reader.ReadByte(); err == nil; b, err = reader.ReadByte() {
			bytes <- b
		}
	}()
	go func() {
		defer close(keys)
		for b := range bytes {
			if key := strings.ToLower(string(rune(b))); key == keyEscape {
				keys <- readSequence(bytes)
			} else {
				keys <- key
			}
		}
	}()
	return keys
}

// readSequence reads what follows an escape. If nothing does, it was the Esc key.
func readSequence(bytes <-chan byte) string {
	const patience = 100 * time.Millisecond
	sequence := keyEscape
	for {
		select {
		case b, more := <-bytes:
			switch {
			case !more || sequence == keyEscape && b == keyEscape[0]:
				return sequence
			case sequence == keyEscape && (b == '[' || b == 'O'): // arrows come in both forms
				sequence += "["
			case sequence == keyEscape || b >= '@':
				return sequence + string(rune(b))
			default:
				sequence += string(rune(b))
			}
		case <-time.After(patience):
			return sequence
		}
	}
}
