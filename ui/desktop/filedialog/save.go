package filedialog

// SaveRequest describes a file that is to be written.
type SaveRequest struct {
	Title, Folder, Name string
	Kind                string // names the files shown, such as "Web pages"
	Extension           string // without the dot
}

// SaveFunc shows a Save dialog and waits for the path, which is empty if the
// player cancels. The dialog has asked before it gives the path of an existing
// file. Call it off the game loop.
type SaveFunc func(SaveRequest) (string, error)
