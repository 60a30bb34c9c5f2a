package cli

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"slidepuzzle/game/datadir"
	"slidepuzzle/scores"
)

func numberOrBlank(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func dateOf(t time.Time, layout string) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(layout)
}

// writeTable writes a table for each size. The name comes last, where its
// width and its spaces disturb no column.
func writeTable(out io.Writer, rows []row, own []datadir.Picture) error {
	titles := map[string]string{}
	for _, picture := range own {
		titles[picture.ID] = picture.Title
	}
	var text strings.Builder
	if len(rows) == 0 {
		text.WriteString("No scores yet.\n")
	}
	for i, r := range rows {
		if i > 0 && r.Size != rows[i-1].Size {
			text.WriteString("\n")
		}
		if i == 0 || r.Size != rows[i-1].Size {
			text.WriteString("rank\tmoves\ttime\tsize\tdate\tpar\tpicture\tname\n")
		}
		cells := []string{
			numberOrBlank(r.rank), strconv.Itoa(r.Moves), scores.Stopwatch(r.Time), r.Size.String(),
			dateOf(r.Date.Local(), time.DateOnly), r.Par.String(), cmp.Or(titles[r.Picture], r.Picture), r.Name,
		}
		for i, cell := range cells {
			cells[i] = cmp.Or(scores.Printable(cell), "-")
		}
		text.WriteString(strings.Join(cells, "\t") + "\n")
	}
	buffered := bufio.NewWriter(out)
	table := tabwriter.NewWriter(buffered, 0, 0, 2, ' ', 0)
	_, err := io.WriteString(table, text.String())
	return cmp.Or(err, table.Flush(), buffered.Flush())
}

func writeCSV(out io.Writer, rows []row, byteOrderMark bool) error {
	if byteOrderMark {
		if _, err := io.WriteString(out, "\uFEFF"); err != nil {
			return err
		}
	}
	yesNo := map[bool]string{true: "yes", false: "no"}
	records := [][]string{{"rank", "moves", "seconds", "size", "date", "name", "picture", "par", "par_proven", "assisted", "practice"}}
	for _, r := range rows {
		records = append(records, []string{
			numberOrBlank(r.rank), strconv.Itoa(r.Moves), scores.Seconds(r.Time), r.Size.String(), dateOf(r.Date, time.RFC3339),
			inert(r.Name), inert(r.Picture), numberOrBlank(r.Par.Moves), yesNo[r.Par.Proven], yesNo[r.Assisted], yesNo[r.Practice],
		})
	}
	return csv.NewWriter(out).WriteAll(records)
}

// inert keeps a spreadsheet from taking text for a formula. That includes what
// follows a semicolon, where spreadsheets in much of Europe start a new cell.
func inert(text string) string {
	parts := strings.Split(scores.Printable(text), ";")
	for i, part := range parts {
		if start := strings.TrimLeft(part, ` "`); strings.IndexAny(start, "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

type jsonRow struct {
	Rank      int         `json:"rank,omitzero"`
	Moves     int         `json:"moves"`
	Seconds   json.Number `json:"seconds"`
	Size      string      `json:"size"`
	Date      time.Time   `json:"date,omitzero"`
	Name      string      `json:"name,omitzero"`
	Picture   string      `json:"picture,omitzero"`
	Par       int         `json:"par,omitzero"`
	ParProven bool        `json:"par_proven,omitzero"`
	Assisted  bool        `json:"assisted,omitzero"`
	Practice  bool        `json:"practice,omitzero"`
}

func writeJSON(out io.Writer, rows []row) error {
	list := make([]jsonRow, len(rows))
	for i, r := range rows {
		list[i] = jsonRow{
			r.rank, r.Moves, json.Number(scores.Seconds(r.Time)), r.Size.String(), r.Date, r.Name, r.Picture,
			r.Par.Moves, r.Par.Proven, r.Assisted, r.Practice,
		}
	}
	data, err := json.MarshalIndent(list, "", "  ")
	if err != nil {
		return err
	}
	// JSON may hold DEL, C1 and direction marks as they are, but a terminal obeys them.
	var text strings.Builder
	for _, r := range string(data) {
		if r > '~' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			fmt.Fprintf(&text, `\u%04x`, r)
		} else {
			text.WriteRune(r)
		}
	}
	_, err = fmt.Fprintln(out, text.String())
	return err
}
