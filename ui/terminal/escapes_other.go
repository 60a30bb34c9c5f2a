//go:build !windows

package terminal

// enableEscapes has nothing to do outside Windows.
func enableEscapes(uintptr) (restore func()) { return func() {} }
