package screen

import (
	"strings"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/record"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/widget"
)

// ClipboardQueue keeps copies and pastes in order, and apart from the disk's writes.
const ClipboardQueue = "clipboard"

// HasClipboard is false for a young player, who could only lose a game by it.
func (env *Env) HasClipboard() bool { return !env.Profile.Player().Young() }

// CopySelection cuts a text out only once the clipboard has it.
func (env *Env) CopySelection(field *widget.Editor, cut bool) {
	text := field.Selected()
	if text == "" {
		return
	}
	env.writeClipboard(text, func() {
		if cut && field.Selected() == text {
			field.Insert("")
		}
	})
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

// CopyDeal copies a board, for a friend to play.
func (env *Env) CopyDeal(deal game.Board) {
	env.CopyText(deal.String(), Line("copy.deal_done"))
}

// CopySolution copies a board with its moves, for a friend to watch.
func (env *Env) CopySolution(deal game.Board, steps []game.Step) {
	solution := record.Snippet{Board: deal, Moves: game.MovesOf(steps)}
	env.CopyText(solution.String(), Line("copy.solution_done"))
}

// Failure is a message that ends with the sentence which explains an error.
func Failure(key string, err error) Message {
	return func(l words.Language) string { return l.Say(key, l.Explain(err)) }
}

// PasteInto puts a text in a field, and says so if not all of it fits.
func (env *Env) PasteInto(field *widget.Editor, text string) {
	if text == "" {
		env.Notices.Answer(Line("paste.no_text"))
		return
	}
	whole := field.Insert(strings.TrimRight(text, "\r\n"))
	if !whole {
		env.Notices.Answer(Line("paste.shortened"))
	}
}

// OpenSnippet starts a deal, or plays its moves if it has any.
func (env *Env) OpenSnippet(s record.Snippet) {
	picture := env.pictureOf(s)
	if s.Moves == nil {
		env.Nav.Play(mode.Given(env.Profile, mode.Setup{Board: s.Board, Given: true, Picture: picture}))
		return
	}
	pasted := record.Record{
		ID:      "pasted",
		Player:  record.Everyone,
		Start:   s.Board,
		Steps:   s.Steps(),
		Elapsed: s.Elapsed,
		Picture: picture,
		Given:   true,
	}
	env.Nav.ShowReplay(pasted, true)
}

// pictureOf is the picture that a gift's reply names, or else the chosen one.
// Plain numbers stand in for one that is not in the gallery.
func (env *Env) pictureOf(s record.Snippet) string {
	if s.Picture == "" {
		return settings.Picture.In(env.Profile.Settings)
	}
	_, isOwn := env.Gallery.Find(s.Picture)
	if isOwn || gallery.IsBuiltIn(s.Picture) {
		return s.Picture
	}
	return gallery.Numbers
}
