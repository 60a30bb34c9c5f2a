package screen

import (
	"slices"
	"strconv"

	"slidepuzzle/assets"
	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/datadir"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// pictures is the gallery: the ways to add to it, the household's albums and
// loose pictures, and then ours.
type pictures struct {
	cards    pictureCards
	importer *importer
}

func (s *pictures) update(moment) {
	s.cards.solved.update(s.cards.profile)
}

func (s *pictures) view(p page) {
	c := &s.cards
	beside, body := viewHeader(p, p.Say("pictures.title"), 1120, c.nav.back)
	p.Button(beside.CutRight(170, 0), c.surpriseButton(p, s.surprises))
	c.viewFilling(p, &body)
	adders, albums, uncovered := s.adders(p), c.gallery.Albums(), c.profile.Uncovered()
	ids := slices.Concat(c.gallery.Loose(), gallery.BuiltIn(), uncovered)
	hidden := len(assets.JourneyPictureIDs()) - len(uncovered)
	p.Primary = "open"
	viewCards(p, body, &c.scroller, len(adders)+len(albums)+len(ids)+min(1, hidden), pictureWidth, pictureCaption, func(i int, r layout.Rect) {
		switch album, picture := i-len(adders), i-len(adders)-len(albums); {
		case album < 0:
			viewAdder(p, r, adders[i])
		case picture < 0:
			s.viewAlbum(p, r, albums[album])
		case picture < len(ids):
			c.view(p, r, ids[picture])
		default:
			p.Tile(widget.Control{ID: "hidden", Rect: r, Group: "pictures", Press: c.nav.showJourney}, false)
			viewUnknownPicture(p, viewPictureCaption(p, r, p.Say("journey.title"), p.Say("pictures.to_uncover", strconv.Itoa(hidden))))
		}
	})
}

// surprises are the household's pictures, or ours until it has some.
func (s *pictures) surprises() (ids []string) {
	for _, own := range s.cards.gallery.Own() {
		ids = append(ids, own.ID)
	}
	if len(ids) < 2 {
		return slices.Concat(ids, assets.PictureIDs(), s.cards.profile.Uncovered())
	}
	return ids
}

func (s *pictures) adders(p page) []widget.Button {
	adders := []widget.Button{
		ownPictureButton(p, s.importer),
		{ID: "add_folder", Label: p.Say("pictures.add_folder"), Note: p.Say("pictures.add_folder_tip"), Icon: icon.AddFolder, Press: func() { s.importer.askFor(p.Language, filedialog.WholeFolder) }},
	}
	if s.importer.files.system != nil { // it takes only one file
		adders = append(adders, widget.Button{ID: "add_several", Label: p.Say("pictures.add_several"), Icon: icon.Album, Press: func() { s.importer.browse(p.Language) }})
	}
	return adders
}

func ownPictureButton(p page, im *importer) widget.Button {
	return widget.Button{ID: "open", Label: p.Say("home.own"), Note: p.Say("home.own_tip") + "  ·  Ctrl+O", Icon: icon.AddPicture, Press: func() { im.ask(p.Language) }}
}

// viewAdder shows an empty place for pictures, which a press fills. The button's note is its tooltip.
func viewAdder(p page, r layout.Rect, b widget.Button) {
	state := p.Control(widget.Control{ID: b.ID, Rect: r, Tip: b.Note, Press: b.Press})
	if state.Hovered {
		p.Fill(r, 4, p.Raised)
	}
	p.DashedOutline(r, 2, theme.Fade(p.Muted, 0.6))
	p.FocusRing(state, r, 4)
	side := min(48, r.H*0.36)
	r = r.Middle(r.W-6, side+24)
	p.Icon(r.CutTop(side, 4), b.Icon, p.Text)
	p.Label(r, b.Label, theme.Caption, p.Text, widget.Centre)
}

// viewAlbum shows an album as a card of its first four pictures.
func (s *pictures) viewAlbum(p page, r layout.Rect, a datadir.Album) {
	c := &s.cards
	rename, remove := c.albumActions(p, a)
	p.Tile(widget.Control{ID: "album:" + a.ID, Rect: r, Group: "pictures", Key: keysOf(editButtons(p, a.ID, rename, remove)...), Press: func() { c.nav.showAlbum(a.ID) }}, false)
	thumb := viewPictureCaption(p, r, albumName(p, a), p.Count("pictures", len(a.Pictures)))
	for i, cell := range thumb.Split(2, 2, 3) {
		if i < len(a.Pictures) {
			viewThumbnail(p, c.gallery, cell, a.Pictures[i])
		} else {
			p.Fill(cell, cell.W/6, p.Raised)
		}
	}
}
