package app

import (
	"net/url"
	"path/filepath"
	"strings"

	"slidepuzzle/game/record"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/desktop/clipboard"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/widget"
)

// pastedTitleLayout is the layout of the time that names a pasted picture.
const pastedTitleLayout = "2006-01-02 15:04"

// handleClipboard acts on Ctrl+C, X and V.
func (a *App) handleClipboard(e input.Event) bool {
	if !e.Ctrl || e.Repeat || a.inYoungWorld() {
		return false
	}
	field := a.focusedEditor()
	source, copies := a.Front().(screen.Copier)
	switch {
	case e.Key == "V":
		a.paste(field)
	case (e.Key == "C" || e.Key == "X") && field != nil:
		a.CopySelection(field, e.Key == "X")
	case e.Key == "C" && copies:
		source.CopyToClipboard()
	default:
		return false
	}
	return true
}

// focusedEditor is the editor of the text field that has the focus, or nil.
func (a *App) focusedEditor() *widget.Editor {
	focused := a.Page.Find(a.Router.Focused())
	if focused == nil {
		return nil
	}
	return focused.Editor
}

// paste reads the clipboard into a field, or, if that is nil, opens what it holds.
func (a *App) paste(field *widget.Editor) {
	asker := a.Front()
	a.Disk.Loop.QueueOn(screen.ClipboardQueue, func() func() {
		contents, err := a.Clipboard.Read()
		return func() {
			switch {
			case asker != a.Front() || a.inYoungWorld(): // the player has moved on
			case err != nil:
				a.Notices.Answer(screen.Failure("paste.failed", err))
			default:
				a.takePasted(contents, field)
			}
		}
	})
}

func (a *App) takePasted(contents clipboard.Contents, field *widget.Editor) {
	taker, takesText := a.Front().(screen.TextTaker)
	switch {
	case takesText && contents.Text != "":
		taker.TakeText(contents.Text)
	case field != nil:
		a.PasteInto(field, contents.Text)
	case a.Dialog == nil:
		a.openPasted(contents)
	}
}

func (a *App) openPasted(contents clipboard.Contents) {
	paths := pastedPaths(contents.Text)
	if paths != nil {
		a.Importer.OpenPasted(paths)
		return
	}
	snippet, err := record.Parse(contents.Text)
	switch {
	case err == nil: // first, as a spreadsheet copies its cells as a picture too
		a.OpenSnippet(snippet)
	case contents.Picture != nil:
		a.Importer.OpenData(a.Now().Format(pastedTitleLayout), contents.Picture)
	default:
		a.Notices.Answer(func(l words.Language) string { return l.ExplainPaste(err) })
	}
}

// pastedPaths returns the files that a text names, one a line, or nil if it is anything else.
func pastedPaths(text string) []string {
	var paths []string
	for line := range strings.Lines(text) {
		line = strings.Trim(line, "\"' \t\r\n") // as Explorer and shells quote a path
		if line == "" {
			continue
		}
		path := pathOf(line)
		if !filepath.IsAbs(path) {
			return nil
		}
		paths = append(paths, path)
	}
	return paths
}

// pathOf turns the URI of a local file into its path, and leaves any other text as it is.
func pathOf(text string) string {
	uri, err := url.Parse(text)
	if err != nil || uri.Scheme != "file" || (uri.Host != "" && uri.Host != "localhost") {
		return text
	}
	withDrive := filepath.FromSlash(strings.TrimPrefix(uri.Path, "/")) // as in file:///C:/a.png
	if filepath.VolumeName(withDrive) != "" {
		return withDrive
	}
	return filepath.FromSlash(uri.Path)
}
