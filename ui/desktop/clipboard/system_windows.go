package clipboard

import (
	"errors"
	"syscall"

	"github.com/atotto/clipboard"
)

// System returns the clipboard of Windows.
func System() Clipboard { return windows{} }

type windows struct{}

func (windows) Read() (Contents, error) {
	text, err := clipboard.ReadAll()
	if errors.Is(err, syscall.Errno(0)) { // the library's way to say that there is no text
		err = nil
	}
	return Contents{Text: text}, err
}

func (windows) Write(text string) error { return clipboard.WriteAll(text) }
