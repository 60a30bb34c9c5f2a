package ui

// fullScreen keeps the setting and the window in step, whichever changes. The
// system can change the window by itself: on macOS, the green button and the
// Ctrl+Cmd+F of Ebitengine's own Window menu do.
//
// A window takes some frames to obey, so only a change counts, not a difference.
type fullScreen struct {
	setting bool
	window  bool
}

// follow takes both as they are now, and passes a change in one on to the other.
func (f *fullScreen) follow(setting, window bool, setWindow, setSetting func(bool)) {
	switch {
	case setting != f.setting:
		setWindow(setting)
	case window != f.window && window != setting:
		setting = window
		setSetting(setting)
	}
	f.setting = setting
	f.window = window
}
