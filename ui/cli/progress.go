package cli

import (
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/cheggaaa/pb/v3"

	"slidepuzzle/ui/terminal"
)

// progress is a line on standard error that shows how far a long job has got.
// It is only for show, so errors in drawing it are ignored.
type progress struct {
	bar   *pb.ProgressBar
	out   io.Writer
	width int // of the line that is showing
}

// unknownTotal asks for a spinner in place of a bar.
const unknownTotal = -1

const (
	barLayout     = `{{percent . "%3.0f%%"}} {{bar . "[" "#" "#" " " "]"}} ({{counters . "%s/%s"}})`
	spinnerLayout = `{{cycle . "|" "/" "-" "\\"}} {{string . "text"}}`
)

// newProgress returns a line that is not drawn yet, and never is unless standard error is a terminal.
func (r *runner) newProgress(total int) *progress {
	const lineWidth = 60

	out := io.Discard
	if terminal.IsTerminal(r.Err) {
		out = r.Err
	}
	layout := barLayout
	if total == unknownTotal {
		layout = spinnerLayout
	}

	// The bar is never started, so it is drawn only when told to, and never over a line of output.
	return &progress{
		bar: pb.New(total).SetTemplateString(layout).SetWidth(lineWidth),
		out: out,
	}
}

func (p *progress) showCount(done int) {
	p.bar.SetCurrent(int64(done))
	p.draw()
}

func (p *progress) showText(text string) {
	p.bar.Set("text", text)
	p.draw()
}

// draw pads the line to cover the one before.
func (p *progress) draw() {
	line := p.bar.String()
	p.width = max(p.width, utf8.RuneCountInString(line))
	_, _ = fmt.Fprintf(p.out, "\r%-*s", p.width, line)
}

// erase makes way for a line of output.
func (p *progress) erase() {
	if p.width > 0 {
		_, _ = fmt.Fprintf(p.out, "\r%*s\r", p.width, "")
	}
	p.width = 0
}
