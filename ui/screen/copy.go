package screen

import (
	"slidepuzzle/game"
	"slidepuzzle/game/record"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/widget"
)

// clipboardQueue keeps copies and pastes in order, and apart from the disk's writes.
const clipboardQueue = "clipboard"

// copier has something for Ctrl+C to copy while no field has the focus.
type copier interface{ copyToClipboard() }

func (s *play) copyToClipboard() { s.nav.copyDeal(s.game.Setup().Board) }

func (s *share) copyToClipboard() { s.nav.copyDeal(s.board) }

func (s *replay) copyToClipboard() { s.nav.copySolution(s.record.Start, s.record.Steps) }

func (s *win) copyToClipboard() { s.nav.copySolution(s.game.Record().Start, s.game.Record().Steps) }

func (s *speedScreen) copyToClipboard() {
	if s.chosen != nil && s.chosen.replay.ID != "" {
		s.nav.copySolution(s.chosen.replay.Start, s.chosen.replay.Steps)
	} else {
		s.nav.copyDeal(s.game.Setup().Board)
	}
}

// hasClipboard is false for a young player, who could only lose a game by it.
func (n *navigator) hasClipboard() bool { return !n.profile.Player().Young() }

// handleClipboard acts on Ctrl+C, X and V.
func (n *navigator) handleClipboard(e input.Event) bool {
	if !e.Ctrl || e.Repeat || !n.hasClipboard() {
		return false
	}
	var field *widget.Editor
	if focused := n.page.Find(n.router.Focused()); focused != nil {
		field = focused.Editor
	}
	source, copies := n.front().(copier)
	switch {
	case e.Key == "V":
		n.paste(field)
	case (e.Key == "C" || e.Key == "X") && field != nil:
		n.copySelection(field, e.Key == "X")
	case e.Key == "C" && copies:
		source.copyToClipboard()
	default:
		return false
	}
	return true
}

// copySelection cuts a text out only once the clipboard has it.
func (n *navigator) copySelection(field *widget.Editor, cut bool) {
	if text := field.Selected(); text != "" {
		n.writeClipboard(text, func() {
			if cut && field.Selected() == text {
				field.Insert("")
			}
		})
	}
}

// copyText puts a text on the clipboard, and tells the player so.
func (n *navigator) copyText(text string, done message) {
	n.writeClipboard(text, func() { n.notices.confirm(done, n.host.Now()) })
}

func (n *navigator) writeClipboard(text string, written func()) {
	n.disk.Loop.QueueOn(clipboardQueue, func() func() {
		err := n.host.Clipboard.Write(text)
		return func() {
			if err != nil {
				n.notices.answer(failure("copy.failed", err))
			} else {
				written()
			}
		}
	})
}

func (n *navigator) copyDeal(deal game.Board) { n.copyText(deal.String(), line("copy.deal_done")) }

func (n *navigator) copySolution(deal game.Board, steps []game.Step) {
	solution := record.Snippet{Board: deal, Moves: game.MovesOf(steps)}
	n.copyText(solution.String(), line("copy.solution_done"))
}

// copyButton does what Ctrl+C does.
func (n *navigator) copyButton(label string, source copier) widget.Button {
	b := widget.Button{ID: "copy", Label: label, Icon: icon.Copy, Key: shortcut("C")}
	if n.hasClipboard() {
		b.Press = source.copyToClipboard
	}
	return b
}

// failure is a line that ends with the cause of an error.
func failure(key string, err error) message {
	return func(l words.Language) string { return l.Say(key, l.Explain(err)) }
}
