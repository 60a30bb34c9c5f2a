package screen

import (
	"net/url"
	"path/filepath"
	"strings"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/record"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/desktop/clipboard"
	"slidepuzzle/ui/widget"
)

// textTaker has its own use for pasted text, ahead of any field.
type textTaker interface{ takeText(text string) }

// paste reads the clipboard into a field, or, if that is nil, opens what it holds.
func (n *navigator) paste(field *widget.Editor) {
	asker := n.front()
	n.disk.Loop.QueueOn(clipboardQueue, func() func() {
		contents, err := n.host.Clipboard.Read()
		return func() {
			taker, takes := asker.(textTaker)
			switch {
			case asker != n.front(): // the player has moved on
			case err != nil:
				n.notices.answer(failure("paste.failed", err))
			case takes && contents.Text != "":
				taker.takeText(contents.Text)
			case field != nil:
				n.pasteInto(field, contents.Text)
			case n.dialog == nil:
				n.openPasted(contents)
			}
		}
	})
}

func (n *navigator) pasteInto(field *widget.Editor, text string) {
	if text == "" {
		n.notices.answer(line("paste.no_text"))
	} else if !field.Insert(strings.TrimRight(text, "\r\n")) {
		n.notices.answer(line("paste.shortened"))
	}
}

func (n *navigator) openPasted(contents clipboard.Contents) {
	if paths := pastedPaths(contents.Text); paths != nil {
		n.importer.open(paths...)
		return
	}
	switch pasted, err := record.Parse(contents.Text); {
	case err == nil: // first, as a spreadsheet copies its cells as a picture too
		n.openSnippet(pasted)
	case contents.Picture != nil:
		n.importer.openData(n.host.Now().Format("2006-01-02 15:04"), contents.Picture)
	default:
		n.notices.answer(func(l words.Language) string { return record.Explain(l, err) })
	}
}

// openSnippet starts a deal, or plays its moves if it has any.
func (n *navigator) openSnippet(s record.Snippet) {
	picture := settings.Picture.In(n.profile.Settings)
	if s.Moves == nil {
		n.play(mode.Given(n.profile, mode.Setup{Board: s.Board, Given: true, Picture: picture}))
		return
	}
	if isOpen[*replay](&n.stack) {
		n.closeDownTo(len(n.screens) - 1)
	}
	// A record with no player at all would pass for the first player's own, from version 1.0.
	n.showReplay(datadir.Record{
		ID: "pasted", Player: datadir.Everyone, Start: s.Board, Steps: s.Steps(), Elapsed: s.Elapsed, Picture: picture, Given: true,
	}, true)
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
