// Package screen is everything that the window shows and what input does to
// it, with no window of its own: events go in, and pages of marks come out.
package screen

import (
	"cmp"
	"image"
	"slices"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/player"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/desktop/clipboard"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/sound"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/typeface"
	"slidepuzzle/ui/widget"
)

// Host is what the screens need of the system.
type Host struct {
	Now        func() time.Time // monotonic, and safe on any goroutine
	Fonts      *typeface.Fonts
	Play       func(sound.Effect)
	FileDialog filedialog.Func     // nil to use the game's own browser
	SaveDialog filedialog.SaveFunc // nil to use the game's own form
	Clipboard  clipboard.Clipboard
	Language   words.Language            // the system's
	LightMode  func() bool               // whether the system's theme is light
	KeyAt      func(place string) string // see input.Event.Place
}

// App keeps the stack of screens up to date, and routes events to them.
type App struct {
	*navigator
	language   words.Language
	toldOfFont bool

	bounds    layout.Rect
	scale     float64
	unfocused bool
	light     roomLight
	arrivedAt time.Time // of the screen in front, until it has eased into place
}

// New opens the home screen.
func New(d *disk.Disk, p *player.Profile, host Host) *App {
	n := &navigator{
		stack: stack{page: &widget.Page{}}, host: host, disk: d, profile: p, gallery: gallery.New(d),
		games: session.New(d, p, host.Now), notices: &notices{}, keys: keymap{p, host.KeyAt},
	}
	n.files = &filePicker{nav: n, loop: d.Loop, notices: n.notices, system: host.FileDialog}
	n.importer = &importer{nav: n, disk: d, profile: p, gallery: n.gallery, files: n.files, notices: n.notices}
	n.start()
	a := &App{navigator: n, language: words.English()}
	a.Resize(layout.Point{X: 1040, Y: 720}, 1)
	return a
}

// Resize sets the window's size in points, and its pixels a point.
func (a *App) Resize(size layout.Point, scale float64) {
	a.bounds, a.scale = layout.Rect{W: size.X, H: size.Y}, scale
	a.arrivedAt = time.Time{}
	a.host.Fonts.SetScale(scale)
}

// Quit reports whether the player has asked to leave.
func (a *App) Quit() bool { return a.quit }

// Close stops all work and saves what is left to save.
func (a *App) Close() error {
	a.importer.close()
	a.closeDownTo(1)
	return a.games.Close()
}

// Update brings the top screen up to date, and returns when it next needs that.
// Called before there is a window, it starts to read that screen's picture.
func (a *App) Update() (due []time.Time) {
	wakeAt := func(when time.Time) {
		if !when.IsZero() {
			due = append(due, when)
		}
	}
	for updated := screen(nil); updated != a.top(); { // an update may open another screen
		updated, due = a.top(), nil
		if u, ok := updated.(updater); ok {
			u.update(moment{a.host.Now(), a.language, a.unfocused || a.dialog != nil || a.files.waiting, wakeAt})
		}
	}
	return due
}

// NextPage takes in finished work and the passing of time, and returns the page to show.
func (a *App) NextPage() *widget.Page {
	a.disk.Loop.Apply()
	a.chooseLanguage()
	for _, err := range a.disk.Troubles() {
		a.notices.tell(explain(err))
	}
	due := a.Update()
	if a.arriving {
		a.arriving, a.arrivedAt = false, a.host.Now()
	}
	a.notices.update(a.host.Now())
	a.describe()
	if a.router.Adopt(a.page) {
		a.describe()
	}
	for _, when := range due {
		a.page.ChangesAt(when)
	}
	return a.page
}

func (a *App) describe() {
	p := page{Language: a.language, keys: a.keys, Page: &widget.Page{
		Palette: a.palette(), Bounds: a.bounds, Scale: a.scale, Now: a.host.Now(), Ruler: a.host.Fonts, Router: &a.router,
		ReducedMotion: a.profile.On(settings.ReducedMotion), Controls: a.page.Controls[:0],
	}}
	p.Marks, p.Clip = a.page.Marks[:0], a.bounds
	p.Add(paint.Mark{Kind: paint.Backdrop, Rect: a.bounds, Color: theme.White, Image: a.backdrop(p.Palette)})
	first := len(p.Marks)
	a.top().view(p)
	if a.dialog != nil {
		p.Cover()
		first = len(p.Marks)
		a.dialog.view(p)
	}
	p.Arrive(first, a.arrivedAt)
	a.notices.view(p)
	p.Tooltip()
	a.page = p.Page
}

// roomLight is a backdrop, and what it was made from.
type roomLight struct {
	thumbnail, backdrop *image.RGBA
	palette             theme.Palette
}

// backdrop is lit by the picture of the topmost screen that has one. The last
// light stays until that picture has been read.
func (a *App) backdrop(palette theme.Palette) *image.RGBA {
	thumbnail := a.light.thumbnail
	for _, s := range slices.Backward(a.screens) {
		if l, ok := s.(lamp); ok && l.picture() == gallery.Numbers {
			thumbnail = nil
			break
		} else if ok {
			thumbnail = cmp.Or(a.gallery.Thumbnail(l.picture()), thumbnail)
			break
		}
	}
	if thumbnail != a.light.thumbnail || palette != a.light.palette {
		a.light = roomLight{thumbnail, palette.Backdrop(thumbnail), palette}
	}
	return a.light.backdrop
}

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
		a.language, a.toldOfFont = wanted, false
		return
	}
	a.language = words.English()
	if !a.toldOfFont {
		a.toldOfFont = true
		a.notices.tell(line("trouble.no_font"))
	}
}
