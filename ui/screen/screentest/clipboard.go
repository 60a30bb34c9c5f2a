package screentest

import "slidepuzzle/ui/desktop/clipboard"

// memoryClipboard stands in for the system's. It fails with Err, if that is set.
type memoryClipboard struct {
	clipboard.Contents
	Err error
}

func (c *memoryClipboard) Read() (clipboard.Contents, error) {
	return c.Contents, c.Err
}

func (c *memoryClipboard) Write(text string) error {
	c.Contents = clipboard.Contents{Text: text}
	return c.Err
}

// PasteText puts a text on the clipboard, and presses Ctrl+V.
func (p *Driver) PasteText(text string) {
	p.Copied.Contents = clipboard.Contents{Text: text}
	p.Ctrl("V")
}

// ExpectCopied ends the test unless the clipboard holds a text.
func (p *Driver) ExpectCopied(text string) {
	p.T.Helper()
	if p.Copied.Text != text {
		p.T.Fatalf("the clipboard holds %q, want %q", p.Copied.Text, text)
	}
}
