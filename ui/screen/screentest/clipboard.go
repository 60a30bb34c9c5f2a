package screentest

import (
	"slidepuzzle/ui/desktop/clipboard"
	"slidepuzzle/ui/input"
)

type memoryClipboard struct {
	clipboard.Contents
	Err error
}

func (c *memoryClipboard) Read() (clipboard.Contents, error) { return c.Contents, c.Err }

func (c *memoryClipboard) Write(text string) error {
	c.Contents = clipboard.Contents{Text: text}
	return c.Err
}

func (p *Driver) Ctrl(keys ...string) {
	for _, key := range keys {
		p.Handle(input.Event{Kind: input.KeyDown, Key: key, Ctrl: true})
		p.Flush()
	}
}

func (p *Driver) PasteText(text string) {
	p.Copied.Contents = clipboard.Contents{Text: text}
	p.Ctrl("V")
}

func (p *Driver) ExpectCopied(text string) {
	p.T.Helper()
	if p.Copied.Text != text {
		p.T.Fatalf("the clipboard holds %q, want %q", p.Copied.Text, text)
	}
}
