package screen

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"slidepuzzle/assets"
	"slidepuzzle/game"
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

// pictures is the gallery: the household's own pictures, then ours.
type pictures struct {
	nav      *navigator
	profile  *profile.Profile
	gallery  *gallery.Gallery
	importer *importer

	scroller widget.Scroller
	solved   map[string][]game.Size // by picture
	revision int
}

func (s *pictures) update(moment) (due time.Time) {
	if s.revision != s.profile.Revision() {
		s.revision, s.solved = s.profile.Revision(), map[string][]game.Size{}
		for _, e := range s.profile.Own() {
			if !slices.Contains(s.solved[e.Picture], e.Size) {
				s.solved[e.Picture] = scores.Sizes(nil, append(s.solved[e.Picture], e.Size)...)
			}
		}
	}
	return due
}

const pictureWidth, pictureCaption = 165, 44

func (s *pictures) view(p page) {
	_, body := viewHeader(p, p.Say("pictures.title"), 1120, s.nav.back)
	var ids []string
	for _, own := range s.gallery.Own() {
		ids = append(ids, own.ID)
	}
	uncovered := s.profile.Uncovered()
	hidden := len(assets.JourneyPictureIDs()) - len(uncovered)
	ids = slices.Concat(ids, gallery.BuiltIn(), uncovered)
	p.Primary = "open"
	viewCards(p, body, &s.scroller, 1+len(ids)+hidden, pictureWidth, pictureCaption, func(i int, r layout.Rect) {
		switch {
		case i == 0:
			viewAddPicture(p, r, func() { s.importer.ask(p.Language) })
		case i <= len(ids):
			s.viewCard(p, r, ids[i-1])
		default:
			p.Tile(widget.Control{ID: "hidden:" + strconv.Itoa(i), Rect: r, Group: "pictures", Press: s.nav.showJourney}, false)
			viewUnknownPicture(p, viewPictureCaption(p, r, p.Say("journey.title"), p.Say("pictures.to_uncover")))
		}
	})
}

// viewPictureCaption writes under a card's picture, and returns the room for that.
func viewPictureCaption(p page, r layout.Rect, title, detail string) layout.Rect {
	inside := r.Inset(7, 7)
	thumb := inside.CutTop(inside.W, 3)
	lines := inside.Inset(5, 0).Split(1, 2, 0)
	p.Label(lines[0], title, theme.Strong, p.Text, widget.Left)
	p.Label(lines[1], detail, theme.Small, p.Muted, widget.Left)
	return thumb
}

func (s *pictures) viewCard(p page, r layout.Rect, id string) {
	removable, remove := !gallery.IsBuiltIn(id), func() { s.askToRemovePicture(p, id) }
	control := widget.Control{ID: "picture:" + id, Rect: r, Group: "pictures", Press: func() { s.choose(id) }}
	if removable {
		control.Key = onDelete(remove)
	}
	send := sendCardButton(p, s.nav, id)
	control.Key = withKeyOf(send, control.Key)
	p.Tile(control, id == settings.Picture.In(s.profile.Settings))
	thumb := viewPictureCaption(p, r, pictureTitle(p.Language, s.gallery, id), s.solvedLabel(p, id))
	viewThumbnail(p, s.gallery, thumb, id)
	viewSendBadge(p, thumb, send)
	if removable {
		viewRemove(p, thumb, id, remove)
	}
}

func (s *pictures) solvedLabel(p page, id string) string {
	if s.solved[id] == nil {
		return p.Say("home.not_solved")
	}
	label := p.Say("pictures.solved")
	for _, size := range s.solved[id] {
		label += " " + strings.ReplaceAll(p.Size(size), " ", "")
	}
	return label
}

func (s *pictures) choose(id string) {
	s.profile.Set(settings.Picture.To(id))
	if gallery.IsBuiltIn(id) {
		s.nav.back()
	} else {
		s.nav.showFraming(id)
	}
}

func (s *pictures) askToRemovePicture(p page, id string) {
	askToRemove(s.nav, line("pictures.remove_title"), line("pictures.remove", pictureTitle(p.Language, s.gallery, id)), func() {
		s.gallery.Remove(id)
		if id == settings.Picture.In(s.profile.Settings) {
			s.profile.Set(settings.Picture.To(settings.Picture.Default))
		}
	})
}
