// Package send is the screen that makes a gift of a picture.
package send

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
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/gift"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/widget"
)

const pageExtension = "html"

// Draft is what a player has chosen and written. It outlives the Send
// screen, so that going back for another picture loses nothing.
type Draft struct {
	player        *player.Player
	size          game.Size
	difficulty    gift.Difficulty
	message, from *widget.Editor
	Folder        string // of the last gift saved
}

// Screen makes a gift of a picture. Its look is in send_view.go.
type Screen struct {
	*screen.Env
	system filedialog.SaveFunc // nil to use our own form

	*Draft
	frame    datadir.Frame
	Art      *gallery.Art
	Deal     board.Motion
	scroller widget.Scroller
	Busy     bool // with the system's dialog, or with writing
}

// New opens on a picture. The frame may be left to the gallery.
func New(env *screen.Env, draft *Draft, picture string, frame datadir.Frame) *Screen {
	if sender := env.Profile.Player(); draft.player != sender {
		*draft = Draft{
			player: sender, size: game.Square(3), Folder: draft.Folder,
			message: widget.NewEditor("", gift.LongestMessage), from: widget.NewEditor(sender.Name(), gift.LongestName),
		}
	}
	s := &Screen{Env: env, system: env.SaveDialog, Draft: draft, frame: frame}
	s.cut(picture)
	return s
}

func (s *Screen) Picture() string { return s.Art.ID }

// cut frames a picture for the size chosen, and deals.
func (s *Screen) cut(picture string) {
	s.Art = s.Gallery.Art(picture, s.frame, s.size)
	s.redeal()
}

func (s *Screen) redeal() {
	s.Deal = board.Still(s.difficulty.Deal(game.NewDealer(rand.Uint64()), s.size))
}

func (s *Screen) Update(m screen.Moment) {
	if s.Art.Err != nil {
		s.Notices.Answer(screen.Unusable(screen.PictureTitle(m.Language, s.Gallery, s.Art.ID), s.Art.Err))
		s.Nav.Back()
	}
}

func (s *Screen) gift(l words.Language) gift.Gift {
	return gift.Gift{Board: s.Deal.Board, Picture: s.Art.Image, Message: s.message.Text(), From: s.from.Text(), Language: l}
}

// askWhere uses the system's dialog where there is one that works, and otherwise our own form.
func (s *Screen) askWhere(l words.Language) {
	if s.Busy || !s.Art.Ready {
		return
	}
	g, ask := s.gift(l), s.system
	request := filedialog.SaveRequest{
		Title: l.Say("send.save_title"), Kind: l.Say("send.kind"), Extension: pageExtension,
		Name: l.Say("send.file") + "." + pageExtension, Folder: screen.FirstFolder(s.Folder, xdg.UserDirs.Desktop, xdg.UserDirs.Documents),
	}
	if ask == nil {
		s.Nav.Ask(newSaveForm(s, g, filepath.Join(request.Folder, request.Name), nil))
		return
	}
	done := s.beginWaiting(screen.Line("send.dialog_open"))
	s.Disk.Loop.Go(context.Background(), func() func() {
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
func (s *Screen) save(g gift.Gift, path string, replace bool) {
	done := s.beginWaiting(screen.Line("send.saving"))
	s.Disk.Loop.QueueOn("gift", func() func() { // closing the window waits for a queue
		page, err := g.Page()
		if err == nil {
			err = gift.Save(path, page, replace)
		}
		return func() {
			done()
			if err != nil {
				s.Nav.Ask(newSaveForm(s, g, path, err))
				return
			}
			s.Folder = filepath.Dir(path)
			s.Nav.Ask(&giftSaved{Env: s.Env, path: path})
		}
	})
}

// beginWaiting says what the player is waiting for, until done is called.
func (s *Screen) beginWaiting(text screen.Message) (done func()) {
	waiting := &screen.Activity{Text: text}
	s.Busy = true
	s.Notices.Begin(waiting)
	return func() {
		s.Busy = false
		s.Notices.End(waiting)
	}
}
