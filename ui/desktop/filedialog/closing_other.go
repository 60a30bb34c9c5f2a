//go:build windows || (darwin && cgo)

package filedialog

// finishClosing is needed only with GTK.
func finishClosing() {}
