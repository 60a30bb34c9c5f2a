package filedialog

import "golang.org/x/sys/windows"

// prepareThread starts OLE, and with it COM, on the dialogs' thread. The folder
// dialog does not open without COM, and takes no dropped folder without OLE.
func prepareThread() {
	initialise := windows.NewLazySystemDLL("ole32.dll").NewProc("OleInitialize")
	_, _, _ = initialise.Call(0) // if it fails, so does the dialog that needs it
}

// finishClosing is needed only with GTK.
func finishClosing() {}
