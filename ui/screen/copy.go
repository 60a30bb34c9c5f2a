package screen

import (
	"strings"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/record"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/widget"
)

// ClipboardQueue keeps copies and pastes in order, and apart from the disk's writes.
const ClipboardQueue = "clipboard"

// HasClipboard is false for a young player, who could only lose a game by it.
func (env *Env) HasClipboard() bool { return !env.Profile.Player().Young() }

// CopySelection cuts a text out only once the clipboard has it.
func (env *Env) CopySelection(field *widget.Editor, cut bool) {
	if text := field.Selected(); text != "" {
		env.writeClipboard(text, func() {
			if cut && field.Selected() == text {
				field.Insert("")
			}
		})
	}
}

// CopyText puts a text on the clipboard, and tells the player so.
func (env *Env) CopyText(text string, done Message) {
	env.writeClipboard(text, func() { env.Notices.Confirm(done) })
}

func (env *Env) writeClipboard(text string, written func()) {
	env.Disk.Loop.QueueOn(ClipboardQueue, func() func() {
		err := env.Clipboard.Write(text)
		return func() {
			if err != nil {
				env.Notices.Answer(Failure("copy.failed", err))
			} else {
				written()
			}
		}
	})
}

func (env *Env) CopyDeal(deal game.Board) { env.CopyText(deal.String(), Line("copy.deal_done")) }

func (env *Env) CopySolution(deal game.Board, steps []game.Step) {
	solution := record.Snippet{Board: deal, Moves: game.MovesOf(steps)}
	env.CopyText(solution.String(), Line("copy.solution_done"))
}

// CopyButton does what Ctrl+C does.
func (env *Env) CopyButton(label string, source Copier) widget.Button {
	b := widget.Button{ID: "copy", Label: label, Icon: icon.Copy, Key: Shortcut("C")}
	if env.HasClipboard() {
		b.Press = source.CopyToClipboard
	}
	return b
}

// Failure is a line that ends with the cause of an error.
func Failure(key string, err error) Message {
	return func(l words.Language) string { return l.Say(key, l.Explain(err)) }
}

func (env *Env) PasteInto(field *widget.Editor, text string) {
	if text == "" {
		env.Notices.Answer(Line("paste.no_text"))
	} else if !field.Insert(strings.TrimRight(text, "\r\n")) {
		env.Notices.Answer(Line("paste.shortened"))
	}
}

// OpenSnippet starts a deal, or plays its moves if it has any.
func (env *Env) OpenSnippet(s record.Snippet) {
	// A gift's reply names its picture. Plain numbers stand in for one that is not in the gallery.
	picture := settings.Picture.In(env.Profile.Settings)
	if s.Picture != "" {
		picture = s.Picture
		_, isOwn := env.Gallery.Find(picture)
		if !isOwn && !gallery.IsBuiltIn(picture) {
			picture = gallery.Numbers
		}
	}

	if s.Moves == nil {
		env.Nav.Play(mode.Given(env.Profile, mode.Setup{Board: s.Board, Given: true, Picture: picture}))
		return
	}
	// A record with no player at all would pass for the first player's own, from version 1.0.
	env.Nav.ShowReplay(record.Record{
		ID: "pasted", Player: record.Everyone, Start: s.Board, Steps: s.Steps(), Elapsed: s.Elapsed, Picture: picture, Given: true,
	}, true)
}
