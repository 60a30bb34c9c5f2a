package gift

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"strings"
	"sync"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/game/record"
)

var (
	//go:embed page/*.html page/*.css
	templateFiles embed.FS
	//go:embed page/route.js
	routeScript string
	//go:embed page/play.js
	playScript string

	templates = sync.OnceValue(func() *template.Template {
		return template.Must(template.ParseFS(templateFiles, "page/*"))
	})
)

// page is what the templates are filled in from.
type page struct {
	Gift
	// Image is empty for plain numbers.
	Image template.CSS
	Glow  glow
	Cells []cell
	Tiles []tile
}

// Page makes the web page.
func (g Gift) Page() ([]byte, error) {
	if err := g.Check(); err != nil {
		return nil, err
	}
	cssImage, err := embedPicture(g.Picture)
	if err != nil {
		return nil, err
	}

	cells := cellsOf(g.Board.Size())
	contents := page{
		Gift:  g,
		Image: cssImage,
		Glow:  glowOf(g.Picture),
		Cells: cells,
		Tiles: g.tiles(cells),
	}

	var html bytes.Buffer
	if err := templates().ExecuteTemplate(&html, "page.html", contents); err != nil {
		return nil, err
	}
	return html.Bytes(), nil
}

// ID tells this gift's saved game from another's, in the browser's storage.
func (p page) ID() string {
	const length = 16
	return digest(fmt.Sprintln(p.Board, p.Message, p.From, p.Image))[:length]
}

// Script has Unix line ends, which is how a browser hashes it.
func (page) Script() template.JS {
	script := "\"use strict\";\n" + routeScript + playScript
	return template.JS(strings.ReplaceAll(script, "\r\n", "\n"))
}

// SecurityPolicy forbids the page to fetch anything, and to run any script but ours.
func (p page) SecurityPolicy() template.HTMLAttr {
	rules := []string{
		"default-src 'none'",
		"img-src data:",
		"style-src 'unsafe-inline'",
		"script-src 'sha256-" + digest(string(p.Script())) + "'",
		"base-uri 'none'",
		"form-action 'none'",
	}
	return template.HTMLAttr(`content="` + strings.Join(rules, "; ") + `"`)
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return base64.StdEncoding.EncodeToString(sum[:])
}

// Solution is the route that the page's hints start from.
func (p page) Solution() string {
	return game.FormatMoves(method.Solve(p.Board, method.Goal{}))
}

// ReplyRecord is the part of the reply that the game reads. The script fills it in.
func (p page) ReplyRecord() string {
	return record.ReplyForm(p.Board, "{moves}", "{seconds}", p.PictureID)
}

// Aspect is the board's width over its height.
func (p page) Aspect() float64 {
	if p.Picture == nil {
		size := p.Board.Size()
		return float64(size.Cols) / float64(size.Rows)
	}
	return float64(p.Picture.Rect.Dx()) / float64(p.Picture.Rect.Dy())
}

// HeightPercent is the board's height as a percentage of its width.
func (p page) HeightPercent() float64 {
	return 100 / p.Aspect()
}

// Say returns a message in the sender's language.
func (p page) Say(key string, values ...string) string {
	return p.Language.Say(key, values...)
}

// Goal promises a message only if there is one.
func (p page) Goal() string {
	switch {
	case p.Picture != nil && p.HasMessage():
		return p.Say("gift.goal_message")
	case p.Picture != nil:
		return p.Say("gift.goal")
	case p.HasMessage():
		return p.Say("gift.goal_numbers_message")
	default:
		return p.Say("gift.goal_numbers")
	}
}

// GiveUp is the label of the way out of the puzzle.
func (p page) GiveUp() string {
	if p.HasMessage() {
		return p.Say("gift.give_up_message")
	}
	return p.Say("gift.give_up")
}

// senderMark stands in for the name while the title is cut round it. The page sets
// the name apart, so that one written from right to left does not reorder the rest.
const senderMark = "\x00"

// BeforeSender is the part of the title before the name.
func (p page) BeforeSender() string {
	before, _, _ := strings.Cut(p.Say("gift.title_from", senderMark), senderMark)
	return before
}

// AfterSender is the part of the title after the name.
func (p page) AfterSender() string {
	_, after, _ := strings.Cut(p.Say("gift.title_from", senderMark), senderMark)
	return after
}
