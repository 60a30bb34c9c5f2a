package cli

import (
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/schollz/progressbar/v3"

	"slidepuzzle/ui/terminal"
)

// progress is a line on standard error that shows how far a long job has got.
// It is only for show, so errors in drawing it are ignored.
type progress struct {
	bar *progressbar.ProgressBar
	out io.Writer
}

// unknownTotal asks for a spinner in place of a bar.
const unknownTotal = -1

// newProgress returns a line that is not drawn yet, and never is unless standard error is a terminal.
func (r *runner) newProgress(total int, options ...progressbar.Option) progress {
	const barWidth = 30

	out := io.Discard
	if terminal.IsTerminal(r.Err) {
		out = r.Err
	}

	options = append(options,
		progressbar.OptionSetWriter(out),
		progressbar.OptionSetWidth(barWidth),
		progressbar.OptionSetSpinnerChangeInterval(0), // redraw only when told to
	)
	return progress{
		bar: progressbar.NewOptions(total, options...),
		out: out,
	}
}

func (p progress) showCount(done int) {
	_ = p.bar.Set(done)
}

func (p progress) showText(text string) {
	p.bar.Describe(text)
}

// erase makes way for a line of output. The bar's own Clear leaves its text standing on Windows.
func (p progress) erase() {
	width := utf8.RuneCountInString(p.bar.String())
	if width > 0 {
		_, _ = fmt.Fprintf(p.out, "\r%*s\r", width, "")
	}
}
