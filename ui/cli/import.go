package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"slidepuzzle/assets/gallery"
)

var importCommand = command{
	name: "import", arguments: "PICTURE...", summary: "Add pictures to the gallery",
	details:       "It prints the path of each stored copy. The pictures in a folder become an album.",
	mostArguments: -1,
	define:        func(*pflag.FlagSet) func(*call) error { return (*call).importPictures },
}

func (c *call) importPictures() error {
	if len(c.args) == 0 {
		return usageError{errors.New("name a picture to import")}
	}
	files := gallery.Find(c.ctx, c.args)
	bar := progressBar{call: c, total: len(files)}
	bar.draw()
	defer bar.wipe()
	for o := range gallery.Import(c.ctx, c.store, files) {
		bar.wipe()
		if o.Err != nil {
			c.fail(fmt.Errorf("%s: %w", o.Path, o.Err))
		} else if err := c.print(o.Picture.Path); err != nil {
			return err
		} else if o.Partial {
			c.complain(fmt.Errorf("%s: the end of the file is missing, so the picture lacks its last rows or finest detail", o.Path))
		}
		bar.done++
		bar.draw()
	}
	if c.ctx.Err() != nil {
		return c.interruption()
	}
	return nil
}

// progressBar stands under the output of a batch, if standard error is a terminal.
type progressBar struct {
	call        *call
	done, total int
	shown       int // how many columns it takes now
}

func (b *progressBar) draw() {
	const width = 30
	if b.total > 1 && isTerminal(b.call.Err) {
		text := fmt.Sprintf("[%-*s] %d of %d", width, strings.Repeat("#", width*b.done/b.total), b.done, b.total)
		b.shown, _ = fmt.Fprint(b.call.Err, text)
	}
}

func (b *progressBar) wipe() {
	if b.shown > 0 {
		_, _ = fmt.Fprintf(b.call.Err, "\r%*s\r", b.shown, "")
		b.shown = 0
	}
}
