package send

import (
	"slidepuzzle/assets/gallery"
	"slidepuzzle/assets/picture"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/view"
)

// pictureChooser is a dialog that puts another picture in the gift.
type pictureChooser struct {
	sender   *Screen
	pictures []string
}

func (s *Screen) askForPicture() {
	s.Nav.Ask(&pictureChooser{sender: s, pictures: gallery.BuiltIn()})
}

func (c *pictureChooser) View(p screen.Page) {
	const cardWidth = 110

	title := p.Say("send.choose_picture")
	cards := view.List("pictures", title, len(c.pictures), func(index int) view.Element {
		return c.card(p, c.pictures[index])
	})

	view.Dialog{
		Title:   title,
		Body:    cards.Grid(cardWidth),
		Buttons: []view.Element{c.sender.CancelButton()},
	}.Show(p.Page)
}

func (c *pictureChooser) card(p screen.Page, id string) view.Element {
	const margin = 4

	choose := func() {
		c.sender.Nav.Back()
		if id != c.sender.Picture() {
			c.sender.setPicture(id, picture.Frame{})
		}
	}
	title := screen.PictureTitle(p.Language, c.sender.Gallery, id)

	return view.Card("picture:"+id, title, choose, c.sender.Thumbnail(id)).
		Padding(margin, margin).
		Chosen(id == c.sender.Picture())
}
