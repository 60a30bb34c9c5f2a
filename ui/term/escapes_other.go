//go:build !windows

package term

// enableEscapes has nothing to do outside Windows.
func enableEscapes(uintptr) (restore func()) { return func() {} }
