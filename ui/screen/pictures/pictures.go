// Package pictures is the screens for choosing, adding and framing pictures.
package pictures

import (
	"slices"
	"strconv"

	"slidepuzzle/assets"
	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/datadir"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/widget"
)

// Screen is the gallery: the ways to add to it, the household's albums and
// loose pictures, and then ours.
type Screen struct {
	*screen.Env
	cards pictureCards
}

// New shows every picture and album.
func New(env *screen.Env) *Screen {
	env.Gallery.Refresh()
	return &Screen{Env: env, cards: pictureCards{Env: env}}
}

func (s *Screen) Update(screen.Moment) {
	s.cards.solved.Update(s.cards.Profile)
}

func (s *Screen) View(p screen.Page) {
	c := &s.cards
	beside, body := screen.ViewHeader(p, p.Say("pictures.title"), 1120, c.Nav.Back)
	p.Button(beside.CutRight(170, 0), c.surpriseButton(p, s.surprises))
	c.viewFilling(p, &body)
	adders, albums, uncovered := s.adders(p), c.Gallery.Albums(), c.Profile.Uncovered()
	ids := slices.Concat(c.Gallery.Loose(), gallery.BuiltIn(), uncovered)
	hidden := len(assets.JourneyPictureIDs()) - len(uncovered)
	p.Primary = "open"
	screen.ViewCards(p, body, &c.scroller, len(adders)+len(albums)+len(ids)+min(1, hidden), pictureWidth, pictureCaption, func(i int, r layout.Rect) {
		switch album, picture := i-len(adders), i-len(adders)-len(albums); {
		case album < 0:
			screen.ViewAdder(p, r, adders[i])
		case picture < 0:
			s.viewAlbum(p, r, albums[album])
		case picture < len(ids):
			c.view(p, r, ids[picture])
		default:
			p.Tile(widget.Control{ID: "hidden", Rect: r, Group: "pictures", Press: c.Nav.ShowJourney}, false)
			screen.ViewUnknownPicture(p, viewPictureCaption(p, r, p.Say("journey.title"), p.Say("pictures.to_uncover", strconv.Itoa(hidden))))
		}
	})
}

// surprises are the household's pictures, or ours until it has some.
func (s *Screen) surprises() (ids []string) {
	for _, own := range s.cards.Gallery.Own() {
		ids = append(ids, own.ID)
	}
	if len(ids) < 2 {
		return slices.Concat(ids, assets.PictureIDs(), s.cards.Profile.Uncovered())
	}
	return ids
}

func (s *Screen) adders(p screen.Page) []widget.Button {
	adders := []widget.Button{
		screen.OwnPictureButton(p, s.Importer),
		{ID: "add_folder", Label: p.Say("pictures.add_folder"), Note: p.Say("pictures.add_folder_tip"), Icon: icon.AddFolder, Press: func() { s.Importer.AskFor(p.Language, filedialog.WholeFolder) }},
	}
	if s.Importer.Files.System != nil { // it takes only one file
		adders = append(adders, widget.Button{ID: "add_several", Label: p.Say("pictures.add_several"), Icon: icon.Album, Press: func() { s.Importer.Browse(p.Language) }})
	}
	return adders
}

// viewAlbum shows an album as a card of its first four pictures.
func (s *Screen) viewAlbum(p screen.Page, r layout.Rect, a datadir.Album) {
	c := &s.cards
	rename, remove := c.albumActions(p, a)
	p.Tile(widget.Control{ID: "album:" + a.ID, Rect: r, Group: "pictures", Key: screen.KeysOf(editButtons(p, a.ID, rename, remove)...), Press: func() { c.Nav.Open(NewAlbum(c.Env, a.ID)) }}, false)
	thumb := viewPictureCaption(p, r, albumName(p, a), p.Count("pictures", len(a.Pictures)))
	for i, cell := range thumb.Split(2, 2, 3) {
		if i < len(a.Pictures) {
			screen.ViewThumbnail(p, c.Gallery, cell, a.Pictures[i])
		} else {
			p.Fill(cell, cell.W/6, p.Raised)
		}
	}
}
