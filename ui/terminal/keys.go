package terminal

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"runtime"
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

// otherForms are how the Linux console and rxvt send the function keys that we use.
var otherForms = map[string]string{"\x1b[[B": keyF2, "\x1b[12~": keyF2, "\x1b[[E": keyF5}

// readKeys sends each key pressed on a terminal in raw mode, and closes the
// channel when the input ends.
func readKeys(in io.Reader) <-chan string {
	if runtime.GOOS == "windows" {
		in = windowsConsole{in}
	}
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
				sequence := readSequence(bytes)
				keys <- cmp.Or(otherForms[sequence], sequence)
			} else {
				keys <- key
			}
		}
	}()
	return keys
}

// readSequence reads what follows an escape. If nothing does, it was the Esc key.
func readSequence(bytes <-chan byte) string {
	const patience, longest = 100 * time.Millisecond, 32
	const introducer = keyEscape + "["
	sequence := keyEscape
	for len(sequence) < longest {
		select {
		case b, more := <-bytes:
			switch {
			case !more:
				return sequence
			case b == keyInterrupt[0]:
				return keyInterrupt
			case b == keyEscape[0]: // rxvt puts a second one before a key pressed with Alt
				sequence = keyEscape
			case sequence == keyEscape && (b == '[' || b == 'O'): // arrows come in both forms
				sequence = introducer
			case sequence == introducer && b == '[': // the Linux console's F1 to F5 have a letter to come
				sequence += "["
			case sequence == keyEscape || b >= '@' || b == '$': // rxvt ends a shifted key with $
				return sequence + string(rune(b))
			default:
				sequence += string(rune(b))
			}
		case <-time.After(patience):
			return sequence
		}
	}
	return sequence
}

// windowsConsole gives back the Ctrl+Z that Go takes for the end of a console's
// input. A console that has really closed fails with another error.
type windowsConsole struct{ io.Reader }

func (c windowsConsole) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	if n == 0 && errors.Is(err, io.EOF) {
		return copy(p, keyCtrlZ), nil
	}
	return n, err
}
