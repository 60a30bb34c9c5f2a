package terminal

import "golang.org/x/sys/windows"

// enableEscapes makes a console obey escape sequences, and returns how to undo that.
// A console that refuses is older than any Windows that Go runs on.
func enableEscapes(fd uintptr) (restore func()) {
	var mode uint32
	console := windows.Handle(fd)
	if windows.GetConsoleMode(console, &mode) != nil {
		return func() {}
	}
	_ = windows.SetConsoleMode(console, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	return func() { _ = windows.SetConsoleMode(console, mode) }
}
