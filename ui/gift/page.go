package gift

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"slices"
	"strings"
	"sync"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/record"
)

var (
	//go:embed page/*.html page/*.css
	templateFiles embed.FS
	//go:embed page/extras.js
	extrasFile string

	templates = sync.OnceValue(func() *template.Template {
		return template.Must(template.ParseFS(templateFiles, "page/*"))
	})
)

// page is what the templates are filled in from.
type page struct {
	Gift
	ID     string // tells this gift's saved game from another's
	Marker string

	Image  template.CSS // empty for plain numbers
	Aspect float64      // width over height
	Light  [4]string
	Cells  []cell
	Tiles  []tile

	Script     template.JS
	ScriptHash string
}

type cell struct {
	Index, Col, Row int
	Neighbours      []int // the cells whose tiles may slide into this one
}

type tile struct {
	Number, Start int
	Home          cell
	LooksAlike    bool
}

// Page makes the web page.
func (g Gift) Page() ([]byte, error) {
	if err := g.Check(); err != nil {
		return nil, err
	}
	size := g.Board.Size()
	p := page{
		Gift: g, Marker: record.Marker, Light: roomLight(g.Picture), Cells: cellsOf(size),
		Aspect: float64(size.Cols) / float64(size.Rows),
	}
	twins := make([][]int, size.Cells())
	if g.Picture != nil {
		var err error
		if p.Image, err = embedPicture(g.Picture); err != nil {
			return nil, err
		}
		p.Aspect = float64(g.Picture.Rect.Dx()) / float64(g.Picture.Rect.Dy())
		twins = picture.Twins(g.Picture, size.Cols, size.Rows)
	}
	for _, home := range p.Cells {
		if start, exists := g.Board.CellOf(home.Index + 1); exists {
			// The tile that is missing confuses no one.
			alike := slices.ContainsFunc(twins[home.Index], func(twin int) bool { return twin != g.Board.GapHome() })
			p.Tiles = append(p.Tiles, tile{Number: home.Index + 1, Start: start, Home: home, LooksAlike: alike})
		}
	}
	p.ID = digest(fmt.Sprintln(g.Board, g.Message, g.From, p.Image))[:16]
	// A browser hashes a script once it has made its line ends Unix ones.
	script := strings.ReplaceAll(extrasFile, "\r\n", "\n")
	p.Script, p.ScriptHash = template.JS(script), digest(script)

	var html bytes.Buffer
	if err := templates().ExecuteTemplate(&html, "page.html", p); err != nil {
		return nil, err
	}
	return html.Bytes(), nil
}

// cellsOf asks the game's own rules which tiles can slide into each cell.
func cellsOf(size game.Size) []cell {
	cells := make([]cell, size.Cells())
	for gap := range cells {
		c := cell{Index: gap}
		c.Col, c.Row = size.ColRow(gap)
		for _, move := range game.AllMoves() {
			if from, legal := game.Solved(size, gap).Source(move); legal {
				c.Neighbours = append(c.Neighbours, from)
			}
		}
		cells[gap] = c
	}
	return cells
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return base64.StdEncoding.EncodeToString(sum[:])
}

// Say returns a line of the page in the sender's language.
func (p page) Say(key string, values ...string) string { return p.Language.Say("gift."+key, values...) }

// AroundSender is the title before and after the name. The page sets the name
// apart, so that one written from right to left does not reorder the rest.
func (p page) AroundSender() []string {
	return strings.SplitN(p.Say("title_from", "\x00"), "\x00", 2)
}

// HeightPercent is the board's height as a percentage of its width.
func (p page) HeightPercent() float64 { return 100 / p.Aspect }
