package pictures

import (
	"strings"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

const pictureWidth, pictureCaption = 165, 44

// pictureCards is what the gallery and an album have in common: a card for each
// picture, and all that can be done with one.
type pictureCards struct {
	*screen.Env

	scroller widget.Scroller
	solved   screen.SolvedPictures
}

func (c *pictureCards) view(p screen.Page, r layout.Rect, id string) {
	title := screen.PictureTitle(p.Language, c.Gallery, id)
	control := widget.Control{ID: "picture:" + id, Rect: r, Group: "pictures", Press: func() { c.choose(id) }}
	rename := func() {
		screen.AskForName(c.Nav, screen.Line("pictures.rename_title"), title, func(name string) { c.Gallery.Rename(id, name) })
	}
	remove := func() {
		screen.AskToRemove(c.Nav, screen.Line("pictures.remove_title"), screen.Line("pictures.remove", title), func() {
			c.Gallery.Remove(id)
			c.forgetIfGone()
		})
	}
	buttons := []widget.Button{screen.SendButton(p, c.Nav, id, screen.NoFrame)}
	buttons[0].ID, buttons[0].Key = "send:"+id, "S"
	if !gallery.IsBuiltIn(id) {
		buttons = append(editButtons(p, id, rename, remove), buttons...)
	}
	control.Key = screen.KeysOf(buttons...)
	state := p.Tile(control, id == settings.Picture.In(c.Profile.Settings))
	thumb := viewPictureCaption(p, r, title, c.solvedLabel(p, id))
	screen.ViewThumbnail(p, c.Gallery, thumb, id)
	screen.ViewCornerButtons(p, thumb, state.Hovered || state.Focused, buttons...)
}

func editButtons(p screen.Page, id string, rename, remove func()) []widget.Button {
	return []widget.Button{screen.RemoveButton(p, id, remove), {ID: "rename:" + id, Label: p.Say("pictures.rename"), Icon: icon.Edit, Key: "F2", Press: rename}}
}

// forgetIfGone chooses another picture if the chosen one has been removed.
func (c *pictureCards) forgetIfGone() {
	id := settings.Picture.In(c.Profile.Settings)
	if _, own := c.Gallery.Find(id); !own && !gallery.IsBuiltIn(id) {
		c.Profile.Set(settings.Picture.To(settings.Picture.Default))
	}
}

func (c *pictureCards) solvedLabel(p screen.Page, id string) string {
	if !c.solved.Has(id) {
		return p.Say("home.not_solved")
	}
	label := p.Say("pictures.solved")
	for _, size := range c.solved.Sizes[id] {
		label += " " + strings.ReplaceAll(p.Size(size), " ", "")
	}
	return label
}

func (c *pictureCards) choose(id string) {
	c.Profile.Set(settings.Picture.To(id))
	if gallery.IsBuiltIn(id) {
		c.Nav.Back()
	} else {
		c.Nav.ShowFraming(id)
	}
}

// surpriseButton plays one of some pictures without saying which.
func (c *pictureCards) surpriseButton(p screen.Page, among func() []string) widget.Button {
	return widget.Button{ID: "surprise", Label: p.Say("pictures.surprise"), Icon: icon.Surprise, Press: func() {
		c.Nav.Play(mode.Surprise(c.Profile, screen.ChosenSize(c.Profile), gallery.AtRandom(among(), c.solved.Has)))
	}}
}

// viewFilling takes the top of r to show how far the imports have come, if there are any.
func (c *pictureCards) viewFilling(p screen.Page, r *layout.Rect) {
	done, total, batches := 0, 0, c.Gallery.Batches()
	for _, b := range batches {
		done, total = done+b.Done(), total+b.Total
	}
	if total < 2 {
		return
	}
	row := r.CutTop(40, theme.Gap)
	p.Button(row.CutRight(90, theme.Pad), widget.Button{ID: "stop_adding", Label: p.Say("play.stop"), Press: func() {
		for _, b := range batches {
			c.Gallery.Cancel(b)
		}
	}})
	p.Label(row.CutTop(24, 4), p.Say("pictures.adding", p.OutOf(done, total)), theme.Small, p.Text, widget.Left)
	p.Bar(row.CutTop(10, 0), float64(done)/float64(total))
}

// viewPictureCaption writes under a card's picture, and returns the room for that.
func viewPictureCaption(p screen.Page, r layout.Rect, title, detail string) layout.Rect {
	inside := r.Inset(7, 7)
	thumb := inside.CutTop(inside.W, 3)
	lines := inside.Inset(5, 0).Split(1, 2, 0)
	p.Label(lines[0], title, theme.Strong, p.Text, widget.Left)
	p.Label(lines[1], detail, theme.Small, p.Muted, widget.Left)
	return thumb
}
