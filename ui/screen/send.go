package screen

import (
	"context"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/player"
	"slidepuzzle/game/words"
	"slidepuzzle/game/work"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/gift"
	"slidepuzzle/ui/widget"
)

const pageExtension = "html"

// giftDraft is what a player has chosen and written. It outlives the Send
// screen, so that going back for another picture loses nothing.
type giftDraft struct {
	player        *player.Player
	size          game.Size
	difficulty    gift.Difficulty
	message, from *widget.Editor
	folder        string // of the last gift saved
}

// send makes a gift of a picture. Its look is in send_view.go.
type send struct {
	nav     *navigator
	gallery *gallery.Gallery
	loop    *work.Loop
	notices *notices
	system  filedialog.SaveFunc // nil to use our own form

	*giftDraft
	frame    datadir.Frame
	art      *gallery.Art
	deal     board.Motion
	scroller widget.Scroller
	busy     bool // with the system's dialog, or with writing
}

// showSend opens the Send screen on a picture. The frame may be left to the gallery.
func (n *navigator) showSend(picture string, frame datadir.Frame) {
	if player := n.profile.Player(); n.draft.player != player {
		n.draft = giftDraft{
			player: player, size: game.Square(3), folder: n.draft.folder,
			message: widget.NewEditor("", gift.LongestMessage), from: widget.NewEditor(player.Name(), gift.LongestName),
		}
	}
	s := &send{nav: n, gallery: n.gallery, loop: n.disk.Loop, notices: n.notices, system: n.host.SaveDialog, giftDraft: &n.draft, frame: frame}
	s.cut(picture)
	n.open(s)
}

func (s *send) picture() string { return s.art.ID }

// cut frames a picture for the size chosen, and deals.
func (s *send) cut(picture string) {
	s.art = s.gallery.Art(picture, s.frame, s.size)
	s.redeal()
}

func (s *send) redeal() {
	s.deal = board.Still(s.difficulty.Deal(game.NewDealer(rand.Uint64()), s.size))
}

func (s *send) update(m moment) {
	if s.art.Err != nil {
		s.notices.answer(unusable(pictureTitle(m.language, s.gallery, s.art.ID), s.art.Err))
		s.nav.back()
	}
}

func (s *send) gift(l words.Language) gift.Gift {
	return gift.Gift{Board: s.deal.Board, Picture: s.art.Image, Message: s.message.Text(), From: s.from.Text(), Language: l}
}

// askWhere uses the system's dialog where there is one that works, and otherwise our own form.
func (s *send) askWhere(l words.Language) {
	if s.busy || !s.art.Ready {
		return
	}
	g, ask := s.gift(l), s.system
	request := filedialog.SaveRequest{
		Title: l.Say("send.save_title"), Kind: l.Say("send.kind"), Extension: pageExtension,
		Name: l.Say("send.file") + "." + pageExtension, Folder: firstFolder(s.folder, xdg.UserDirs.Desktop, xdg.UserDirs.Documents),
	}
	if ask == nil {
		s.nav.ask(newSaveForm(s, g, filepath.Join(request.Folder, request.Name), nil))
		return
	}
	done := s.beginWaiting(line("send.dialog_open"))
	s.loop.Go(context.Background(), func() func() {
		path, err := ask(request)
		return func() {
			done()
			switch {
			case err != nil:
				s.system = nil
				s.askWhere(l)
			case path != "":
				// The dialog has asked only about the name that it was given.
				s.save(g, asPage(path), asPage(path) == path)
			}
		}
	})
}

// asPage makes a file's name one that opens in a browser.
func asPage(path string) string {
	if ext := strings.ToLower(filepath.Ext(path)); ext == ".html" || ext == ".htm" {
		return path
	}
	return path + "." + pageExtension
}

// save writes the page. If that fails, our form says why and offers another try.
func (s *send) save(g gift.Gift, path string, replace bool) {
	done := s.beginWaiting(line("send.saving"))
	s.loop.QueueOn("gift", func() func() { // closing the window waits for a queue
		page, err := g.Page()
		if err == nil {
			err = gift.Save(path, page, replace)
		}
		return func() {
			done()
			if err != nil {
				s.nav.ask(newSaveForm(s, g, path, err))
				return
			}
			s.folder = filepath.Dir(path)
			s.nav.ask(&giftSaved{nav: s.nav, path: path})
		}
	})
}

// beginWaiting says what the player is waiting for, until done is called.
func (s *send) beginWaiting(text message) (done func()) {
	waiting := &activity{text: text}
	s.busy = true
	s.notices.begin(waiting)
	return func() {
		s.busy = false
		s.notices.end(waiting)
	}
}
