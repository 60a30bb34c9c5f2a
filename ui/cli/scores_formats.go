package cli

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/scores"
)

// scoresTable has a block for each size. The name comes last, where its width
// and its spaces disturb no column.
func scoresTable(rows []scoreRow, library *gallery.Library) *table {
	titles := map[string]string{}
	for _, row := range rows {
		_, isKnown := titles[row.Picture]
		if !isKnown {
			titles[row.Picture] = library.Title(row.Picture)
		}
	}

	leaderboard := &table{}
	for i, row := range rows {
		sizeChanges := i > 0 && row.Size != rows[i-1].Size
		if sizeChanges {
			leaderboard.addBlankLine()
		}
		if i == 0 || sizeChanges {
			leaderboard.addRow("rank", "moves", "time", "size", "date", "par", "picture", "name")
		}

		leaderboard.addRow(
			orDash(numberOrBlank(row.rank)),
			strconv.Itoa(row.Moves),
			scores.Stopwatch(row.Time),
			row.Size.String(),
			orDash(localDay(row.Date)),
			orDash(row.Par.String()),
			orDash(cmp.Or(titles[row.Picture], row.Picture)),
			orDash(row.Name),
		)
	}
	return leaderboard
}

var csvHeader = []string{
	"rank", "moves", "seconds", "size", "date", "name", "picture", "par", "par_proven", "assisted", "practice",
}

// byteOrderMark tells Excel that a file is UTF-8.
const byteOrderMark = "\uFEFF"

func writeScoresCSV(out io.Writer, rows []scoreRow, withMark bool) error {
	if withMark {
		if _, err := io.WriteString(out, byteOrderMark); err != nil {
			return err
		}
	}

	records := [][]string{csvHeader}
	for _, row := range rows {
		records = append(records, []string{
			numberOrBlank(row.rank),
			strconv.Itoa(row.Moves),
			scores.Seconds(row.Time),
			row.Size.String(),
			formatDate(row.Date, time.RFC3339),
			escapeFormulas(row.Name),
			escapeFormulas(row.Picture),
			numberOrBlank(row.Par.Moves),
			yesOrNo(row.Par.Proven),
			yesOrNo(row.Assisted),
			yesOrNo(row.Practice),
		})
	}
	return csv.NewWriter(out).WriteAll(records)
}

// isStartOfFile reports whether a stream is the start of a file. It is not if it
// adds to a file that already holds text, where a byte-order mark would be out of place.
func isStartOfFile(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}

	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular() && info.Size() == 0
}

// escapeFormulas keeps a spreadsheet from taking text for a formula. That includes
// what follows a semicolon, where spreadsheets in much of Europe start a new cell.
func escapeFormulas(text string) string {
	const formulaSigns = "=+-@＝＋－＠"

	parts := strings.Split(scores.Printable(text), ";")
	for i, part := range parts {
		start := strings.TrimLeft(part, ` "`)
		if strings.IndexAny(start, formulaSigns) == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

func numberOrBlank(number int) string {
	if number == 0 {
		return ""
	}
	return strconv.Itoa(number)
}

func yesOrNo(value bool) string {
	if value {
		return "yes"
	}
	return "no"
}

type scoreJSON struct {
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

func scoresJSON(rows []scoreRow) []scoreJSON {
	list := []scoreJSON{}
	for _, row := range rows {
		list = append(list, scoreJSON{
			Rank:      row.rank,
			Moves:     row.Moves,
			Seconds:   json.Number(scores.Seconds(row.Time)),
			Size:      row.Size.String(),
			Date:      row.Date,
			Name:      row.Name,
			Picture:   row.Picture,
			Par:       row.Par.Moves,
			ParProven: row.Par.Proven,
			Assisted:  row.Assisted,
			Practice:  row.Practice,
		})
	}
	return list
}
