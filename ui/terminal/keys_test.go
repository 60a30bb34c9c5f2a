package terminal

import (
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// console gives one text for each read, and then closes. As Go does on Windows,
// it reports Ctrl+Z as the end of the input.
type console struct{ reads []string }

func (c *console) Read(p []byte) (int, error) {
	if len(c.reads) == 0 {
		return 0, os.ErrClosed
	}
	text := c.reads[0]
	c.reads = c.reads[1:]
	if text == keyCtrlZ {
		return 0, io.EOF
	}
	return copy(p, text), nil
}

func allKeys(in io.Reader) (keys []string) {
	for key := range readKeys(in) {
		keys = append(keys, key)
	}
	return keys
}

// keysOf reads on the test's own clock, so that a busy machine splits no sequence.
func keysOf(t *testing.T, typed string) (keys []string) {
	synctest.Test(t, func(*testing.T) {
		keys = allKeys(io.MultiReader(strings.NewReader(typed), &console{}))
	})
	return keys
}

func TestKeysAsTerminalsSendThem(t *testing.T) {
	for typed, want := range map[string][]string{
		"wA\r\x1a":            {"w", "a", keyEnter, keyCtrlZ},
		"\x1b[A\x1bOB\x1b[Cd": {keyUp, keyDown, keyRight, "d"},
		"\x1bOQ\x1b[15~":      {keyF2, keyF5},
		"\x1b[[B\x1b[[E":      {keyF2, keyF5},
		"\x1b[12~":            {keyF2},
		"\x1b[O\x1b[I":        {keyFocusLost, keyFocusGained},
		"\x1b":                {keyEscape},
		"\x1b\x1b":            {keyEscape},
		"\x1b\x1b[D":          {keyLeft},
		"\x1b[1;\x03":         {keyInterrupt},
	} {
		if got := keysOf(t, typed); !slices.Equal(got, want) {
			t.Errorf("%q gave %q, want %q", typed, got, want)
		}
	}
}

func TestAKeyThatWeDoNotUseIsOneKeyAndSlidesNothing(t *testing.T) {
	for name, typed := range map[string]string{
		"the Linux console's F1": "\x1b[[A", "the Linux console's F4": "\x1b[[D", "xterm's F4": "\x1bOS", "F12": "\x1b[24~",
		"Ctrl+Up": "\x1b[1;5A", "rxvt's Shift+Delete": "\x1b[3$", "Alt+D": "\x1bd",
	} {
		got := keysOf(t, typed+"h")
		if _, slides := slideKeys[got[0]]; slides || len(got) != 2 || got[0] == keyEscape || got[1] != "h" {
			t.Errorf("%s, then H, gave %q", name, got)
		}
	}
}

func TestEscThenALetterAfterAPauseAreTwoKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, keyboard := io.Pipe()
		go func() {
			for _, typed := range []string{keyEscape, "a"} {
				_, _ = io.WriteString(keyboard, typed) // the reader stays open
				time.Sleep(time.Second)
			}
			keyboard.CloseWithError(os.ErrClosed)
		}()
		if got := allKeys(in); !slices.Equal(got, []string{keyEscape, "a"}) {
			t.Errorf("got %q", got)
		}
	})
}

func TestCtrlZOnAWindowsConsoleIsAKey(t *testing.T) {
	got := allKeys(windowsConsole{&console{[]string{"a", keyCtrlZ, keyCtrlZ, "d"}}})
	if !slices.Equal(got, []string{"a", keyCtrlZ, keyCtrlZ, "d"}) {
		t.Errorf("got %q", got)
	}
}

func FuzzKeys(f *testing.F) {
	for _, typed := range []string{"wasd", "\x1b", "\x1b[", "\x1b[[", "\x1bO", "\x1b[1;5", "\xff\x00李", "\x1b[" + strings.Repeat("1", 99)} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		keys := keysOf(t, typed+keyInterrupt+keyUp)
		if n := len(keys); n < 2 || n > len(typed)+2 || keys[n-2] != keyInterrupt || keys[n-1] != keyUp || slices.Contains(keys, "") {
			t.Errorf("%q, then Ctrl+C and Up, gave %q", typed, keys)
		}
	})
}
