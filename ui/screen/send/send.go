// Package send is the screen that makes a gift of a picture.
package send

import (
	"math/rand/v2"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/player"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/gift"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/widget"
)

// Draft is what a player has chosen and written. It outlives the screen, so
// that leaving it by mistake loses nothing.
type Draft struct {
	sender     *player.Player
	size       game.Size
	difficulty gift.Difficulty
	message    *widget.Editor
	from       *widget.Editor
	// folder is where the last gift was saved.
	folder string
}

// Screen makes a gift of a picture.
type Screen struct {
	*screen.Env
	*Draft

	// saveDialog is the system's, or nil to use our own form.
	saveDialog filedialog.SaveFunc
	frame      picture.Frame
	art        *gallery.Art
	deal       board.Motion
	// busy is set while the system's dialog is open, or the page is being written.
	busy bool
}

// New opens on a picture. The frame may be left to the gallery.
func New(env *screen.Env, draft *Draft, pictureID string, frame picture.Frame) *Screen {
	// One player's words are not for the next to read.
	sender := env.Profile.Player()
	if draft.sender != sender {
		*draft = Draft{
			sender:  sender,
			size:    game.Square(3),
			message: widget.NewMultilineEditor("", gift.LongestMessage),
			from:    widget.NewEditor(sender.Name(), gift.LongestName),
			folder:  draft.folder,
		}
	}

	s := &Screen{Env: env, Draft: draft, saveDialog: env.SaveDialog}
	s.setPicture(pictureID, frame)
	s.redeal()
	return s
}

// Picture is part of screen.Pictured.
func (s *Screen) Picture() string { return s.art.ID }

func (s *Screen) setPicture(id string, frame picture.Frame) {
	s.frame = frame
	s.art = s.Gallery.Art(id, frame, s.size)
}

func (s *Screen) setSize(size game.Size) {
	s.size = size
	s.setPicture(s.art.ID, s.frame)
	s.redeal()
}

func (s *Screen) setDifficulty(difficulty gift.Difficulty) {
	s.difficulty = difficulty
	s.redeal()
}

func (s *Screen) redeal() {
	dealer := game.NewDealer(rand.Uint64())
	s.deal = board.Still(s.difficulty.Deal(dealer, s.size))
}

// Update puts plain numbers in the place of a picture that turns out to be unusable.
func (s *Screen) Update(m screen.Moment) {
	if s.art.Err == nil {
		return
	}
	title := s.Gallery.Title(m.Language, s.art.ID)
	s.Notices.Answer(screen.Unusable(title, s.art.Err))
	s.setPicture(gallery.Numbers, picture.Frame{})
}

// gift is the gift as it is previewed.
func (s *Screen) gift() gift.Gift {
	return gift.Gift{
		Board:     s.deal.Board,
		Picture:   s.art.Image,
		PictureID: s.art.ID,
		Message:   s.message.Text(),
		From:      s.from.Text(),
		Language:  s.Language,
	}
}
