// Package filedialog is the system's Open dialog, in the builds that can have
// one: Windows, macOS with cgo, and Linux with cgo and the gtk tag.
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
	Pick          Pick
	Title, Folder string
	Kind          string   // names the files offered, such as "Pictures"
	Extensions    []string // in lower case, without the dot
}

// Func shows a dialog and waits for the path, which is empty if the player
// cancels. Call it off the game loop.
type Func func(Request) (string, error)
