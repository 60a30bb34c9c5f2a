package screen

import (
	"slices"
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

// pictures is the gallery: the built-in pictures, then the player's own.
type pictures struct {
	*App
	noKeys
	scroller widget.Scroller
	solved   map[string][]game.Size // by picture
	revision int
}

func newPictures(a *App) *pictures {
	a.gallery.Refresh()
	return &pictures{App: a}
}

func (s *pictures) update() {
	if s.revision != s.profile.Revision() {
		s.revision, s.solved = s.profile.Revision(), map[string][]game.Size{}
		for _, e := range s.profile.Entries() {
			if !slices.Contains(s.solved[e.Picture], e.Size) {
				s.solved[e.Picture] = scores.Sizes(nil, append(s.solved[e.Picture], e.Size)...)
			}
		}
	}
}

// viewCards shows a scrolling grid of square pictures with room for a caption under each.
func viewCards(p *widget.Page, r layout.Rect, s *widget.Scroller, count int, caption float64, card func(int, layout.Rect)) {
	columns := max(3, int(r.W/165))
	side := (r.W+theme.Gap)/float64(columns) - theme.Gap
	p.List(r, widget.List{ID: "cards", Scroller: s, Count: count, Columns: columns, Height: side + caption, Gap: theme.Gap, Item: card})
}

func (s *pictures) view(p *widget.Page) {
	beside, body := s.viewHeader(p, s.Say("pictures.title"), 1100)
	p.Button(beside.CutRight(170, 0), widget.Button{ID: "open", Label: s.Say("pictures.open"), Look: widget.Primary, Press: s.askForPicture})
	builtIn, own := gallery.BuiltIn(), s.gallery.Own()
	viewCards(p, body, &s.scroller, len(builtIn)+len(own), 44, func(i int, r layout.Rect) {
		if i < len(builtIn) {
			s.viewCard(p, r, builtIn[i])
		} else {
			s.viewCard(p, r, own[i-len(builtIn)].ID)
		}
	})
}

func (s *pictures) viewCard(p *widget.Page, r layout.Rect, id string) {
	removable := !gallery.IsBuiltIn(id)
	p.Card(widget.Control{
		ID: "picture:" + id, Rect: r, Group: "pictures", Press: func() { s.choose(id) },
		Key: func(e input.Event) bool {
			removes := removable && e.Kind == input.KeyDown && (e.Key == input.Delete || e.Key == input.Backspace)
			if removes {
				s.askToRemovePicture(id)
			}
			return removes
		},
	}, id == settings.Picture.In(s.profile.Settings))
	inside := r.Inset(6, 6)
	thumb := inside.CutTop(inside.W, 3)
	s.viewThumbnail(p, thumb, id)
	lines := inside.Inset(4, 0).Split(1, 2, 0)
	p.Label(lines[0], s.pictureTitle(id), theme.Strong, p.Text, widget.Left)
	p.Label(lines[1], s.solvedLabel(id), theme.Small, p.Muted, widget.Left)
	if removable {
		cross := layout.Rect{X: thumb.Right() - 34, Y: thumb.Y + 4, W: 30, H: 30}
		state := p.Control(widget.Control{ID: "remove:" + id, Rect: cross, PointerOnly: true, Press: func() { s.askToRemovePicture(id) }})
		p.Fill(cross, cross.W, theme.Badge)
		p.Label(cross, "×", theme.Heading, theme.White, widget.Centre)
		if state.Hovered {
			p.Outline(cross, cross.W, 2, theme.White)
		}
	}
}

func (s *pictures) solvedLabel(id string) string {
	if s.solved[id] == nil {
		return s.Say("home.not_solved")
	}
	label := s.Say("pictures.solved")
	for _, size := range s.solved[id] {
		label += " " + strings.ReplaceAll(s.Size(size), " ", "")
	}
	return label
}

func (s *pictures) choose(id string) {
	s.profile.Set(settings.Picture.To(id))
	if gallery.IsBuiltIn(id) {
		s.back()
	} else {
		s.open(newFraming(s.App, id))
	}
}

func (s *pictures) askToRemovePicture(id string) {
	s.askToRemove(s.Say("pictures.remove_title"), s.Say("pictures.remove", s.pictureTitle(id)), func() {
		s.gallery.Remove(id)
		if id == settings.Picture.In(s.profile.Settings) {
			s.profile.Set(settings.Picture.To(settings.Picture.Default))
		}
	})
}
