package home

import (
	"cmp"

	"slidepuzzle/game/mode"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// shelf lists the player's unfinished games. It shows their pictures and not
// their boards, which could be studied with the clock stopped.
type shelf struct {
	*screen.Env

	scroller widget.Scroller
}

// newShelf lists the unfinished games.
func newShelf(env *screen.Env) *shelf {
	env.Gallery.Refresh()
	return &shelf{Env: env}
}

func (s *shelf) View(p screen.Page) {
	const cardWidth, captionHeight = 250, 104
	_, body := screen.ViewHeader(p, p.Say("shelf.title"), 1120, s.Nav.Back)
	unfinished := s.Games.Unfinished()
	body = p.Surface(body).Inset(0, 4)
	if len(unfinished) == 0 {
		p.Placeholder(body, icon.Shelf, p.Say("shelf.none_title"), p.Say("shelf.none"), &widget.Button{
			ID: "play", Label: p.Say("home.play"), Icon: icon.Play, Look: widget.Primary, Press: func() { s.Nav.Play(screen.ChosenDeal(s.Profile, screen.ChosenSize(s.Profile))) },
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

func (s *shelf) viewGame(p screen.Page, r layout.Rect, captionHeight float64, u session.Unfinished) {
	m := mode.Of(s.Profile, u.Record)
	d := m.Describe(p.Language)
	title := cmp.Or(d.Title, screen.PictureTitle(p.Language, s.Gallery, u.Picture))
	remove := func() {
		screen.AskToRemove(s.Nav, screen.Line("shelf.remove_title"), screen.Line("shelf.remove", title, p.Count("moves", len(u.Steps))), func() { s.Games.Remove(u.ID) })
	}
	p.Card(widget.Control{ID: "game:" + u.ID, Rect: r, Group: "games", Key: screen.KeysOf(screen.RemoveButton(p, u.ID, remove)), Press: func() { s.Nav.Resume(u.ID) }}, false)
	r = r.Inset(theme.Gap, theme.Gap)
	thumb := r.CutTop(r.H-captionHeight, 8)
	if m.Setup().Surprise {
		screen.ViewUnknownPicture(p, thumb)
	} else {
		screen.ViewThumbnail(p, s.Gallery, thumb, u.Picture)
	}
	screen.ViewCornerButtons(p, thumb, true, screen.RemoveButton(p, u.ID, remove))

	detail := d.Kind + " · " + p.Count("moves", len(u.Steps))
	if m.Display().Figures == mode.MovesAndTime && !s.Profile.On(settings.HideClock) {
		detail += " · " + scores.Clock(u.Elapsed)
	}
	r = viewCardTitle(p, r, title, detail)
	home, all := screen.TilesHome(u.Board, m.Grading().Goal)
	p.Label(r.CutBottom(22, 0), p.Say("play.tiles_home")+": "+p.OutOf(home, all), theme.Small, p.Muted, widget.Left)
	p.Bar(r.Middle(r.W, 10), float64(home)/float64(all))
}
