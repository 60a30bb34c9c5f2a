package app

import (
	"slices"

	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/widget"
)

// stack is the open screens, and the page that they last made.
type stack struct {
	Screens  []screen.Screen // home is always at the bottom
	Dialog   screen.Screen
	Page     *widget.Page
	Router   widget.Router
	arriving bool // the screen in front has just changed
}

// Top is the screen that shows, under any dialog.
func (s *stack) Top() screen.Screen { return s.Screens[len(s.Screens)-1] }

// Front is the screen or dialog that takes input.
func (s *stack) Front() screen.Screen {
	if s.Dialog != nil {
		return s.Dialog
	}
	return s.Top()
}

// Open shows a screen over the present one.
func (s *stack) Open(next screen.Screen) {
	s.closeDialog()
	s.Router.Push(s.Page)
	if c, ok := s.Top().(screen.Coverable); ok {
		c.Cover()
	}
	s.Screens = append(s.Screens, next)
	s.arriving = true
}

// Replace puts a screen in the place of the top one. That one is not told to leave, so its work goes on.
func (s *stack) Replace(next screen.Screen) {
	s.closeDialog()
	s.Router.Forget()
	s.Screens[len(s.Screens)-1] = next
}

// Ask shows a dialog.
func (s *stack) Ask(dialog screen.Screen) {
	s.closeDialog()
	s.Router.Push(s.Page)
	s.Dialog = dialog
	s.arriving = true
}

// CloseTop closes the top screen, with its dialog. Home stays open.
func (s *stack) CloseTop() { s.closeDownTo(max(1, len(s.Screens)-1)) }

// GoHome closes everything but the home screen.
func (s *stack) GoHome() { s.closeDownTo(1) }

// StartAfresh goes home, with the focus where it is when the program starts.
func (s *stack) StartAfresh() {
	s.GoHome()
	s.Router.Forget()
}

func (s *stack) closeDialog() {
	if s.Dialog != nil {
		s.Router.Pop(s.Page)
		s.Dialog = nil
	}
}

// closeDownTo closes the dialog, and screens until only depth of them are left.
func (s *stack) closeDownTo(depth int) {
	s.closeDialog()
	for len(s.Screens) > depth {
		s.Router.Pop(s.Page)
		if l, ok := s.Top().(screen.Leaver); ok {
			l.Leave()
		}
		s.Screens = slices.Delete(s.Screens, len(s.Screens)-1, len(s.Screens))
		s.arriving = true
	}
}

// IsOpen reports whether the top screen is of a type, so that a key does not open it twice.
func IsOpen[S screen.Screen](a *App) bool {
	_, open := a.Top().(S)
	return open
}
