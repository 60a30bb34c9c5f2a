package screen

import (
	"slices"

	"slidepuzzle/ui/internal/core/controller"
)

func (a *App) top() screen { return a.stack[len(a.stack)-1] }

// front is the screen or dialog that takes input.
func (a *App) front() screen {
	if a.dialog != nil {
		return a.dialog
	}
	return a.top()
}

// open shows a screen over the present one.
func (a *App) open(s screen) {
	a.router.Push(a.page)
	if p, playing := a.top().(*play); playing {
		p.cover()
	}
	a.stack = append(a.stack, s)
}

// ask shows a dialog.
func (a *App) ask(dialog screen) {
	a.router.Push(a.page)
	a.dialog = dialog
}

// back closes whatever is in front. On the home screen, that is the program.
func (a *App) back() {
	switch {
	case a.dialog != nil:
		a.closeDialog()
	case len(a.stack) == 1:
		a.quit = true
	case len(a.stack) == 2:
		a.goHome()
	default:
		a.closeDownTo(len(a.stack) - 1)
	}
}

func (a *App) closeDialog() {
	if a.dialog != nil {
		a.router.Pop(a.page)
		a.dialog = nil
	}
}

// closeDownTo closes the dialog, and screens until so many are left.
func (a *App) closeDownTo(depth int) {
	a.closeDialog()
	for len(a.stack) > depth {
		a.router.Pop(a.page)
		if l, ok := a.top().(leaver); ok {
			l.leave()
		}
		a.stack = slices.Delete(a.stack, len(a.stack)-1, len(a.stack))
	}
}

func (a *App) goHome() {
	a.closeDownTo(1)
	if a.unfinished == nil {
		a.unfinished = controller.Unfinished(a.profile)
	}
}
