package terminal

import (
	"unicode"

	"github.com/gdamore/tcell/v2"

	"slidepuzzle/game"
)

// letterOfKey gives the letter that does the same as each special key.
var letterOfKey = map[tcell.Key]rune{
	tcell.KeyUp:     'w',
	tcell.KeyLeft:   'a',
	tcell.KeyDown:   's',
	tcell.KeyRight:  'd',
	tcell.KeyCtrlZ:  'z',
	tcell.KeyF2:     'n',
	tcell.KeyF5:     'r',
	tcell.KeyEscape: 'q',
	tcell.KeyCtrlC:  'q',
}

// latinOfCyrillic gives the Latin letter that shares a key with each Russian or
// Ukrainian one, so that the game works without a change of layout.
var latinOfCyrillic = map[rune]rune{
	'ц': 'w', 'ф': 'a', 'ы': 's', 'і': 's', 'в': 'd',
	'я': 'z', 'г': 'u', 'р': 'h', 'л': 'k', 'з': 'p',
	'с': 'c', 'к': 'r', 'т': 'n', 'й': 'q',
}

var moveOfLetter = map[rune]game.Move{
	'w': game.Up,
	'a': game.Left,
	's': game.Down,
	'd': game.Right,
}

func (f *fullScreen) pressKey(event *tcell.EventKey) {
	if event.Modifiers()&tcell.ModAlt != 0 {
		return
	}

	switch event.Key() {
	case tcell.KeyRune:
		f.pressLetter(latinLetter(event.Rune()))
	case tcell.KeyEnter:
		f.pressEnter()
	case tcell.KeyCtrlL:
		f.screen.Sync()
	default:
		f.pressLetter(letterOfKey[event.Key()])
	}
}

func latinLetter(typed rune) rune {
	letter := unicode.ToLower(typed)
	if latin, ok := latinOfCyrillic[letter]; ok {
		return latin
	}
	return letter
}

func (f *fullScreen) pressLetter(letter rune) {
	switch letter {
	case 'w', 'a', 's', 'd':
		f.game.Slide(moveOfLetter[letter])
	case '2', '3', '4', '5', '6', '7', '8', '9':
		f.startSize(game.Square(int(letter - '0')))
	case '0':
		f.startSize(game.Square(game.MaxSide))
	case 'z', 'u':
		f.game.Undo()
	case 'h':
		f.showHint()
	case 'k':
		f.game.KeepHintsOn(!f.game.HintsStayOn())
	case 'p':
		f.game.SetPaused(!f.game.Paused())
	case 'c':
		f.continueShelved()
	case 'r':
		f.restart()
	case 'n':
		f.startNext()
	case 'q':
		f.quit = true
	}
}

func (f *fullScreen) pressEnter() {
	switch {
	case f.game.Won():
		f.startNext()
	case f.game.Moves() == 0:
		f.continueShelved()
	}
}

func (f *fullScreen) showHint() {
	given := f.askForHint()
	if !given {
		f.note = f.revealSolution()
	}
}
