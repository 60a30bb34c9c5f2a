// Package theme holds every colour, type size and spacing of the window.
package theme

import "image/color"

// Palette is a set of colours. Any of its text colours can be read on any of
// its surfaces, over any [Palette.Backdrop], with a contrast of at least 4.5:1.
type Palette struct {
	Ground, Sheet, Tray        color.NRGBA // opaque: a field, a dialog, and what the tiles lie in
	Panel, Raised, Hovered     color.NRGBA // translucent surfaces, from the back
	Edge                       color.NRGBA // the light on a surface's top edge
	Text, Muted, Link, Warning color.NRGBA
	Star                       color.NRGBA

	darkest, brightest float64 // the limits of a backdrop's luminance
}

// The two themes.
var (
	Dark = Palette{
		Ground: rgb(0x12121C), Sheet: rgb(0x23232F), Tray: rgb(0x17161D),
		Panel: rgba(0x10101A, 0x9C), Raised: rgba(0xFFFFFF, 0x1C), Hovered: rgba(0xFFFFFF, 0x2A), Edge: rgba(0xFFFFFF, 0x2C),
		Text: rgb(0xFFFFFF), Muted: rgb(0xD6D4DE), Link: rgb(0xFFC861), Warning: rgb(0xFFC4BE), Star: rgb(0xFFC24D),
		brightest: 0.036,
	}
	Light = Palette{
		Ground: rgb(0xFFFDF9), Sheet: rgb(0xF8F4EE), Tray: rgb(0x26222E),
		Panel: rgba(0xFFFFFF, 0xA8), Raised: rgba(0x2A2040, 0x16), Hovered: rgba(0x2A2040, 0x26), Edge: rgba(0xFFFFFF, 0xE0),
		Text: rgb(0x1C1B28), Muted: rgb(0x454558), Link: rgb(0x7A3600), Warning: rgb(0x8C1420), Star: rgb(0xE08600),
		darkest: 0.7, brightest: 1,
	}
)

// Colours that lie on pictures or on the accent, and so are the same in both themes.
var (
	Accent    = rgb(0xFFB53D)
	AccentLit = rgb(0xFFCB6B)
	AccentLip = rgb(0xB8720C)
	OnAccent  = rgb(0x1F1504)

	White = rgb(0xFFFFFF)
	Paper = rgb(0xFBF6EC)
	Badge = rgba(0x101016, 0xC8) // behind White
	Shade = rgba(0x08080C, 0xB0)

	// Bright colours the Numbers set and the players, behind OnAccent, and the confetti.
	Bright = []color.NRGBA{
		rgb(0xFFB347), rgb(0x6FD3C5), rgb(0xFF8E96), rgb(0x8FB8FF), rgb(0xB9DB6E),
		rgb(0xCDA6FF), rgb(0xFFD970), rgb(0x7CD1F2), rgb(0xFFA878), rgb(0x94DDA5),
	}
)

func rgb(hex uint32) color.NRGBA { return rgba(hex, 0xFF) }

func rgba(hex uint32, alpha uint8) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), alpha}
}

// Fade returns c at a share of its opacity.
func Fade(c color.NRGBA, share float64) color.NRGBA {
	c.A = uint8(float64(c.A) * min(1, max(0, share)))
	return c
}

// Mix returns the colour that lies a share of the way from one to another.
func Mix(from, to color.NRGBA, share float64) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*min(1, max(0, share)) + 0.5) }
	return color.NRGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), mix(from.A, to.A)}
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
	Figure  = Type{32, Bold}
	Title   = Type{25, Bold}
	Heading = Type{20, Bold}
	Strong  = Type{16, Medium}
	Body    = Type{16, Regular}
	Caption = Type{14, Medium}
	Small   = Type{14, Regular}
)

// Spacing and shapes, in points.
const (
	Margin       = 24.0
	Gap          = 10.0
	Pad          = 16.0
	Radius       = 13.0
	PanelRadius  = 20.0
	ButtonHeight = 44.0
	PanelWidth   = 296.0
)
