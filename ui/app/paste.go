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

// paste reads the clipboard into a field, or, if that is nil, opens what it holds.
func (a *App) paste(field *widget.Editor) {
	asker := a.Front()
	a.Disk.Loop.QueueOn(screen.ClipboardQueue, func() func() {
		contents, err := a.Clipboard.Read()
		return func() {
			taker, takes := asker.(screen.TextTaker)
			switch {
			case asker != a.Front(): // the player has moved on
			case err != nil:
				a.Notices.Answer(screen.Failure("paste.failed", err))
			case takes && contents.Text != "":
				taker.TakeText(contents.Text)
			case field != nil:
				a.PasteInto(field, contents.Text)
			case a.Dialog == nil:
				a.openPasted(contents)
			}
		}
	})
}

func (a *App) openPasted(contents clipboard.Contents) {
	if paths := pastedPaths(contents.Text); paths != nil {
		a.Importer.Open(paths...)
		return
	}
	switch pasted, err := record.Parse(contents.Text); {
	case err == nil: // first, as a spreadsheet copies its cells as a picture too
		a.OpenSnippet(pasted)
	case contents.Picture != nil:
		a.Importer.OpenData(a.Now().Format("2006-01-02 15:04"), contents.Picture)
	default:
		a.Notices.Answer(func(l words.Language) string { return l.ExplainPaste(err) })
	}
}

// pastedPaths returns the files that a text names, one a line, or nil if it is anything else.
func pastedPaths(text string) (paths []string) {
	for name := range strings.Lines(text) {
		name = strings.Trim(name, "\"' \t\r\n") // as Explorer and shells quote a path
		if uri, err := url.Parse(name); err == nil && uri.Scheme == "file" && (uri.Host == "" || uri.Host == "localhost") {
			name = filepath.FromSlash(uri.Path)
			if len(name) > 1 && filepath.VolumeName(name[1:]) != "" { // file:///C:/a.png
				name = name[1:]
			}
		}
		if filepath.IsAbs(name) {
			paths = append(paths, name)
		} else if name != "" {
			return nil
		}
	}
	return paths
}

// handleClipboard acts on Ctrl+C, X and V.
func (a *App) handleClipboard(e input.Event) bool {
	if !e.Ctrl || e.Repeat || !a.HasClipboard() {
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
