//go:build cgo

package filedialog

// prepareThread is needed only on Windows.
func prepareThread() {}

// finishClosing is needed only with GTK.
func finishClosing() {}
