// Package typeface sets text in Roboto, and borrows a font from the
// system for any letter that it lacks.
package typeface

import (
	"bytes"
	"math"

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
	loop          *work.Loop
	roboto        map[theme.Weight]*text.GoTextFaceSource
	robotoLetters font.Cmap

	script   *script
	borrowed []borrowedFont
	absent   map[rune]bool // letters that no font on the system has
	seeking  bool
	revision int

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
	f := &Fonts{
		loop:   loop,
		roboto: map[theme.Weight]*text.GoTextFaceSource{},
		script: defaultScript,
		absent: map[rune]bool{},
		scale:  1,
	}
	f.clearCaches()
	files := map[theme.Weight][]byte{
		theme.Regular: robotoregular.TTF,
		theme.Medium:  robotomedium.TTF,
		theme.Bold:    robotobold.TTF,
	}
	for weight, file := range files {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(file))
		if err != nil {
			return nil, err
		}
		f.roboto[weight] = source
	}
	regular, err := font.ParseTTF(bytes.NewReader(robotoregular.TTF))
	if err != nil {
		return nil, err
	}
	f.robotoLetters = regular.Cmap
	return f, nil
}

func (f *Fonts) clearCaches() {
	f.faces = map[theme.Type]text.Face{}
	f.widths = map[styledText]float64{}
}

// Revision changes when text that is already drawn should be drawn again.
func (f *Fonts) Revision() int {
	return f.revision
}

// SetScale sets the pixels a point that text is measured and drawn at.
func (f *Fonts) SetScale(scale float64) {
	if scale != f.scale {
		f.scale = scale
		f.clearCaches()
	}
}

// Pixels is the size that a style is drawn at. It is whole, as the shaper
// spaces the letters of any other size too widely.
func (f *Fonts) Pixels(style theme.Type) float64 {
	return max(1, math.Round(style.Size*f.scale))
}

// Face returns the face of a style.
func (f *Fonts) Face(style theme.Type) text.Face {
	style.Size = f.Pixels(style)
	if f.faces[style] == nil {
		f.faces[style] = f.newFace(style.Weight, style.Size)
	}
	return f.faces[style]
}

func (f *Fonts) newFace(weight theme.Weight, pixels float64) text.Face {
	roboto := &text.GoTextFace{Source: f.roboto[weight], Size: pixels}
	if len(f.borrowed) == 0 {
		return roboto
	}
	faces := []text.Face{roboto}
	for _, b := range f.borrowed {
		// A font that serves several languages picks its letter shapes by this one.
		faces = append(faces, &text.GoTextFace{Source: b.source, Size: pixels, Language: f.script.language})
	}
	combined, err := text.NewMultiFace(faces...)
	if err != nil {
		return roboto
	}
	return combined
}

// Width measures a line, and starts to look for any font that it needs.
func (f *Fonts) Width(line string, style theme.Type) float64 {
	const mostRemembered = 4000
	key := styledText{text: line, style: style}
	if width, known := f.widths[key]; known {
		return width
	}
	if len(f.widths) > mostRemembered {
		f.clearCaches()
	}
	shown := f.Legible(line)
	f.widths[key] = text.AdvanceAt(shown, len(shown), f.Face(style)) / f.scale
	return f.widths[key]
}
