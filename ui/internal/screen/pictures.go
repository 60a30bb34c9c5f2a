package screen

import (
	"slices"
	"strings"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

// pictures is the gallery: the built-in pictures, then the player's own.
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
		for _, e := range s.profile.Entries() {
			if !slices.Contains(s.solved[e.Picture], e.Size) {
				s.solved[e.Picture] = scores.Sizes(nil, append(s.solved[e.Picture], e.Size)...)
			}
		}
	}
	return due
}

// viewCards shows a scrolling grid of square pictures with room for a caption under each.
func viewCards(p page, r layout.Rect, s *widget.Scroller, count int, caption float64, card func(int, layout.Rect)) {
	columns := max(3, int(r.W/165))
	side := (r.W+theme.Gap)/float64(columns) - theme.Gap
	p.List(r, widget.List{ID: "cards", Scroller: s, Count: count, Columns: columns, Height: side + caption, Gap: theme.Gap, Item: card})
}

func (s *pictures) view(p page) {
	beside, body := viewHeader(p, p.Say("pictures.title"), 1100, s.nav.back)
	p.Button(beside.CutRight(170, 0), widget.Button{ID: "open", Label: p.Say("pictures.open"), Look: widget.Primary, Press: func() { s.importer.ask(p.Language) }})
	builtIn, own := gallery.BuiltIn(), s.gallery.Own()
	viewCards(p, body, &s.scroller, len(builtIn)+len(own), 44, func(i int, r layout.Rect) {
		if i < len(builtIn) {
			s.viewCard(p, r, builtIn[i])
		} else {
			s.viewCard(p, r, own[i-len(builtIn)].ID)
		}
	})
}

func (s *pictures) viewCard(p page, r layout.Rect, id string) {
	removable := !gallery.IsBuiltIn(id)
	p.Card(widget.Control{
		ID: "picture:" + id, Rect: r, Group: "pictures", Press: func() { s.choose(id) },
		Key: func(e input.Event) bool {
			removes := removable && e.Kind == input.KeyDown && (e.Key == input.Delete || e.Key == input.Backspace)
			if removes {
				s.askToRemovePicture(p, id)
			}
			return removes
		},
	}, id == settings.Picture.In(s.profile.Settings))
	inside := r.Inset(6, 6)
	thumb := inside.CutTop(inside.W, 3)
	viewThumbnail(p, s.gallery, thumb, id)
	lines := inside.Inset(4, 0).Split(1, 2, 0)
	p.Label(lines[0], pictureTitle(p.Language, s.gallery, id), theme.Strong, p.Text, widget.Left)
	p.Label(lines[1], s.solvedLabel(p, id), theme.Small, p.Muted, widget.Left)
	if removable {
		cross := layout.Rect{X: thumb.Right() - 34, Y: thumb.Y + 4, W: 30, H: 30}
		state := p.Control(widget.Control{ID: "remove:" + id, Rect: cross, PointerOnly: true, Press: func() { s.askToRemovePicture(p, id) }})
		p.Fill(cross, cross.W, theme.Badge)
		p.Label(cross, "×", theme.Heading, theme.White, widget.Centre)
		if state.Hovered {
			p.Outline(cross, cross.W, 2, theme.White)
		}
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
