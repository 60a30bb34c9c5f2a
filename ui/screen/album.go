package screen

import (
	"cmp"
	"slices"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// album shows the pictures that came from one folder.
type album struct {
	cards pictureCards

	id    string
	shown datadir.Album
}

func (s *album) picture() string { return s.shown.Pictures[0] }

func (s *album) update(moment) {
	s.cards.solved.update(s.cards.profile)
	if shown, ok := s.cards.gallery.Album(s.id); ok {
		s.shown = shown
	} else { // it has been removed, or its last picture has
		s.cards.nav.closeTop()
	}
}

func (s *album) view(p page) {
	c, ids := &s.cards, s.shown.Pictures
	const toolsWidth = 2*headerHeight + theme.Gap
	beside, body := viewHeader(p, "", 1120, c.nav.back)
	tools := beside.CutRight(toolsWidth, theme.Gap).Split(2, 1, theme.Gap)
	rename, remove := c.albumActions(p, s.shown)
	beside.X, beside.W = beside.X-theme.Pad, beside.W+theme.Pad // the place of the empty title
	p.Label(beside, albumName(p, s.shown), headerType, p.Text, widget.Left)
	p.IconButton(tools[0], widget.Button{ID: "rename", Label: p.Say("pictures.rename"), Icon: icon.Edit, Press: rename})
	p.IconButton(tools[1], widget.Button{ID: "remove", Label: p.Say("common.remove"), Icon: icon.Remove, Press: remove})

	row := body.CutTop(theme.ButtonHeight, theme.Gap+4)
	p.Buttons(row.CutLeft(290, theme.Pad), 2, theme.Gap,
		widget.Button{ID: "play", Label: p.Say("home.play"), Icon: icon.Play, Look: widget.Primary, Press: s.play},
		c.surpriseButton(p, func() []string { return ids }),
	)
	p.Label(row, p.Say("album.solved", p.outOf(c.solved.count(ids), len(ids))), theme.Small, p.Muted, widget.Right)
	c.viewFilling(p, &body)
	viewCards(p, body, &c.scroller, len(ids), pictureWidth, pictureCaption, func(i int, r layout.Rect) { c.view(p, r, ids[i]) })
}

// play begins with the first picture that has not been solved.
func (s *album) play() {
	c := &s.cards
	first := max(0, slices.IndexFunc(s.shown.Pictures, func(id string) bool { return !c.solved.has(id) }))
	c.profile.Set(settings.Picture.To(s.shown.Pictures[first]))
	c.nav.play(chosenDeal(c.profile, chosenSize(c.profile)))
}

func albumName(p page, a datadir.Album) string {
	return cmp.Or(scores.Printable(a.Name), p.Say("album.unnamed"))
}

func (c *pictureCards) albumActions(p page, a datadir.Album) (rename, remove func()) {
	name := albumName(p, a)
	rename = func() {
		askForName(c.nav, line("album.rename_title"), name, func(name string) { c.gallery.RenameAlbum(a.ID, name) })
	}
	remove = func() {
		leaving := len(datadir.OnlyIn(c.gallery.Albums(), a.ID))
		askToRemove(c.nav, line("album.remove_title"), line("album.remove", name, p.Count("pictures", leaving)), func() {
			c.gallery.RemoveAlbum(a.ID)
			c.forgetIfGone()
		})
	}
	return rename, remove
}
