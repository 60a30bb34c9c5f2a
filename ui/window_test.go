package ui

import (
	"fmt"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestVsyncIsNeverSwitchedOnAMac(t *testing.T) {
	for system, wantVsync := range map[string]bool{"darwin": true, "linux": false, "windows": false} {
		setSleeping(false)
		p := pacer{maySleep: canSleep(system), alarm: time.NewTimer(time.Hour)}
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
		{what: "the window has yet to start in full screen", setting: true},
		{what: "it has", setting: true, window: true},
		{what: "the green button", setting: true, want: "setting false"},
		{what: "the next frame"},
		{what: "F11", setting: true, want: "window true"},
		{what: "the window is on its way", setting: true},
		{what: "it has arrived", setting: true, window: true},
		{what: "F11 again", window: true, want: "window false"},
		{what: "the window is back"},
		{what: "Ctrl+Cmd+F", window: true, want: "setting true"},
	} {
		got := ""
		setWindow := func(full bool) { got += fmt.Sprint("window ", full) }
		setSetting := func(full bool) { got += fmt.Sprint("setting ", full) }
		state.follow(frame.setting, frame.window, setWindow, setSetting)
		if got != frame.want {
			t.Errorf("%s: %q, want %q", frame.what, got, frame.want)
		}
	}
}

func TestWithNoMonitorTheWindowKeepsItsDensity(t *testing.T) {
	if density := densityOf(nil, 2); density != 2 {
		t.Errorf("a density of 2 became %v", density)
	}
	if density := densityOf(nil, 0); density != 1 {
		t.Errorf("the first density is %v, want 1", density)
	}
}
