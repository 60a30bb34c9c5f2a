package screen

import (
	"slices"

	"slidepuzzle/ui/widget"
)

// stack is the open screens, and the page that they last made.
type stack struct {
	screens  []screen // home is always at the bottom
	dialog   screen
	page     *widget.Page
	router   widget.Router
	arriving bool // the screen in front has just changed
	quit     bool
}

func (s *stack) top() screen { return s.screens[len(s.screens)-1] }

// front is the screen or dialog that takes input.
func (s *stack) front() screen {
	if s.dialog != nil {
		return s.dialog
	}
	return s.top()
}

// open shows a screen over the present one.
func (s *stack) open(next screen) {
	s.closeDialog()
	s.router.Push(s.page)
	if c, ok := s.top().(coverer); ok {
		c.cover()
	}
	s.screens, s.arriving = append(s.screens, next), true
}

// replace puts a screen in the place of the top one, and hands it that one's work.
func (s *stack) replace(next screen) {
	s.closeDialog()
	s.router.Forget()
	s.screens[len(s.screens)-1] = next
}

// ask shows a dialog.
func (s *stack) ask(dialog screen) {
	s.closeDialog()
	s.router.Push(s.page)
	s.dialog, s.arriving = dialog, true
}

// back closes whatever is in front. On the home screen, that is the program.
func (s *stack) back() {
	switch {
	case s.dialog != nil:
		s.closeDialog()
	case len(s.screens) == 1:
		s.quit = true
	default:
		s.closeTop()
	}
}

func (s *stack) closeTop() { s.closeDownTo(len(s.screens) - 1) }

func (s *stack) home() { s.closeDownTo(1) }

// startAfresh goes home, with the focus where it is when the program starts.
func (s *stack) startAfresh() {
	s.home()
	s.router.Forget()
}

func (s *stack) closeDialog() {
	if s.dialog != nil {
		s.router.Pop(s.page)
		s.dialog = nil
	}
}

// closeDownTo closes the dialog, and screens until so many are left.
func (s *stack) closeDownTo(depth int) {
	s.closeDialog()
	for len(s.screens) > depth {
		s.router.Pop(s.page)
		if l, ok := s.top().(leaver); ok {
			l.leave()
		}
		s.screens, s.arriving = slices.Delete(s.screens, len(s.screens)-1, len(s.screens)), true
	}
}

// isOpen reports whether the top screen is of a type, so that a key does not open it twice.
func isOpen[S screen](s *stack) bool {
	_, open := s.top().(S)
	return open
}
