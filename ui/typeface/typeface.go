// Package typeface sets text in Roboto, and borrows a font from the
// system for any letter that it lacks.
package typeface

import (
	"bytes"
	"context"
	"math"
	"slices"
	"strings"
	"unicode"

	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotomedium"
	"eliasnaur.com/font/roboto/robotoregular"
	"github.com/go-text/typesetting/font"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"slidepuzzle/game/work"
	"slidepuzzle/ui/theme"
)

// Fonts is the window's type. Use it from the window's loop.
type Fonts struct {
	loop     *work.Loop
	own      [3]*text.GoTextFaceSource // by weight
	ownCover font.Cmap
	borrowed []borrowedFont
	absent   map[rune]bool // letters that no font on the system has
	seeking  bool

	scale  float64
	faces  map[theme.Type]text.Face
	widths map[styledText]float64
}

type styledText struct {
	text  string
	style theme.Type
}

// New reads Roboto, whose figures are all one width. The system's fonts are
// left alone until one is needed.
func New(loop *work.Loop) (*Fonts, error) {
	f := &Fonts{loop: loop, scale: 1, absent: map[rune]bool{}}
	f.forget()
	for weight, data := range [][]byte{theme.Regular: robotoregular.TTF, theme.Medium: robotomedium.TTF, theme.Bold: robotobold.TTF} {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		f.own[weight] = source
	}
	regular, err := font.ParseTTF(bytes.NewReader(robotoregular.TTF))
	if err != nil {
		return nil, err
	}
	f.ownCover = regular.Cmap
	return f, nil
}

func (f *Fonts) forget() { f.faces, f.widths = map[theme.Type]text.Face{}, map[styledText]float64{} }

// Revision changes when text that is already drawn should be drawn again.
func (f *Fonts) Revision() int { return len(f.borrowed) + len(f.absent) }

// SetScale sets the pixels a point that text is measured and drawn at.
func (f *Fonts) SetScale(scale float64) {
	if scale != f.scale {
		f.scale = scale
		f.forget()
	}
}

// Pixels is the size that a style is drawn at. It is whole, as the shaper
// spaces the letters of any other size too widely.
func (f *Fonts) Pixels(style theme.Type) float64 { return max(1, math.Round(style.Size*f.scale)) }

// Face returns the face of a style.
func (f *Fonts) Face(style theme.Type) text.Face {
	style.Size = f.Pixels(style)
	if f.faces[style] == nil {
		faces := []text.Face{&text.GoTextFace{Source: f.own[style.Weight], Size: style.Size}}
		for _, b := range f.borrowed {
			faces = append(faces, &text.GoTextFace{Source: b.source, Size: style.Size})
		}
		f.faces[style] = faces[0]
		if multi, err := text.NewMultiFace(faces...); err == nil && len(faces) > 1 {
			f.faces[style] = multi
		}
	}
	return f.faces[style]
}

// Width measures a line, and starts to look for any font that it needs.
func (f *Fonts) Width(line string, style theme.Type) float64 {
	const mostRemembered = 4000
	width, known := f.widths[styledText{line, style}]
	if !known {
		if len(f.widths) > mostRemembered {
			f.forget()
		}
		shown := f.Legible(line)
		width = text.AdvanceAt(shown, len(shown), f.Face(style)) / f.scale
		f.widths[styledText{line, style}] = width
	}
	return width
}

// Legible returns a line as it can be drawn now. Rather than an empty box, a
// letter is blank while its font is sought, and a question mark if there is none.
func (f *Fonts) Legible(line string) string {
	if f.Cover(line) == Covered {
		return line
	}
	return strings.Map(func(r rune) rune {
		switch {
		case f.has(r):
			return r
		case f.absent[r]:
			return '?'
		}
		return ' '
	}, line)
}

// Coverage is whether some text can be drawn.
type Coverage int

// The answers.
const (
	Covered Coverage = iota
	Seeking          // ask again when the loop has a result
	NoFont
)

// Cover reports whether every letter of a text has a font, and starts to look
// for one in the background if not.
func (f *Fonts) Cover(line string) Coverage {
	var wanted []rune
	coverage := Covered
	for _, r := range line {
		switch {
		case f.has(r):
		case f.absent[r]:
			coverage = NoFont
		default:
			wanted = append(wanted, r)
		}
	}
	if wanted == nil {
		return coverage
	}
	f.seek(wanted)
	return Seeking
}

func (f *Fonts) has(r rune) bool {
	if r < unicode.MaxASCII || !unicode.IsGraphic(r) {
		return true
	}
	_, own := f.ownCover.Lookup(r)
	return own || slices.ContainsFunc(f.borrowed, func(b borrowedFont) bool { return b.runes.Contains(r) })
}

func (f *Fonts) seek(wanted []rune) {
	if f.seeking {
		return
	}
	f.seeking = true
	f.loop.Go(context.Background(), func() func() {
		found, ok := borrow(wanted)
		return func() {
			f.seeking = false
			if ok {
				f.borrowed = append(f.borrowed, found)
			} else {
				for _, r := range wanted {
					f.absent[r] = true
				}
			}
			f.forget()
		}
	})
}
