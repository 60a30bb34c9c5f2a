//go:build linux && cgo && gtk

package filedialog

// #cgo pkg-config: gdk-3.0
// #include <gdk/gdk.h>
import "C"

// prepareThread is needed only on Windows.
func prepareThread() {}

// finishClosing sends the display what GTK has left in its buffer. The library stops
// GTK's loop without that, which can leave a dead dialog in front of the game.
func finishClosing() {
	C.gdk_display_sync(C.gdk_display_get_default())
}
