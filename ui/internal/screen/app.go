// Package screen is everything that the window shows and what input does to
// it, with no window of its own: events go in, and pages of marks come out.
package screen

import (
	"slices"
	"time"

	"slidepuzzle/ui/internal/controller"
	"slidepuzzle/ui/internal/filedialog"
	"slidepuzzle/ui/internal/gallery"
	"slidepuzzle/ui/internal/input"
	"slidepuzzle/ui/internal/layout"
	"slidepuzzle/ui/internal/profile"
	"slidepuzzle/ui/internal/settings"
	"slidepuzzle/ui/internal/sound"
	"slidepuzzle/ui/internal/theme"
	"slidepuzzle/ui/internal/typeface"
	"slidepuzzle/ui/internal/widget"
	"slidepuzzle/ui/internal/words"
)

// screen is one screen or dialog. To add one, write these two methods and
// [App.open] it from a button.
type screen interface {
	// view describes the screen, and changes nothing.
	view(p *widget.Page)
	// handle gets keys that the focused control did not use, and the pointer's
	// moves. It reports whether it used the event.
	handle(e input.Event) bool
}

// updater is a screen that changes by itself. It returns when it next will, or the zero time.
type updater interface{ update() time.Time }

// leaver is a screen with work to stop when it closes.
type leaver interface{ leave() }

// Host is what the screens need of the system.
type Host struct {
	Fonts      *typeface.Fonts
	Play       func(sound.Effect)
	FileDialog filedialog.Func // nil to use the game's own browser
	Language   words.Language  // the system's
	LightMode  func() bool     // whether the system's theme is light
}

// App is the stack of screens and what they share.
type App struct {
	words.Language
	profile *profile.Profile
	host    Host
	gallery *gallery.Gallery

	stack  []screen // home is always at the bottom
	dialog screen
	// game is the unfinished game, in play or waiting behind Continue.
	game *controller.Game
	notices
	opening

	bounds    layout.Rect
	scale     float64
	page      *widget.Page
	router    widget.Router
	unfocused bool
	quit      bool
}

// New opens the home screen.
func New(p *profile.Profile, host Host) *App {
	a := &App{Language: words.English(), profile: p, host: host, gallery: gallery.New(p), page: &widget.Page{}}
	a.Resize(layout.Point{X: 1040, Y: 720}, 1)
	a.goHome()
	return a
}

// Preload starts to read the first screen's picture while the window opens.
func (a *App) Preload() {
	if u, ok := a.top().(updater); ok {
		u.update()
	}
}

// Resize sets the window's size in points, and its pixels a point.
func (a *App) Resize(size layout.Point, scale float64) {
	a.bounds, a.scale = layout.Rect{W: size.X, H: size.Y}, scale
	a.host.Fonts.SetScale(scale)
}

// Quit reports whether the player has asked to leave.
func (a *App) Quit() bool { return a.quit }

// Close stops all work and saves what is left to save.
func (a *App) Close() {
	a.cancelImport()
	a.closeDownTo(0)
	if a.game != nil {
		a.game.Shelve()
	}
	a.profile.Close()
}

// Frame takes in finished work and the passing of time, and returns the page to show.
func (a *App) Frame() *widget.Page {
	a.profile.Loop.Apply()
	a.chooseLanguage()
	for _, err := range a.profile.Troubles() {
		a.notify(a.Explain(err))
	}
	var due time.Time
	for updated := screen(nil); updated != a.top(); { // an update may open another screen
		updated = a.top()
		if u, ok := updated.(updater); ok {
			due = u.update()
		}
	}
	a.updateNotices()
	if a.describe(); a.router.Adopt(a.page) {
		a.describe()
	}
	if !due.IsZero() {
		a.page.ChangesAt(due)
	}
	return a.page
}

func (a *App) describe() {
	p := &widget.Page{
		Palette: a.palette(), Bounds: a.bounds, Scale: a.scale, Now: a.now(), Ruler: a.host.Fonts, Router: &a.router,
		Calm: a.on(settings.LessMotion), Controls: a.page.Controls[:0],
	}
	p.Marks, p.Clip = a.page.Marks[:0], a.bounds
	p.Fill(a.bounds, 0, p.Ground)
	a.top().view(p)
	if a.dialog != nil {
		p.Cover()
		a.dialog.view(p)
	}
	a.viewNotice(p)
	a.page = p
}

// Handle acts on an event at once, and returns the page as it is afterwards.
func (a *App) Handle(e input.Event) *widget.Page {
	if a.unfocused && (e.Kind == input.KeyDown || e.Kind == input.PointerDown) {
		a.unfocused = false // some desktops never say that the focus is back
		a.Frame()
	}
	switch e.Kind {
	case input.FocusLost, input.FocusGained:
		a.unfocused = e.Kind == input.FocusLost
	case input.Drop:
		a.OpenPictures(e.Paths...)
	case input.PointerDown, input.PointerUp, input.Wheel:
		a.router.Pointer(a.page, e)
	case input.PointerMove:
		a.router.Pointer(a.page, e)
		a.front().handle(e)
	case input.KeyUp:
		a.top().handle(e)
	case input.Typed, input.Composing:
		a.router.FocusedKey(a.page, e)
	case input.KeyDown:
		_ = a.router.FocusedKey(a.page, e) || a.cancelsImport(e) || a.front().handle(e) ||
			a.handleAnywhere(e) || a.router.Navigate(a.page, e)
	}
	return a.Frame()
}

// handleAnywhere acts on the keys that work on every screen.
func (a *App) handleAnywhere(e input.Event) bool {
	_, inHelp := a.top().(*help)
	switch {
	case e.Repeat:
		return false
	case e.Key == input.Escape:
		a.back()
	case e.Key == input.FullScreen:
		a.flip(settings.FullScreen)
	case (e.Key == input.Help || e.Key == input.Question) && a.dialog == nil && !inHelp:
		a.open(&help{App: a})
	case e.Key == "O" && e.Ctrl && a.dialog == nil:
		a.askForPicture()
	case a.actionOf(e) == settings.ToggleMute:
		a.flip(settings.Mute)
	default:
		return false
	}
	return true
}

// actionOf returns what a key or a gamepad's button is bound to, or "".
func (a *App) actionOf(e input.Event) settings.Action {
	switch {
	case e.Key == "Z" && e.Ctrl:
		return settings.Undo
	case e.Key == "" || e.Ctrl:
		return e.Action
	}
	return a.profile.Settings.ActionOf(e.Key)
}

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
		p.game.SetAway(true)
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
		a.router.Pop(a.page)
		a.dialog = nil
	case len(a.stack) == 1:
		a.quit = true
	case len(a.stack) == 2:
		a.goHome()
	default:
		a.closeDownTo(len(a.stack) - 1)
	}
}

// closeDownTo closes the dialog, and screens until so many are left.
func (a *App) closeDownTo(depth int) {
	if a.dialog != nil {
		a.back()
	}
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
	if len(a.stack) == 0 {
		a.stack = []screen{&home{App: a}}
	}
	if a.game == nil {
		a.game = controller.Unfinished(a.profile)
	}
}

func (a *App) now() time.Time { return a.profile.Now() }

func (a *App) on(s settings.Setting[bool]) bool { return s.In(a.profile.Settings) }

func (a *App) flip(s settings.Setting[bool]) { a.profile.Set(s.To(!a.on(s))) }

func (a *App) palette() theme.Palette {
	if name := settings.Theme.In(a.profile.Settings); name == "light" || name == "system" && a.host.LightMode() {
		return theme.Light
	}
	return theme.Dark
}

// chooseLanguage stays in English if the system has no font for the language wanted.
func (a *App) chooseLanguage() {
	wanted := a.host.Language
	if code := settings.Language.In(a.profile.Settings); code != "system" {
		wanted = words.For(code)
	}
	if a.host.Fonts.Cover(wanted.Say("home.title")) != typeface.NoFont {
		a.Language, a.toldOfFont = wanted, false
		return
	}
	if a.Language = words.English(); !a.toldOfFont {
		a.toldOfFont = true
		a.notify(a.Say("trouble.no_font"))
	}
}
