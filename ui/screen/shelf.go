package screen

import (
	"cmp"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// shelf lists the player's unfinished games. It shows their pictures and not
// their boards, which could be studied with the clock stopped.
type shelf struct {
	nav     *navigator
	profile *player.Profile
	games   *session.Controller
	gallery *gallery.Gallery

	scroller widget.Scroller
}

func (s *shelf) view(p page) {
	const cardWidth, captionHeight = 250, 104
	_, body := viewHeader(p, p.Say("shelf.title"), 1120, s.nav.back)
	unfinished := s.games.Unfinished()
	body = p.Surface(body).Inset(0, 4)
	if len(unfinished) == 0 {
		p.Placeholder(body, icon.Shelf, p.Say("shelf.none_title"), p.Say("shelf.none"), &widget.Button{
			ID: "play", Label: p.Say("home.play"), Icon: icon.Play, Look: widget.Primary, Press: func() { s.nav.play(chosenDeal(s.profile, chosenSize(s.profile))) },
		})
		return
	}
	p.Label(body.CutBottom(22, 6), p.Say("shelf.about"), theme.Small, p.Muted, widget.Centre)
	p.Primary = "game:" + unfinished[0].ID
	columns := max(2, int(body.W/cardWidth))
	height := min((body.W+theme.Gap)/float64(columns)-theme.Gap+captionHeight, body.H)
	if twoRows := (body.H - theme.Gap) / 2; twoRows > 240 {
		height = min(height, twoRows)
	}
	places := columns * max(int((body.H+theme.Gap+1)/(height+theme.Gap)), (len(unfinished)+columns-1)/columns)
	p.List(body, widget.List{
		ID: "shelf", Scroller: &s.scroller, Count: places, Columns: columns, Height: height, Gap: theme.Gap,
		Item: func(i int, r layout.Rect) {
			if i < len(unfinished) {
				s.viewGame(p, r, captionHeight, unfinished[i])
			} else {
				p.Fill(r, theme.Radius, theme.Fade(p.Raised, 0.3))
			}
		},
	})
}

func (s *shelf) viewGame(p page, r layout.Rect, captionHeight float64, u session.Unfinished) {
	m := mode.Of(s.profile, u.Record)
	d := m.Describe(p.Language)
	title := cmp.Or(d.Title, pictureTitle(p.Language, s.gallery, u.Picture))
	remove := func() {
		askToRemove(s.nav, line("shelf.remove_title"), line("shelf.remove", title, p.Count("moves", len(u.Steps))), func() { s.games.Remove(u.ID) })
	}
	p.Card(widget.Control{ID: "game:" + u.ID, Rect: r, Group: "games", Key: keysOf(removeButton(p, u.ID, remove)), Press: func() { s.nav.resume(u.ID) }}, false)
	r = r.Inset(theme.Gap, theme.Gap)
	thumb := r.CutTop(r.H-captionHeight, 8)
	if m.Rules().Veiled {
		viewUnknownPicture(p, thumb)
	} else {
		viewThumbnail(p, s.gallery, thumb, u.Picture)
	}
	viewCornerButtons(p, thumb, true, removeButton(p, u.ID, remove))

	detail := d.Kind + " · " + p.Count("moves", len(u.Steps))
	if !m.Rules().Untimed && !s.profile.On(settings.HideClock) {
		detail += " · " + scores.Clock(u.Elapsed)
	}
	r = viewCardTitle(p, r, title, detail)
	home, all := tilesHome(u.Board, m.Rules().Goal)
	p.Label(r.CutBottom(22, 0), p.Say("play.tiles_home")+": "+p.outOf(home, all), theme.Small, p.Muted, widget.Left)
	p.Bar(r.Middle(r.W, 10), float64(home)/float64(all))
}
