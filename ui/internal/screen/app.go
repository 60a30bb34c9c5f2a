// Package screen is everything that the window shows and what input does to
// it, with no window of its own: events go in, and pages of marks come out.
package screen

import (
	"time"

	"slidepuzzle/ui/internal/core/controller"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/core/words"
	"slidepuzzle/ui/internal/host/filedialog"
	"slidepuzzle/ui/internal/host/sound"
	"slidepuzzle/ui/internal/host/typeface"
	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

// screen is one screen or dialog. To add one, write these two methods and
// [App.open] it from a button.
type screen interface {
	// view describes the screen. It may ask for thumbnails, but changes nothing else.
	view(p *widget.Page)
	// handle gets keys that the focused control did not use, and the pointer's
	// moves. It reports whether it used the event.
	handle(e input.Event) bool
}

// updater is a screen with state to bring up to date before each view. One
// that will change by itself sets App.due.
type updater interface{ update() }

// leaver is a screen with work to stop when it closes.
type leaver interface{ leave() }

// Host is what the screens need of the system.
type Host struct {
	Fonts      *typeface.Fonts
	Play       func(sound.Effect)
	FileDialog filedialog.Func           // nil to use the game's own browser
	Language   words.Language            // the system's
	LightMode  func() bool               // whether the system's theme is light
	KeyAt      func(place string) string // see input.Event.Place
}

// App is the stack of screens and what they share.
type App struct {
	words.Language
	profile *profile.Profile
	host    Host
	gallery *gallery.Gallery

	stack  []screen // home is always at the bottom
	dialog screen
	// unfinished is the game in play, or waiting behind Continue.
	unfinished *controller.Game
	notices
	opening

	bounds    layout.Rect
	scale     float64
	page      *widget.Page
	router    widget.Router
	due       time.Time // when the screen in front next needs an update
	unfocused bool
	quit      bool
}

// New opens the home screen.
func New(p *profile.Profile, host Host) *App {
	a := &App{Language: words.English(), profile: p, host: host, gallery: gallery.New(p), page: &widget.Page{}}
	a.Resize(layout.Point{X: 1040, Y: 720}, 1)
	a.stack = []screen{&home{App: a}}
	a.goHome()
	return a
}

// Update updates the screen in front. Called before there is a window, it
// starts to read that screen's picture.
func (a *App) Update() {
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
func (a *App) Close() error {
	a.cancelImport()
	a.closeDownTo(1)
	if a.unfinished != nil {
		a.unfinished.Shelve()
	}
	return a.profile.Close()
}

// Frame takes in finished work and the passing of time, and returns the page to show.
func (a *App) Frame() *widget.Page {
	a.profile.Loop.Apply()
	a.chooseLanguage()
	for _, err := range a.profile.Troubles() {
		a.notify(a.Explain(err))
	}
	for updated := screen(nil); updated != a.top(); { // an update may open another screen
		updated, a.due = a.top(), time.Time{}
		a.Update()
	}
	a.updateNotices()
	a.describe()
	if a.router.Adopt(a.page) {
		a.describe()
	}
	if !a.due.IsZero() {
		a.page.ChangesAt(a.due)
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
	a.Language = words.English()
	if !a.toldOfFont {
		a.toldOfFont = true
		a.notify(a.Say("trouble.no_font"))
	}
}
