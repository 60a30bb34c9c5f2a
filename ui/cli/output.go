package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"slidepuzzle/scores"
)

const warningPrefix = "slidepuzzle: "

// warn writes a line on standard error, and leaves the exit status as it is.
func (r *runner) warn(err error) {
	// If standard error cannot be written, there is nowhere left to report that.
	_, _ = fmt.Fprintln(r.Err, warningPrefix+scores.Printable(err.Error()))
}

// fail writes a line on standard error, and makes the exit status a failure.
func (r *runner) fail(err error) {
	r.warn(err)
	r.failed = true
}

func (r *runner) printLine(line string) error {
	_, err := fmt.Fprintln(r.Out, line)
	return err
}

// table is rows of text, to be printed in columns.
type table struct {
	text strings.Builder
}

// addRow spells out control characters, so that no cell can disturb the columns or the terminal.
func (t *table) addRow(cells ...string) {
	for i, cell := range cells {
		if i > 0 {
			t.text.WriteString("\t")
		}
		t.text.WriteString(scores.Printable(cell))
	}
	t.text.WriteString("\n")
}

// addBlankLine ends a block of rows. The columns of each block are measured apart.
func (t *table) addBlankLine() {
	t.text.WriteString("\n")
}

func (r *runner) printTable(t *table) error {
	const columnGap = 2
	buffered := bufio.NewWriter(r.Out)
	columns := tabwriter.NewWriter(buffered, 0, 0, columnGap, ' ', 0)

	if _, err := io.WriteString(columns, t.text.String()); err != nil {
		return err
	}
	if err := columns.Flush(); err != nil {
		return err
	}
	return buffered.Flush()
}

// printJSON also escapes DEL, the C1 controls and the direction marks. JSON
// allows them in a string as they are, but a terminal would obey them.
func printJSON[T any](out io.Writer, value T) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}

	var text strings.Builder
	for _, char := range string(data) {
		if char > '~' && unicode.In(char, unicode.Cc, unicode.Bidi_Control) {
			fmt.Fprintf(&text, `\u%04x`, char)
		} else {
			text.WriteRune(char)
		}
	}

	_, err = fmt.Fprintln(out, text.String())
	return err
}

// formatDate returns "" for a date that is not known.
func formatDate(date time.Time, layout string) string {
	if date.IsZero() {
		return ""
	}
	return date.Format(layout)
}

func localDay(date time.Time) string {
	return formatDate(date.Local(), time.DateOnly)
}

func orDash(cell string) string {
	if cell == "" {
		return "-"
	}
	return cell
}
