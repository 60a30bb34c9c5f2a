// Package ui is the game's window. It turns Ebitengine's input into events for
// the screens, and draws the pages that they return.
package ui

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"slidepuzzle/assets"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/game/work"
	"slidepuzzle/ui/app"
	"slidepuzzle/ui/desktop/clipboard"
	"slidepuzzle/ui/desktop/filedialog"
	desktop "slidepuzzle/ui/desktop/launch"
	"slidepuzzle/ui/desktop/speech"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/render"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/sound"
	"slidepuzzle/ui/typeface"
	"slidepuzzle/ui/widget"
)

const (
	smallestSide = settings.SmallestWindow
	// resizeTime is how long a size must stand before pictures are scaled well for it.
	resizeTime = 150 * time.Millisecond
)

// window is the ebiten.Game.
type window struct {
	ctx      context.Context
	loop     *work.Loop
	profile  *player.Profile
	app      *app.App
	renderer *render.Renderer
	player   *sound.Player
	devices  devices
	pacer    pacer

	page       *widget.Page
	frames     int
	outside    layout.Point // the window's size as the system counts it
	scale      float64      // pixels a point
	resizedAt  time.Time
	resizing   bool
	fullScreen fullScreen
	hand       bool
}

// Run shows the window until the player closes it or ctx ends.
func Run(ctx context.Context, s *datadir.Store, launch app.Launch) (err error) {
	d := disk.New(s)
	p := player.Open(d)
	if launch.Player != "" {
		p.Switch(p.Enrol(launch.Player))
	}
	fonts, err := typeface.New(d.Loop)
	if err != nil {
		return err
	}
	w := &window{ctx: ctx, loop: d.Loop, profile: p, renderer: render.New(fonts)}
	w.devices.exact = exactInput{loop: d.Loop, wake: w.pacer.wake}
	w.player = sound.New(func(e *sound.TrackError) { d.Loop.Post(ctx, func() { w.app.MusicFailed(e) }) })
	defer w.player.Close()
	w.app = app.New(d, p, screen.Host{
		Fonts: fonts, Announce: func(string) {}, Speaker: speech.New(func() {}), Sound: w.player.Play, FileDialog: filedialog.System(), SystemLanguage: words.System(), LightMode: lightMode(d.Loop),
		KeyAt: keyAt, Now: time.Now, SaveDialog: filedialog.SystemSave(), Clipboard: clipboard.System(),
		OpenFile: desktop.Open, ShowInFolder: desktop.ShowInFolder,
	})
	defer func() { err = errors.Join(err, w.app.Close()) }()
	if hasDisplay := ebiten.Monitor() != nil; hasDisplay && launch.Speed != nil {
		w.app.ShowSpeed(*launch.Speed, launch.Request.Seed)
	} else if hasDisplay && launch.Straight {
		w.app.Launch(launch.Request, launch.Picture)
	}
	w.app.Update()

	if err := w.run(); err != nil && w.page == nil {
		return fmt.Errorf("%w: %w", app.ErrNoWindow, err)
	} else if err != nil {
		return err
	}
	return nil
}

func (w *window) run() error {
	monitor := ebiten.Monitor()
	if monitor != nil {
		// A size from a larger monitor must still fit, with its title bar and a task bar.
		const spareWidth, spareHeight = 16, 96
		width, height := monitor.Size()
		ebiten.SetWindowSize(
			max(smallestSide, min(width-spareWidth, settings.WindowWidth.In(w.profile.Settings))),
			max(smallestSide, min(height-spareHeight, settings.WindowHeight.In(w.profile.Settings))),
		)
	}
	ebiten.SetWindowTitle("Slide Puzzle")
	ebiten.SetWindowIcon(assets.Icons())
	ebiten.SetWindowSizeLimits(smallestSide, smallestSide, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	// Asked now, Ebitengine waits for the first frame on macOS, which would otherwise start black.
	w.fullScreen.setting = settings.FullScreen.In(w.profile.Settings)
	ebiten.SetFullscreen(w.fullScreen.setting)
	defer w.pacer.stop()
	return ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{
		X11ClassName: "slidepuzzle", X11InstanceName: "slidepuzzle",
		ColorSpace: ebiten.ColorSpaceSRGB, // macOS would take our colours for Display P3
	})
}

// lightMode asks the system for its theme once, when first wanted, and off the
// loop because that is slow on Linux.
func lightMode(loop *work.Loop) func() bool {
	var light bool
	ask := sync.OnceFunc(func() {
		loop.Go(context.Background(), func() func() {
			mode := ebiten.SystemColorMode()
			return func() { light = mode == ebiten.ColorModeLight }
		})
	})
	return func() bool {
		ask()
		return light
	}
}

// LayoutF makes the screen as many pixels as the window really has.
func (w *window) LayoutF(width, height float64) (screenWidth, screenHeight float64) {
	density, zoom := ebiten.Monitor().DeviceScaleFactor(), layout.Zoom(width, height)
	screenWidth, screenHeight = max(1, math.Round(width*density)), max(1, math.Round(height*density))
	if outside := (layout.Point{X: width, Y: height}); outside != w.outside || zoom*density != w.scale {
		if w.page != nil {
			w.resizedAt, w.resizing = time.Now(), true
		}
		w.outside, w.scale = outside, zoom*density
		w.app.Resize(layout.Point{X: screenWidth, Y: screenHeight}.Mul(1/w.scale), w.scale)
	}
	return screenWidth, screenHeight
}

// Layout is never called, since LayoutF is there.
func (w *window) Layout(width, height int) (screenWidth, screenHeight int) { return width, height }

// Update hands the screens what has happened since the last frame.
func (w *window) Update() error {
	if w.page == nil {
		w.pacer.start(w.ctx, w.loop)
	}
	w.page = w.app.NextPage()
	events := w.devices.poll(w.scale, w.page.Caret)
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
	w.applySettings()
	// A key is quickest to wake a sleeping window, but a moving pointer would wake it without end.
	pointing := slices.ContainsFunc(events, func(e input.Event) bool { return e.Kind == input.PointerMove || e.Kind == input.Wheel })
	w.pacer.plan(pointing || w.resizing, w.devices.keyboard.repeat.before(w.page.Next), w.devices.hasGamepad())
	return nil
}

// Draw draws what has changed, which is most often nothing.
func (w *window) Draw(screen *ebiten.Image) {
	drew := w.renderer.Draw(screen, w.page.Marks, w.scale, w.resizing)
	w.frames++
	if w.frames == 2 {
		w.profile.LoadScores() // not before the first frame, which a long file would hold up
	}
	if w.pacer.wantsRefresh(drew) {
		w.renderer.Touch(screen)
	}
}

func (w *window) rememberSize() {
	if !ebiten.IsFullscreen() && !ebiten.IsWindowMaximized() && min(w.outside.X, w.outside.Y) >= smallestSide {
		w.profile.Set(settings.WindowWidth.To(int(w.outside.X)))
		w.profile.Set(settings.WindowHeight.To(int(w.outside.Y)))
	}
}

func (w *window) applySettings() {
	w.fullScreen.follow(settings.FullScreen.In(w.profile.Settings), ebiten.IsFullscreen(), ebiten.SetFullscreen, func(full bool) {
		w.profile.Set(settings.FullScreen.To(full))
	})
	if w.page.Hand != w.hand {
		w.hand = w.page.Hand
		shape := ebiten.CursorShapeDefault
		if w.hand {
			shape = ebiten.CursorShapePointer
		}
		ebiten.SetCursorShape(shape)
	}
	w.player.Set(w.app.Mix())
}
