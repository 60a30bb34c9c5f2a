// Package app is everything that the window shows and what input does to it,
// with no window of its own: events go in, and pages of marks come out.
package app

import (
	"time"

	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/home"
	"slidepuzzle/ui/screen/send"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// App keeps the stack of screens up to date, and routes events to them.
type App struct {
	*screen.Env
	stack
	// Draft is the gift being made, which outlasts its screen.
	Draft send.Draft
	// Bounds is the window, in points.
	Bounds layout.Rect

	scale      float64
	unfocused  bool
	quit       bool
	hasPressed bool // the player has pressed something since the start
	backdrop   backdrop
	arrivedAt  time.Time // of the screen in front, until it has eased into place

	quitQuestion screen.Screen // kept so that a second close can tell that it is showing

	takenLessons []takenLesson // since the program started

	playerID       string // of the player for whom the last page was made
	grownUpPresent bool   // a grown-up has let a young player's world be left
	missingFont    string // the code of the language that the player has been told has no font
}

// New opens the home screen.
func New(d *disk.Disk, p *player.Profile, host screen.Host) *App {
	a := &App{stack: stack{Page: &widget.Page{}}}
	a.Env = screen.NewEnv(d, p, host, a)
	a.Screens = []screen.Screen{home.New(a.Env)}

	usualSize := layout.Point{X: float64(settings.WindowWidth.Default), Y: float64(settings.WindowHeight.Default)}
	a.Resize(usualSize, 1)
	return a
}

// Resize sets the window's size in points, and its pixels a point.
func (a *App) Resize(size layout.Point, scale float64) {
	a.Bounds = layout.Rect{W: size.X, H: size.Y}
	a.scale = scale
	a.arrivedAt = time.Time{}
	a.Fonts.SetScale(scale)
}

// Update brings the top screen up to date, and returns when it next needs that.
// Called before there is a window, it starts to read that screen's picture.
func (a *App) Update() []time.Time {
	for {
		top := a.Top()
		due := a.updateScreen(top)
		if a.Top() == top { // an update may open another screen
			return due
		}
	}
}

func (a *App) updateScreen(s screen.Screen) (due []time.Time) {
	updater, hasState := s.(screen.Updater)
	if !hasState {
		return nil
	}
	updater.Update(screen.Moment{
		Now:      a.Now(),
		Language: a.Language,
		Away:     a.unfocused || a.Dialog != nil || a.Files.Waiting,
		Focus:    a.Router.KeyboardFocus(),
		WakeAt: func(when time.Time) {
			if !when.IsZero() {
				due = append(due, when)
			}
		},
	})
	return due
}

// NextPage takes in finished work and the passing of time, and returns the page to show.
func (a *App) NextPage() *widget.Page {
	a.followPlayer()
	a.Disk.Loop.Apply()
	a.followPlayer() // another copy of the program may have removed the player
	a.chooseLanguage()
	for _, err := range a.Disk.Troubles() {
		a.Notices.Tell(screen.Explain(err))
	}

	due := a.Update()
	if a.arriving {
		a.arriving = false
		a.arrivedAt = a.Now()
	}
	a.Notices.Update(a.Now(), a.Router.Focused())

	a.Describe()
	refocused := a.focusPrimaryAtStart()
	if a.Router.Adopt(a.Page) || refocused {
		a.Describe() // again, to show where the focus is now
	}
	for _, when := range due {
		a.Page.ChangesAt(when)
	}
	return a.Page
}

// focusPrimaryAtStart moves the focus on to Continue when the saved games have
// been read, which may be after the first page. It reports whether it did.
func (a *App) focusPrimaryAtStart() bool {
	focus := a.Router.Focused()
	if a.hasPressed || a.Front() != a.Screens[0] || focus == "" || focus == a.Page.Primary {
		return false
	}
	a.Router.Blur(a.Page)
	return true
}

// Describe makes a page of the top screen, any dialog and any notice.
func (a *App) Describe() {
	p := screen.Page{Page: a.blankPage(), Language: a.Language, Keys: a.Keys}
	p.Add(paint.Mark{
		Kind:  paint.Backdrop,
		Rect:  a.Bounds,
		Color: theme.White,
		Image: a.backdrop.imageFor(a.backdropPicture(), p.Palette),
	})

	firstInFront := len(p.Marks)
	a.Top().View(p)
	if a.Dialog != nil {
		p.Cover()
		firstInFront = len(p.Marks)
		a.Dialog.View(p)
	}
	p.Arrive(firstInFront, a.arrivedAt)

	a.Notices.View(p)
	p.Tooltip()
	a.Page = p.Page
}

// blankPage reuses the last page's memory.
func (a *App) blankPage() *widget.Page {
	return &widget.Page{
		Canvas:        paint.Canvas{Marks: a.Page.Marks[:0], Clip: a.Bounds},
		Palette:       a.palette(),
		Bounds:        a.Bounds,
		Scale:         a.scale,
		TextSize:      settings.TextSize.In(a.Profile.Settings),
		ReducedMotion: a.Profile.On(settings.ReducedMotion),
		Now:           a.Now(),
		Ruler:         a.Fonts,
		Router:        &a.Router,
		Controls:      a.Page.Controls[:0],
	}
}
