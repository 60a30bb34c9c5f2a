package screen

import (
	"slices"
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/mode"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/icon"
	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

const pictureWidth, pictureCaption = 165, 44

// solvedPictures is the sizes at which the player has solved each picture.
type solvedPictures struct {
	sizes    map[string][]game.Size
	revision int
}

func (s *solvedPictures) update(p *profile.Profile) {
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
	profile *profile.Profile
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
	own := !gallery.IsBuiltIn(id)
	if own {
		control.Key = onRenameOrDelete(rename, remove)
	}
	state := p.Tile(control, id == settings.Picture.In(c.profile.Settings))
	thumb := viewPictureCaption(p, r, title, c.solvedLabel(p, id))
	if viewThumbnail(p, c.gallery, thumb, id); own {
		viewCornerButtons(p, thumb, state.Hovered || state.Focused,
			widget.Button{ID: "remove:" + id, Label: p.Say("common.remove"), Icon: icon.Remove, Key: "Delete", Press: remove},
			widget.Button{ID: "rename:" + id, Label: p.Say("pictures.rename"), Icon: icon.Edit, Key: "F2", Press: rename},
		)
	}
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

// viewCornerButtons puts buttons along the top of a picture, from the right. They
// show only while the player is on its card, so that an album is not covered in them.
func viewCornerButtons(p page, picture layout.Rect, shown bool, buttons ...widget.Button) {
	const side, step = 30, 34
	place := func(i int) layout.Rect {
		return layout.Rect{X: picture.Right() - 2 - step*float64(i+1), Y: picture.Y + 6, W: side, H: side}
	}
	hovered := -1
	for i, b := range buttons {
		if p.Control(widget.Control{ID: b.ID, Rect: place(i), Tip: b.Label + "  ·  " + b.Key, PointerOnly: true, Press: b.Press}).Hovered {
			hovered = i
		}
	}
	if !shown && hovered < 0 {
		return
	}
	for i, b := range buttons {
		p.Fill(place(i), side, theme.Badge)
		if p.Icon(place(i).Inset(6, 6), b.Icon, theme.White); i == hovered {
			p.Outline(place(i), side, 2, theme.White)
		}
	}
}

// onRenameOrDelete is onDelete with a key to rename too.
func onRenameOrDelete(rename, remove func()) func(input.Event) bool {
	return func(e input.Event) bool {
		if e.Kind == input.KeyDown && e.Key == "F2" {
			rename()
			return true
		}
		return onDelete(remove)(e)
	}
}

// renaming asks for a new name.
type renaming struct {
	nav *navigator

	title message
	name  *widget.Editor
	then  func(name string)
}

func askForName(nav *navigator, title message, present string, then func(name string)) {
	const longestTitle = 80
	nav.ask(&renaming{nav: nav, title: title, name: widget.NewEditor(present, longestTitle), then: then})
}

func (s *renaming) view(p page) {
	body, buttons := viewDialog(p, s.title(p.Language), theme.ButtonHeight)
	p.Primary = "name"
	p.Field(body, widget.Field{ID: "name", Editor: s.name, Enter: s.accept})
	p.Buttons(buttons, 2, theme.Gap,
		widget.Button{ID: "cancel", Label: p.Say("common.cancel"), Press: s.nav.back},
		widget.Button{ID: "ok", Label: p.Say("pictures.rename"), Look: widget.Primary, Press: s.accept},
	)
}

// accept keeps the old name if the new one is blank.
func (s *renaming) accept() {
	s.nav.back()
	if name := strings.TrimSpace(s.name.Text()); name != "" {
		s.then(name)
	}
}
