// Package theme holds the window's colours, type styles and spacings.
package theme

import "image/color"

// Palette is a set of colours. Any of its text colours can be read on any of
// its surfaces, over any [Palette.Backdrop], with a contrast of at least 4.5:1.
type Palette struct {
	// Opaque surfaces.
	Ground color.NRGBA // of a field, and under the backdrop
	Sheet  color.NRGBA // of a dialog
	Tray   color.NRGBA // what the tiles lie in

	// Surfaces that may let the backdrop through.
	Panel   color.NRGBA
	Well    color.NRGBA // sunk into a panel, behind a row of choices
	Raised  color.NRGBA // a button
	Hovered color.NRGBA // a button under the pointer
	Badge   color.NRGBA // on a picture, behind White or AccentLit
	Edge    color.NRGBA // the line round a surface

	Text    color.NRGBA
	Muted   color.NRGBA
	Link    color.NRGBA
	Warning color.NRGBA
	Star    color.NRGBA // also a bar, and the ring round what is chosen

	// The brightest button shades from AccentLit down to Accent, and stands on AccentLip.
	Accent    color.NRGBA
	AccentLit color.NRGBA
	AccentLip color.NRGBA

	// Outlined is true if surfaces are told apart by a solid line, and not by their shade.
	Outlined bool

	// The limits of a backdrop's luminance.
	darkest   float64
	brightest float64
}

// Dark is the default theme.
var Dark = Palette{
	Ground:    rgb(0x12121C),
	Sheet:     rgb(0x23232F),
	Tray:      rgb(0x17161D),
	Panel:     rgba(0x10101A, 0x9C),
	Well:      rgba(0x000000, 0x50),
	Raised:    rgba(0xFFFFFF, 0x1C),
	Hovered:   rgba(0xFFFFFF, 0x2A),
	Badge:     Badge,
	Edge:      rgba(0xFFFFFF, 0x2C),
	Text:      White,
	Muted:     rgb(0xD6D4DE),
	Link:      rgb(0xFFC861),
	Warning:   rgb(0xFFC4BE),
	Star:      rgb(0xFFC24D),
	Accent:    Accent,
	AccentLit: AccentLit,
	AccentLip: AccentLip,
	brightest: 0.036,
}

// Light is the theme for a bright room.
var Light = Palette{
	Ground:    rgb(0xFFFDF9),
	Sheet:     rgb(0xF8F4EE),
	Tray:      rgb(0x26222E),
	Panel:     rgba(0xFFFFFF, 0xA8),
	Well:      rgba(0x2A2040, 0x16),
	Raised:    rgba(0x2A2040, 0x16),
	Hovered:   rgba(0x2A2040, 0x26),
	Badge:     Badge,
	Edge:      rgba(0xFFFFFF, 0xE0),
	Text:      rgb(0x1C1B28),
	Muted:     rgb(0x454558),
	Link:      rgb(0x7A3600),
	Warning:   rgb(0x8C1420),
	Star:      rgb(0xE08600),
	Accent:    Accent,
	AccentLit: AccentLit,
	AccentLip: AccentLip,
	darkest:   0.7,
	brightest: 1,
}

// Contrast is the theme for poor sight. Its text and lines have a contrast of at least 7:1.
var Contrast = Palette{
	Ground:    black,
	Sheet:     black,
	Tray:      black,
	Panel:     black,
	Well:      black,
	Raised:    black,
	Hovered:   rgb(0x383838),
	Badge:     black,
	Edge:      White,
	Text:      White,
	Muted:     White,
	Link:      yellow,
	Warning:   rgb(0xFFD0CC),
	Star:      yellow,
	Accent:    yellow,
	AccentLit: yellow,
	AccentLip: yellow,
	Outlined:  true,
}

// OnPaper is the palette of whatever is written on [Paper], with a contrast of at least 7:1.
func (p Palette) OnPaper() Palette {
	paper := Light
	paper.Muted = rgb(0x3A3A4A)
	paper.Link = rgb(0x5E2A00)
	paper.Warning = rgb(0x74101A)
	if p.Outlined {
		paper.Outlined = true
		paper.Badge = p.Badge
		paper.Edge = paper.Text
		paper.Star = paper.Link
	}
	return paper
}

// WithInk is the palette of a surface that only one colour can be read on.
func (p Palette) WithInk(ink color.NRGBA) Palette {
	p.Text = ink
	p.Muted = ink
	p.Link = ink
	p.Warning = ink
	p.Star = ink
	return p
}
