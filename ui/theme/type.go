package theme

import "math"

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

// The type styles, at a text size of 100%.
var (
	Clock   = Type{Size: 56, Weight: Bold}
	Display = Type{Size: 42, Weight: Bold}
	Figure  = Type{Size: 32, Weight: Bold}
	Header  = Type{Size: 30, Weight: Bold} // a screen's title
	Title   = Type{Size: 25, Weight: Bold}
	Heading = Type{Size: 20, Weight: Bold}
	Label   = Type{Size: 18, Weight: Medium} // a setting's name
	Lead    = Type{Size: 18, Weight: Regular}
	Strong  = Type{Size: 16, Weight: Medium}
	Body    = Type{Size: 16, Weight: Regular}
	Caption = Type{Size: 14, Weight: Medium}
	Small   = Type{Size: 14, Weight: Regular}
)

// Line is the height of one line.
func (t Type) Line() float64 {
	const lineSpacing = 1.4
	return t.Size * lineSpacing
}

// Scaled returns the style at a text size, where 2 is 200%. A style larger
// than Title gains only as many points as Title does: it is easy to read
// already, and would leave a small window no room for anything else.
func (t Type) Scaled(scale float64) Type {
	gain := min(t.Size, Title.Size) * (scale - 1)
	t.Size = math.Round(t.Size + gain)
	return t
}
