package send

import (
	"math"
	"slices"

	"slidepuzzle/assets/picture"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/view"
)

// pictureChooser is a dialog that puts another picture in the gift.
type pictureChooser struct {
	parent   *Screen
	pictures []string
	// chosenIndex is that of the picture that the gift has now, or -1.
	chosenIndex int
}

func (s *Screen) askForPicture() {
	pictures := s.Gallery.Playable(math.MaxInt)
	s.Nav.Ask(&pictureChooser{
		parent:      s,
		pictures:    pictures,
		chosenIndex: slices.Index(pictures, s.Picture()),
	})
}

// TakePicture puts a picture in the gift. One that is opened, dropped or pasted comes here too.
func (s *Screen) TakePicture(id string) {
	if id != s.Picture() {
		s.setPicture(id, picture.Frame{})
	}
}

func (c *pictureChooser) openFile() {
	c.parent.Nav.Back()
	c.parent.Importer.Ask(c.parent.Language)
}

func (c *pictureChooser) View(p screen.Page) {
	const cardWidth = 110

	title := p.Say("send.choose_picture")
	cards := view.List("pictures", title, len(c.pictures), func(index int) view.Element {
		return c.card(p, c.pictures[index])
	})

	view.Dialog{
		Title: title,
		Body:  cards.Grid(cardWidth).Reveal(c.chosenIndex),
		Buttons: []view.Element{
			view.Button("open", p.Say("send.open_picture"), c.openFile).Icon(icon.AddPicture),
			c.parent.CancelButton(),
		},
	}.Show(p.Page)
}

func (c *pictureChooser) card(p screen.Page, id string) view.Element {
	const margin = 4

	choose := func() {
		c.parent.Nav.Back()
		c.parent.TakePicture(id)
	}
	title := c.parent.Gallery.Title(p.Language, id)

	return view.Card("picture:"+id, title, choose, c.parent.Thumbnail(id)).
		Padding(margin, margin).
		Chosen(id == c.parent.Picture())
}
