package mode

import (
	"slidepuzzle/game"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/core/words"
)

// lesson is a guided 3x3, which is neither saved nor recorded.
type lesson struct{ Free }

// Lesson has a short deal that needs the method for the last two tiles of a
// line twice: in a row, then in a column.
func Lesson() Mode {
	board, _ := game.ParseBoard("2 4 7/1 0 8/5 6 3")
	return lesson{Given(Setup{Board: board, Picture: settings.Picture.Default})}
}

func (lesson) Rules() Rules { return Rules{Guided: true, Numbers: true, Unsaved: true} }

func (m lesson) Describe(l words.Language) Description {
	return Description{Kind: m.Free.Describe(l).Kind, Task: l.Say("lesson.start")}
}

func (lesson) Record(_ *profile.Profile, _ Result, kept func()) { kept() }

func (lesson) Summarise(l words.Language, _ *profile.Profile, _ Result) Summary {
	return Summary{Verdict: l.Say("lesson.done"), Next: l.Say("lesson.play"), Heading: l.Say("lesson.method"), Text: l.Say("lesson.summary")}
}
