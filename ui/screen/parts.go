package screen

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// This file holds the parts that several screens share.

var mainSizes = []game.Size{game.Square(3), game.Square(4), game.Square(5)}

func chosenSize(p *player.Profile) game.Size { return settings.Size.In(p.Settings) }

// chosenDeal is a fresh deal of a size, with the picture that has been chosen.
func chosenDeal(p *player.Profile, size game.Size) mode.Mode {
	return mode.Deal(p, size, settings.Picture.In(p.Settings))
}

// numbering is which tiles the player wants numbered.
func numbering(p *player.Profile) board.Numbering {
	switch {
	case p.On(settings.Numbers):
		return board.Unfinished
	case p.On(settings.LookAlikes):
		return board.LookAlikes
	}
	return board.Bare
}

func pictureTitle(l words.Language, g *gallery.Gallery, id string) string {
	if own, ok := g.Find(id); ok && own.Title != "" {
		return scores.Printable(own.Title)
	}
	if gallery.IsBuiltIn(id) {
		return l.Say("picture." + id)
	}
	return l.Say("picture.own")
}

func playerName(l words.Language, name string) string {
	if name == "" {
		return l.Say("scores.anonymous")
	}
	return scores.Printable(name)
}

// outOf writes "3 of 27".
func (p page) outOf(some, all int) string {
	return p.Say("common.out_of", strconv.Itoa(some), strconv.Itoa(all))
}

// viewHeader starts a screen with Back and a title. It returns the room beside
// the title and the room below, which is at most width wide.
func viewHeader(p page, title string, width float64, back func()) (beside, body layout.Rect) {
	body = p.inside().Middle(width, p.Bounds.H)
	beside = body.CutTop(headerHeight, p.gap())
	p.IconButton(beside.CutLeft(headerHeight, theme.Pad), widget.Button{ID: "back", Label: p.Say("common.back"), Icon: icon.Back, Key: "Esc", Press: back})
	p.Label(beside.CutLeft(min(beside.W, p.Ruler.Width(title, headerType)), theme.Pad), title, headerType, p.Text, widget.Left)
	return beside, body
}

// viewSizeChoice shows a tab for each size.
func viewSizeChoice(p page, r layout.Rect, sizes []game.Size, chosen game.Size, choose func(game.Size)) {
	labels := make([]string, len(sizes))
	for i, size := range sizes {
		labels[i] = p.Size(size)
	}
	p.Tabs(r, "size", labels, slices.Index(sizes, chosen), func(i int) { choose(sizes[i]) })
}

// figure is a number and what it counts.
type figure struct{ caption, value string }

// viewFigure shows a large number under its caption, in the middle of r's height.
func viewFigure(p page, r layout.Rect, f figure, align widget.Align) {
	style := theme.Type{Size: min(40, math.Round((r.H-18)*0.72)), Weight: theme.Bold}
	r = r.Middle(r.W, 18+style.Size*1.2)
	p.Label(r.CutTop(18, 0), f.caption, theme.Small, p.Muted, align)
	p.Label(r, f.value, style, p.Text, align)
}

// viewFigures shows some side by side.
func viewFigures(p page, r layout.Rect, figures ...figure) {
	for i, cell := range r.Split(len(figures), 1, 4) {
		viewFigure(p, cell, figures[i], widget.Centre)
	}
}

// viewThumbnail shows a picture of the gallery in r, cropped to fit.
func viewThumbnail(p page, g *gallery.Gallery, r layout.Rect, id string) {
	radius := min(theme.Radius, r.W/6)
	if id == gallery.Numbers {
		p.Fill(r, radius, p.Tray)
		r = r.Fit(1)
		for i, cell := range r.Inset(r.W/14, r.W/14).Split(2, 2, r.W/24)[:3] {
			p.Fill(cell, r.W/12, theme.Bright[i/2])
			p.Label(cell, strconv.Itoa(i+1), theme.Type{Size: math.Floor(cell.H * 0.6), Weight: theme.Bold}, theme.OnAccent, widget.Centre)
		}
	} else if img := g.Thumbnail(id); img != nil {
		p.Picture(r, radius, img)
	} else {
		p.Fill(r, radius, p.Raised)
	}
}

// viewUnknownPicture stands for a picture that has yet to be uncovered.
func viewUnknownPicture(p page, r layout.Rect) {
	p.Glass(r, min(theme.Radius, r.W/6), p.Raised)
	p.Icon(r.Middle(r.W*0.42, r.W*0.42), icon.Help, p.Muted)
}

// viewAvatar shows a player's initial on their colour.
func viewAvatar(p page, r layout.Rect, player *player.Player) {
	r = r.Fit(1)
	p.Fill(r, r.H/2, theme.Bright[player.Colour()])
	name := []rune(strings.ToUpper(scores.Printable(player.Name())))
	switch {
	case player.Young():
		p.Icon(r.Inset(r.W*0.14, r.W*0.14), icon.Child, theme.OnAccent)
	case len(name) == 0:
		p.Icon(r.Inset(r.W*0.18, r.W*0.18), icon.Player, theme.OnAccent)
	default:
		p.Label(r, string(name[0]), theme.Type{Size: math.Round(r.H * 0.48), Weight: theme.Bold}, theme.OnAccent, widget.Centre)
	}
}

// viewCards shows a scrolling grid of square pictures, about so wide, with room for a caption under each.
func viewCards(p page, r layout.Rect, s *widget.Scroller, count int, width, caption float64, card func(int, layout.Rect)) {
	columns := max(3, int(r.W/width))
	side := (r.W+theme.Gap)/float64(columns) - theme.Gap
	p.List(r, widget.List{ID: "cards", Scroller: s, Count: count, Columns: columns, Height: side + caption, Gap: theme.Gap, Item: card})
}
