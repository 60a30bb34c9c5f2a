// Package theme holds every colour, type size and spacing of the window.
package theme

import "image/color"

// Palette is a set of colours. Any of its text colours can be read on any of
// its surfaces, with a contrast of at least 4.5:1.
type Palette struct {
	Ground, Panel, Raised, Hovered color.NRGBA // surfaces, from the back
	Text, Muted, Link, Warning     color.NRGBA
	Accent, AccentHovered          color.NRGBA // surfaces for OnAccent
	Tray                           color.NRGBA
}

// The two themes.
var (
	Dark = Palette{
		Ground: rgb(0x14141B), Panel: rgb(0x1F202A), Raised: rgb(0x2B2D3C), Hovered: rgb(0x383B4E),
		Text: rgb(0xF4F2EE), Muted: rgb(0xADAFC0), Link: rgb(0xFFB347), Warning: rgb(0xFF9A9A),
		Accent: rgb(0xFFB347), AccentHovered: rgb(0xFFC46E), Tray: rgb(0x22232E),
	}
	Light = Palette{
		Ground: rgb(0xF5F1E9), Panel: rgb(0xFFFFFF), Raised: rgb(0xE7E0D2), Hovered: rgb(0xDCD3C1),
		Text: rgb(0x1E1F2A), Muted: rgb(0x545668), Link: rgb(0x854600), Warning: rgb(0xA31F2B),
		Accent: rgb(0xFFB347), AccentHovered: rgb(0xFFA626), Tray: rgb(0xDCD3C1),
	}
)

// Colours that lie on pictures or on the accent, and so are the same in both themes.
var (
	OnAccent = rgb(0x1A1408)
	White    = rgb(0xFFFFFF)
	Badge    = color.NRGBA{0x10, 0x10, 0x16, 0xC8} // behind White
	Shade    = color.NRGBA{0x08, 0x08, 0x0C, 0xB0}

	// Bright colours the rows of the Numbers set, behind OnAccent, and the confetti.
	Bright = []color.NRGBA{
		rgb(0xFFB347), rgb(0x6FD3C5), rgb(0xFF8E96), rgb(0x8FB8FF), rgb(0xB9DB6E),
		rgb(0xCDA6FF), rgb(0xFFD970), rgb(0x7CD1F2), rgb(0xFFA878), rgb(0x94DDA5),
	}
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xFF}
}

// Fade returns c at a share of its opacity.
func Fade(c color.NRGBA, share float64) color.NRGBA {
	c.A = uint8(float64(c.A) * min(1, max(0, share)))
	return c
}

// Weight is the boldness of type.
type Weight int

// The weights.
const (
	Regular Weight = iota
	Medium
	Bold
)

// Type is a size, in points, and a weight.
type Type struct {
	Size   float64
	Weight Weight
}

// Line is the height of one line.
func (t Type) Line() float64 { return t.Size * 1.4 }

// The type styles.
var (
	Display = Type{42, Bold}
	Figure  = Type{34, Bold}
	Title   = Type{24, Bold}
	Heading = Type{19, Bold}
	Strong  = Type{16, Medium}
	Body    = Type{16, Regular}
	Caption = Type{14, Medium}
	Small   = Type{14, Regular}
)

// Spacing and shapes, in points.
const (
	Margin       = 24.0
	Gap          = 10.0
	Pad          = 14.0
	Radius       = 11.0
	ButtonHeight = 44.0
	PanelWidth   = 300.0
)
