// Package filedialog is the system's Open and Save dialogs, in the builds that can have
// them: Windows, macOS with cgo, and Linux with cgo and the gtk tag.
package filedialog

// Pick is what the player is asked to choose.
type Pick int

// The picks. The system's dialog gives only one of Files.
const (
	OneFile Pick = iota
	Files
	WholeFolder
)

// Request describes what is wanted.
type Request struct {
	Pick       Pick
	Title      string
	Folder     string
	Kind       string   // names the files offered, such as "Pictures"
	Extensions []string // in lower case, without the dot
}

// Func shows a dialog and waits for the path, which is empty if the player
// cancels. Call it off the game loop.
type Func func(Request) (string, error)

// SaveRequest describes a file that is to be written.
type SaveRequest struct {
	Title     string
	Folder    string
	Name      string
	Kind      string // names the files shown, such as "Web pages"
	Extension string // without the dot
}

// SaveFunc shows a Save dialog and waits for the path, which is empty if the
// player cancels. The dialog has asked before it gives the path of an existing
// file. Call it off the game loop.
type SaveFunc func(SaveRequest) (string, error)
