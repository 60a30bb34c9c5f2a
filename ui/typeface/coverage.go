package typeface

import (
	"context"
	"strings"
	"unicode"
)

// Coverage is whether some text can be drawn.
type Coverage int

// The answers.
const (
	Covered Coverage = iota
	Seeking          // ask again when the loop has a result
	NoFont
)

// SetLanguage gives text the letter shapes of a language, and reports whether the
// system has a font for that language. It is cheap enough to call for every frame.
func (f *Fonts) SetLanguage(code string) Coverage {
	wanted := scripts[code]
	if wanted == nil {
		return Covered
	}
	if wanted != f.script {
		f.script = wanted
		f.borrowed = nil
		f.fontsChanged()
	}
	return f.Cover(wanted.sample)
}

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

// narrowSpace parts thousands in French, among others. Roboto has only the wide one.
const narrowSpace = '\u202F'

// Legible returns a line as it can be drawn now. Rather than an empty box, a
// letter is blank while its font is sought, and a question mark if there is none.
func (f *Fonts) Legible(line string) string {
	line = strings.ReplaceAll(line, string(narrowSpace), " ")
	if f.Cover(line) == Covered {
		return line
	}
	return strings.Map(func(r rune) rune {
		switch {
		case f.has(r):
			return r
		case f.absent[r]:
			return '?'
		default:
			return ' '
		}
	}, line)
}

func (f *Fonts) has(r rune) bool {
	if r < unicode.MaxASCII || r == narrowSpace || !unicode.IsGraphic(r) {
		return true
	}
	if _, inRoboto := f.robotoLetters.Lookup(r); inRoboto {
		return true
	}
	for _, b := range f.borrowed {
		if b.runes.Contains(r) {
			return true
		}
	}
	return false
}

func (f *Fonts) seek(wanted []rune) {
	if f.seeking {
		return
	}
	f.seeking = true
	preferred := f.script
	f.loop.Go(context.Background(), func() func() {
		font, found := borrow(wanted, preferred)
		return func() {
			f.seeking = false
			switch {
			case preferred != f.script: // the language has changed meanwhile, and will ask again
			case found:
				f.borrowed = append(f.borrowed, font)
			default:
				for _, r := range wanted {
					f.absent[r] = true
				}
			}
			f.fontsChanged()
		}
	})
}

func (f *Fonts) fontsChanged() {
	f.revision++
	f.clearCaches()
}
