package ui

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"slidepuzzle/game/settings"
	"slidepuzzle/game/work"
	"slidepuzzle/ui/app"
	"slidepuzzle/ui/desktop/atspi"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/render"
	"slidepuzzle/ui/sound"
	"slidepuzzle/ui/widget"
)

const (
	smallestSide = settings.SmallestWindow
	// resizeTime is how long a size must stand before pictures are scaled well for it.
	resizeTime = 150 * time.Millisecond
)

// window is the ebiten.Game.
type window struct {
	ctx        context.Context
	loop       *work.Loop
	app        *app.App
	renderer   *render.Renderer
	sound      *sound.Player
	devices    devices
	keyNames   keyNames
	pacer      pacer
	assistance assistance

	preparing sync.WaitGroup // the first frame, which has the renderer and the fonts meanwhile

	page       *widget.Page
	frames     int
	systemSize layout.Point // as the system counts it
	pixelSize  image.Point
	density    float64 // pixels for each of the system's units
	scale      float64 // pixels a point
	resizedAt  time.Time
	resizing   bool
	fullScreen fullScreen
	showsHand  bool
}

// LayoutF makes the screen as many pixels as the window really has.
func (w *window) LayoutF(width, height float64) (screenWidth, screenHeight float64) {
	w.preparing.Wait() // Ebitengine calls this before all else
	w.density = densityOf(ebiten.Monitor(), w.density)
	screenWidth = max(1, math.Round(width*w.density))
	screenHeight = max(1, math.Round(height*w.density))

	systemSize := layout.Point{X: width, Y: height}
	scale := layout.Zoom(width, height) * w.density
	if systemSize != w.systemSize || scale != w.scale {
		w.systemSize = systemSize
		w.pixelSize = image.Pt(int(screenWidth), int(screenHeight))
		w.scale = scale
		w.resizing = w.page != nil
		w.resizedAt = time.Now()
		w.app.Resize(layout.Point{X: screenWidth, Y: screenHeight}.Mul(1/scale), scale)
	}
	return screenWidth, screenHeight
}

// densityOf keeps to the last density while there is no monitor, as when the only one is unplugged.
func densityOf(monitor *ebiten.MonitorType, last float64) float64 {
	if monitor == nil {
		return cmp.Or(last, 1)
	}
	return monitor.DeviceScaleFactor()
}

// Layout is never called, since LayoutF is there.
func (w *window) Layout(width, height int) (screenWidth, screenHeight int) {
	return width, height
}

// Update hands the screens what has happened since the last frame.
func (w *window) Update() error {
	if w.page == nil {
		w.pacer.start(w.ctx, w.loop)
	}
	if ebiten.IsWindowBeingClosed() {
		w.app.CloseRequested()
	}
	w.page = w.app.NextPage()
	events := w.devices.poll(w.scale, w.page.Caret)
	events = w.assistance.intercept(w.ctx, events)
	for _, e := range w.app.Untie(events) {
		w.page = w.app.Handle(e)
	}
	if w.app.Quit() || w.ctx.Err() != nil {
		return ebiten.Termination
	}

	if w.resizing && time.Since(w.resizedAt) > resizeTime {
		w.resizing = false
		w.rememberSize()
	}
	w.followFullScreen()
	w.shapePointer()
	w.sound.Set(w.app.Mix())
	w.assistance.present(w.page, w.describe())

	// A sleeping window answers a key soonest. For a moving pointer it stays awake,
	// or it would draw a frame for each of the mouse's reports.
	busy := w.resizing || slices.ContainsFunc(events, isPointing)
	nextChange := w.devices.keyboard.repeater.soonerOf(w.page.Next)
	w.pacer.plan(busy, nextChange, w.devices.gamepads.pluggedIn)
	return nil
}

func isPointing(e input.Event) bool {
	return e.Kind == input.PointerMove || e.Kind == input.Wheel
}

// Draw draws what has changed, which is most often nothing.
func (w *window) Draw(screen *ebiten.Image) {
	drew := w.renderer.Draw(screen, w.page.Marks, w.scale, w.resizing)
	if w.pacer.wantsRefresh(drew) {
		w.renderer.Touch(screen)
	}
	w.frames++
	if w.frames == 2 { // the first has been shown, and nothing here can hold it up
		w.app.Profile.LoadScores()
		w.assistance.start(w.ctx, w.pacer.wake)
	}
}

// DrawFinalScreen puts the drawn screen in the window.
func (w *window) DrawFinalScreen(final ebiten.FinalScreen, screen *ebiten.Image, placement ebiten.GeoM) {
	render.Present(final, screen, placement)
}

// describe tells a screen reader all about the window but its page.
func (w *window) describe() atspi.Window {
	described := atspi.Window{
		Name:     title,
		Language: w.app.Language.Code(),
		Active:   w.devices.focused,
		Size:     w.pixelSize,
		Scale:    w.scale,
	}
	if tap := w.devices.exact.tap; tap != nil {
		described.Origin = tap.Origin
	}
	return described
}

func (w *window) rememberSize() {
	isTooSmall := min(w.systemSize.X, w.systemSize.Y) < smallestSide
	if ebiten.IsFullscreen() || ebiten.IsWindowMaximized() || isTooSmall {
		return
	}
	w.app.Profile.Set(settings.WindowWidth.To(int(w.systemSize.X)))
	w.app.Profile.Set(settings.WindowHeight.To(int(w.systemSize.Y)))
}

func (w *window) followFullScreen() {
	profile := w.app.Profile
	setSetting := func(full bool) { profile.Set(settings.FullScreen.To(full)) }
	w.fullScreen.follow(profile.On(settings.FullScreen), ebiten.IsFullscreen(), ebiten.SetFullscreen, setSetting)
}

func (w *window) shapePointer() {
	if w.page.Hand == w.showsHand {
		return
	}
	w.showsHand = w.page.Hand
	if w.showsHand {
		ebiten.SetCursorShape(ebiten.CursorShapePointer)
	} else {
		ebiten.SetCursorShape(ebiten.CursorShapeDefault)
	}
}
