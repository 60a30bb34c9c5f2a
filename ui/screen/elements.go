package screen

import (
	"math"
	"slices"
	"strconv"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/player"
	"slidepuzzle/scores"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// BackButton leaves the screen, as Esc does.
func (env *Env) BackButton() *view.Pressable {
	return view.BackButton(env.Language.Say("common.back"), env.Nav.Back)
}

// CancelButton closes a dialog, as Esc does.
func (env *Env) CancelButton() *view.Pressable {
	return view.Button("cancel", env.Language.Say("common.cancel"), env.Nav.Back)
}

// Thumbnail shows a picture of the gallery, cropped to a square.
func (env *Env) Thumbnail(id string) *view.Drawing {
	return view.Canvas(func(p *widget.Page, r layout.Rect) {
		env.DrawThumbnail(p, r, id)
	}).Aspect(1)
}

// DrawThumbnail fills r with a picture of the gallery, or with a blank until that has been read.
func (env *Env) DrawThumbnail(p *widget.Page, r layout.Rect, id string) {
	radius := min(theme.Radius, r.W/6)
	if id == gallery.Numbers {
		p.Fill(r, radius, p.Tray)
		drawNumberTiles(p, r.Fit(1))
		return
	}
	thumbnail := env.Gallery.Thumbnail(id)
	if thumbnail == nil {
		p.Fill(r, radius, p.Raised)
		return
	}
	p.Picture(r, radius, thumbnail)
}

// drawNumberTiles draws a solved 2x2, which stands for the set of plain numbers.
func drawNumberTiles(p *widget.Page, r layout.Rect) {
	const side, tiles = 2, 3
	margin := r.W / 14
	cells := r.Inset(margin, margin).Split(side, side, r.W/24)
	for i, cell := range cells[:tiles] {
		style := theme.Type{Size: math.Floor(cell.H * 0.6), Weight: theme.Bold}
		p.Fill(cell, r.W/12, theme.Bright[i/side])
		p.Write(cell, strconv.Itoa(i+1), style, theme.OnAccent, widget.Centre)
	}
}

// Avatar is a player's initial on their colour, or a face for one who is young or has no name.
func (p Page) Avatar(who *player.Player) view.Element {
	colour := theme.Bright[who.Colour()]
	name := []rune(scores.Printable(who.Name()))
	switch {
	case who.Young():
		return view.IconDisc(icon.Child, colour)
	case len(name) == 0:
		return view.IconDisc(icon.Player, colour)
	default:
		return view.Disc(p.Upper(string(name[0])), colour)
	}
}

// SizeTabs is a tab for each of some sizes of board.
func (p Page) SizeTabs(sizes []game.Size, chosen game.Size, choose func(game.Size)) view.Element {
	var options []view.Option
	for _, size := range sizes {
		options = append(options, view.Option{Label: p.Size(size)})
	}
	return view.Tabs("size", p.Say("shared.size"), options, slices.Index(sizes, chosen), func(index int) {
		choose(sizes[index])
	})
}

// Stars is three stars, of which some are earned.
func (p Page) Stars(earned int, style theme.Type) view.Element {
	return view.Stars(p.Count("stars_of_three", earned), earned, style)
}
