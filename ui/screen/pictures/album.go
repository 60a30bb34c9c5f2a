package pictures

import (
	"cmp"
	"slices"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// album shows the pictures that came from one folder.
type album struct {
	cards pictureCards

	id    string
	shown datadir.Album
}

// NewAlbum shows the pictures of one album.
func NewAlbum(env *screen.Env, id string) *album {
	return &album{cards: pictureCards{Env: env}, id: id}
}

func (s *album) Picture() string { return s.shown.Pictures[0] }

func (s *album) Update(screen.Moment) {
	s.cards.solved.Update(s.cards.Profile)
	if shown, ok := s.cards.Gallery.Album(s.id); ok {
		s.shown = shown
	} else { // it has been removed, or its last picture has
		s.cards.Nav.CloseTop()
	}
}

func (s *album) View(p screen.Page) {
	c, ids := &s.cards, s.shown.Pictures
	const toolsWidth = 2*screen.HeaderHeight + theme.Gap
	beside, body := screen.ViewHeader(p, "", 1120, c.Nav.Back)
	tools := beside.CutRight(toolsWidth, theme.Gap).Split(2, 1, theme.Gap)
	rename, remove := c.albumActions(p, s.shown)
	beside.X, beside.W = beside.X-theme.Pad, beside.W+theme.Pad // the place of the empty title
	p.Label(beside, albumName(p, s.shown), screen.HeaderType, p.Text, widget.Left)
	p.IconButton(tools[0], widget.Button{ID: "rename", Label: p.Say("pictures.rename"), Icon: icon.Edit, Press: rename})
	p.IconButton(tools[1], widget.Button{ID: "remove", Label: p.Say("common.remove"), Icon: icon.Remove, Press: remove})

	row := body.CutTop(theme.ButtonHeight, theme.Gap+4)
	p.Buttons(row.CutLeft(290, theme.Pad), 2, theme.Gap,
		widget.Button{ID: "play", Label: p.Say("home.play"), Icon: icon.Play, Look: widget.Primary, Press: s.Play},
		c.surpriseButton(p, func() []string { return ids }),
	)
	p.Label(row, p.Say("album.solved", p.OutOf(c.solved.Count(ids), len(ids))), theme.Small, p.Muted, widget.Right)
	c.viewFilling(p, &body)
	screen.ViewCards(p, body, &c.scroller, len(ids), pictureWidth, pictureCaption, func(i int, r layout.Rect) { c.view(p, r, ids[i]) })
}

// Play begins with the first picture that has not been solved.
func (s *album) Play() {
	c := &s.cards
	first := max(0, slices.IndexFunc(s.shown.Pictures, func(id string) bool { return !c.solved.Has(id) }))
	c.Profile.Set(settings.Picture.To(s.shown.Pictures[first]))
	c.Nav.Play(screen.ChosenDeal(c.Profile, screen.ChosenSize(c.Profile)))
}

func albumName(p screen.Page, a datadir.Album) string {
	return cmp.Or(scores.Printable(a.Name), p.Say("album.unnamed"))
}

func (c *pictureCards) albumActions(p screen.Page, a datadir.Album) (rename, remove func()) {
	name := albumName(p, a)
	rename = func() {
		screen.AskForName(c.Nav, screen.Line("album.rename_title"), name, func(name string) { c.Gallery.RenameAlbum(a.ID, name) })
	}
	remove = func() {
		leaving := len(datadir.OnlyIn(c.Gallery.Albums(), a.ID))
		screen.AskToRemove(c.Nav, screen.Line("album.remove_title"), screen.Line("album.remove", name, p.Count("pictures", leaving)), func() {
			c.Gallery.RemoveAlbum(a.ID)
			c.forgetIfGone()
		})
	}
	return rename, remove
}
