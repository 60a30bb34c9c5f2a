// Package app is everything that the window shows and what input does to it,
// with no window of its own: events go in, and pages of marks come out.
package app

import (
	"cmp"
	"image"
	"slices"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/home"
	"slidepuzzle/ui/screen/send"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/typeface"
	"slidepuzzle/ui/widget"
)

// App keeps the stack of screens up to date, and routes events to them.
type App struct {
	*screen.Env
	stack
	Draft      send.Draft
	toldOfFont bool

	Bounds    layout.Rect
	scale     float64
	unfocused bool
	light     roomLight
	arrivedAt time.Time // of the screen in front, until it has eased into place
}

// New opens the home screen.
func New(d *disk.Disk, p *player.Profile, host screen.Host) *App {
	a := &App{stack: stack{Page: &widget.Page{}}}
	a.Env = screen.NewEnv(d, p, host, a)
	a.Screens = []screen.Screen{home.New(a.Env)}
	a.Resize(layout.Point{X: 1040, Y: 720}, 1)
	return a
}

// Resize sets the window's size in points, and its pixels a point.
func (a *App) Resize(size layout.Point, scale float64) {
	a.Bounds, a.scale = layout.Rect{W: size.X, H: size.Y}, scale
	a.arrivedAt = time.Time{}
	a.Fonts.SetScale(scale)
}

// Quit reports whether the player has asked to leave.
func (a *App) Quit() bool { return a.quit }

// Close stops all work and saves what is left to save.
func (a *App) Close() error {
	a.Importer.Close()
	a.closeDownTo(1)
	return a.Games.Close()
}

// Update brings the top screen up to date, and returns when it next needs that.
// Called before there is a window, it starts to read that screen's picture.
func (a *App) Update() (due []time.Time) {
	wakeAt := func(when time.Time) {
		if !when.IsZero() {
			due = append(due, when)
		}
	}
	for updated := screen.Screen(nil); updated != a.Top(); { // an update may open another screen
		updated, due = a.Top(), nil
		if u, ok := updated.(screen.Updater); ok {
			u.Update(screen.Moment{
				Now:      a.Now(),
				Language: a.Language,
				Away:     a.unfocused || a.Dialog != nil || a.Files.Waiting,
				WakeAt:   wakeAt,
			})
		}
	}
	return due
}

// NextPage takes in finished work and the passing of time, and returns the page to show.
func (a *App) NextPage() *widget.Page {
	a.Disk.Loop.Apply()
	a.chooseLanguage()
	for _, err := range a.Disk.Troubles() {
		a.Notices.Tell(screen.Explain(err))
	}
	due := a.Update()
	if a.arriving {
		a.arriving, a.arrivedAt = false, a.Now()
	}
	a.Notices.Update(a.Now())
	a.Describe()
	if a.Router.Adopt(a.Page) {
		a.Describe()
	}
	for _, when := range due {
		a.Page.ChangesAt(when)
	}
	return a.Page
}

func (a *App) Describe() {
	p := screen.Page{Language: a.Language, Keys: a.Keys, Page: &widget.Page{
		Palette: a.palette(), Bounds: a.Bounds, Scale: a.scale, Now: a.Now(), Ruler: a.Fonts, Router: &a.Router,
		ReducedMotion: a.Profile.On(settings.ReducedMotion), TextSize: settings.TextSize.In(a.Profile.Settings),
		Controls: a.Page.Controls[:0],
	}}
	p.Marks, p.Clip = a.Page.Marks[:0], a.Bounds
	p.Add(paint.Mark{Kind: paint.Backdrop, Rect: a.Bounds, Color: theme.White, Image: a.backdrop(p.Palette)})
	first := len(p.Marks)
	a.Top().View(p)
	if a.Dialog != nil {
		p.Cover()
		first = len(p.Marks)
		a.Dialog.View(p)
	}
	p.Arrive(first, a.arrivedAt)
	a.Notices.View(p)
	p.Tooltip()
	a.Page = p.Page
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
	for _, s := range slices.Backward(a.Screens) {
		if l, ok := s.(screen.Pictured); ok && l.Picture() == gallery.Numbers {
			thumbnail = nil
			break
		} else if ok {
			thumbnail = cmp.Or(a.Gallery.Thumbnail(l.Picture()), thumbnail)
			break
		}
	}
	if thumbnail != a.light.thumbnail || palette != a.light.palette {
		a.light = roomLight{thumbnail, palette.Backdrop(thumbnail), palette}
	}
	return a.light.backdrop
}

func (a *App) palette() theme.Palette {
	if name := settings.Theme.In(a.Profile.Settings); name == "light" || name == "system" && a.LightMode() {
		return theme.Light
	}
	return theme.Dark
}

// chooseLanguage stays in English if the system has no font for the language wanted.
func (a *App) chooseLanguage() {
	wanted := a.SystemLanguage
	if code := settings.Language.In(a.Profile.Settings); code != "system" {
		wanted = words.For(code)
	}
	if a.Fonts.Cover(wanted.Say("home.title")) != typeface.NoFont {
		a.Language, a.toldOfFont = wanted, false
		return
	}
	a.Language = words.English()
	if !a.toldOfFont {
		a.toldOfFont = true
		a.Notices.Tell(screen.Line("trouble.no_font"))
	}
}
