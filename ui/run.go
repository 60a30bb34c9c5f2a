// Package ui is the game's window. It turns Ebitengine's input into events for
// the screens, and draws the pages that they return.
package ui

import (
	"context"
	"errors"
	"fmt"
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
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/render"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/sound"
	"slidepuzzle/ui/typeface"
)

// title is the same in every language, so that people and scripts can find the window.
const title = "Slide Puzzle"

// Run shows the window until the player closes it or ctx ends.
func Run(ctx context.Context, store *datadir.Store, launch app.Launch) (err error) {
	data := disk.New(store)
	profile := player.Open(data)
	if launch.Player != "" {
		profile.Switch(profile.Enrol(launch.Player))
	}
	loop := data.Loop
	fonts, err := typeface.New(loop)
	if err != nil {
		return err
	}
	renderer, err := render.New(fonts)
	if err != nil {
		return err
	}

	w := &window{ctx: ctx, loop: loop, renderer: renderer}
	w.sound = sound.New(func(e *sound.TrackError) {
		loop.Post(ctx, func() { w.app.MusicFailed(e) })
	})
	defer w.sound.Close()
	speaker := speech.New(func() { loop.Post(ctx, w.assistance.explainSilence) })
	defer speaker.Close()

	w.app = app.New(data, profile, screen.Host{
		Now:            time.Now,
		Fonts:          fonts,
		Announce:       w.assistance.reporter.Announce,
		Speaker:        speaker,
		Sound:          w.sound.Play,
		FileDialog:     filedialog.System(),
		SaveDialog:     filedialog.SystemSave(),
		OpenFile:       desktop.Open,
		ShowInFolder:   desktop.ShowInFolder,
		Clipboard:      clipboard.System(),
		SystemLanguage: words.System(),
		LightMode:      lightMode(loop),
		KeyAt:          w.keyNames.at,
	})
	defer func() { err = errors.Join(err, w.app.Close()) }()
	w.assistance.env = w.app.Env
	w.assistance.loop = loop
	w.devices.exact = exactInput{
		loop:     loop,
		wake:     w.pacer.wake,
		offerKey: w.assistance.bridge.OfferKey,
		keyAt:    w.keyNames.at,
	}

	// With no display, no game is begun that could never be played.
	if monitor := ebiten.Monitor(); monitor != nil {
		fitWindow(monitor, profile.Settings)
		w.openFirstScreen(launch)
		w.prepareFirstFrame(monitor)
	}
	err = w.run()
	w.preparing.Wait()
	if err != nil && w.page == nil {
		return fmt.Errorf("%w: %w", app.ErrNoWindow, err)
	}
	return err
}

func (w *window) openFirstScreen(launch app.Launch) {
	switch {
	case launch.Speed != nil:
		w.app.ShowSpeed(*launch.Speed, launch.Request.Seed)
	case launch.Straight:
		w.app.Launch(launch.Request, launch.Picture)
	}
	w.app.Update() // the picture is read while the window opens
}

// prepareFirstFrame makes the first page's letters and icons on another core, while the window opens.
func (w *window) prepareFirstFrame(monitor *ebiten.MonitorType) {
	width, height := ebiten.WindowSize()
	zoom := layout.Zoom(float64(width), float64(height))
	scale := zoom * monitor.DeviceScaleFactor()
	w.app.Resize(layout.Point{X: float64(width), Y: float64(height)}.Mul(1/zoom), scale)
	marks := w.app.NextPage().Marks
	w.keyNames = keyNames{} // keys have no names until there is a window
	w.preparing.Go(func() { w.renderer.Prepare(marks, scale) })
}

// fitWindow gives the window its remembered size, which may come from a larger monitor.
func fitWindow(monitor *ebiten.MonitorType, values settings.Values) {
	const spareWidth, spareHeight = 16, 96 // for a title bar and a task bar
	monitorWidth, monitorHeight := monitor.Size()
	width := min(monitorWidth-spareWidth, settings.WindowWidth.In(values))
	height := min(monitorHeight-spareHeight, settings.WindowHeight.In(values))
	ebiten.SetWindowSize(max(smallestSide, width), max(smallestSide, height))
}

func (w *window) run() error {
	const noLimit = -1
	ebiten.SetWindowTitle(title)
	ebiten.SetWindowIcon(assets.Icons())
	ebiten.SetWindowSizeLimits(smallestSide, smallestSide, noLimit, noLimit)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	// Asked now, Ebitengine waits for the first frame on macOS, which would otherwise start black.
	w.fullScreen.setting = w.app.Profile.On(settings.FullScreen)
	ebiten.SetFullscreen(w.fullScreen.setting)

	defer w.pacer.stop()
	return ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{
		X11ClassName:    "slidepuzzle",
		X11InstanceName: "slidepuzzle",
		ColorSpace:      ebiten.ColorSpaceSRGB, // macOS would take our colours for Display P3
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
