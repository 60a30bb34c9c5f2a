package screen

import (
	"slices"
	"strings"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

const pictureWidth, pictureCaption = 165, 44

// solvedPictures is the sizes at which the player has solved each picture.
type solvedPictures struct {
	sizes    map[string][]game.Size
	revision int
}

func (s *solvedPictures) update(p *player.Profile) {
	if s.sizes != nil && s.revision == p.Revision() {
		return
	}
	s.revision, s.sizes = p.Revision(), map[string][]game.Size{}
	for _, e := range p.Own() {
		if !slices.Contains(s.sizes[e.Picture], e.Size) {
			s.sizes[e.Picture] = scores.Sizes(nil, append(s.sizes[e.Picture], e.Size)...)
		}
	}
}

func (s *solvedPictures) has(id string) bool { return s.sizes[id] != nil }

func (s *solvedPictures) count(ids []string) (n int) {
	for _, id := range ids {
		if s.has(id) {
			n++
		}
	}
	return n
}

// pictureCards is what the gallery and an album have in common: a card for each
// picture, and all that can be done with one.
type pictureCards struct {
	nav     *navigator
	profile *player.Profile
	gallery *gallery.Gallery

	scroller widget.Scroller
	solved   solvedPictures
}

func (c *pictureCards) view(p page, r layout.Rect, id string) {
	title := pictureTitle(p.Language, c.gallery, id)
	control := widget.Control{ID: "picture:" + id, Rect: r, Group: "pictures", Press: func() { c.choose(id) }}
	rename := func() {
		askForName(c.nav, line("pictures.rename_title"), title, func(name string) { c.gallery.Rename(id, name) })
	}
	remove := func() {
		askToRemove(c.nav, line("pictures.remove_title"), line("pictures.remove", title), func() {
			c.gallery.Remove(id)
			c.forgetIfGone()
		})
	}
	buttons := []widget.Button{sendButton(p, c.nav, id, noFrame)}
	buttons[0].ID, buttons[0].Key = "send:"+id, "S"
	if !gallery.IsBuiltIn(id) {
		buttons = append(editButtons(p, id, rename, remove), buttons...)
	}
	control.Key = keysOf(buttons...)
	state := p.Tile(control, id == settings.Picture.In(c.profile.Settings))
	thumb := viewPictureCaption(p, r, title, c.solvedLabel(p, id))
	viewThumbnail(p, c.gallery, thumb, id)
	viewCornerButtons(p, thumb, state.Hovered || state.Focused, buttons...)
}

func editButtons(p page, id string, rename, remove func()) []widget.Button {
	return []widget.Button{removeButton(p, id, remove), {ID: "rename:" + id, Label: p.Say("pictures.rename"), Icon: icon.Edit, Key: "F2", Press: rename}}
}

// forgetIfGone chooses another picture if the chosen one has been removed.
func (c *pictureCards) forgetIfGone() {
	id := settings.Picture.In(c.profile.Settings)
	if _, own := c.gallery.Find(id); !own && !gallery.IsBuiltIn(id) {
		c.profile.Set(settings.Picture.To(settings.Picture.Default))
	}
}

func (c *pictureCards) solvedLabel(p page, id string) string {
	if !c.solved.has(id) {
		return p.Say("home.not_solved")
	}
	label := p.Say("pictures.solved")
	for _, size := range c.solved.sizes[id] {
		label += " " + strings.ReplaceAll(p.Size(size), " ", "")
	}
	return label
}

func (c *pictureCards) choose(id string) {
	c.profile.Set(settings.Picture.To(id))
	if gallery.IsBuiltIn(id) {
		c.nav.back()
	} else {
		c.nav.showFraming(id)
	}
}

// surpriseButton plays one of some pictures without saying which.
func (c *pictureCards) surpriseButton(p page, among func() []string) widget.Button {
	return widget.Button{ID: "surprise", Label: p.Say("pictures.surprise"), Icon: icon.Surprise, Press: func() {
		c.nav.play(mode.Surprise(c.profile, chosenSize(c.profile), gallery.AtRandom(among(), c.solved.has)))
	}}
}

// viewFilling takes the top of r to show how far the imports have come, if there are any.
func (c *pictureCards) viewFilling(p page, r *layout.Rect) {
	done, total, batches := 0, 0, c.gallery.Batches()
	for _, b := range batches {
		done, total = done+b.Done(), total+b.Total
	}
	if total < 2 {
		return
	}
	row := r.CutTop(40, theme.Gap)
	p.Button(row.CutRight(90, theme.Pad), widget.Button{ID: "stop_adding", Label: p.Say("play.stop"), Press: func() {
		for _, b := range batches {
			c.gallery.Cancel(b)
		}
	}})
	p.Label(row.CutTop(24, 4), p.Say("pictures.adding", p.outOf(done, total)), theme.Small, p.Text, widget.Left)
	p.Bar(row.CutTop(10, 0), float64(done)/float64(total))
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
