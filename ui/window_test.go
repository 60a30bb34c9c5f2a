package ui

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestVsyncIsNeverSwitchedOnAMac(t *testing.T) {
	for system, wantVsync := range map[string]bool{"darwin": true, "linux": false, "windows": false} {
		setSleeping(false)
		p := pacer{sleepless: !canSleep(system), alarm: time.NewTimer(time.Hour)}
		p.plan(false, time.Time{}, false)
		if ebiten.IsVsyncEnabled() != wantVsync {
			t.Errorf("on %s, a still screen has vsync %v", system, !wantVsync)
		}
	}
}

func TestFullScreenSettingAndWindowFollowEachOther(t *testing.T) {
	state := fullScreen{setting: true}
	for _, frame := range []struct {
		what            string
		setting, window bool
		want            string
	}{
		{"the window has yet to start in full screen", true, false, ""},
		{"it has", true, true, ""},
		{"the green button", true, false, "setting off"},
		{"the next frame", false, false, ""},
		{"F11", true, false, "window on"},
		{"the window is on its way", true, false, ""},
		{"it has arrived", true, true, ""},
		{"F11 again", false, true, "window off"},
		{"the window is back", false, false, ""},
		{"Ctrl+Cmd+F", false, true, "setting on"},
	} {
		got := ""
		note := func(what string) func(bool) {
			return func(on bool) { got += what + map[bool]string{true: " on", false: " off"}[on] }
		}
		if state.follow(frame.setting, frame.window, note("window"), note("setting")); got != frame.want {
			t.Errorf("%s: %q, want %q", frame.what, got, frame.want)
		}
	}
}
