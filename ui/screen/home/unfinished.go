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
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// unfinished is what is shown of a game that can be continued. It has the
// picture and not the board, which could be studied with the clock stopped.
type unfinished struct {
	title       string
	thumbnail   *view.Drawing
	sizeAndTime string
	kindAndTime string
	tilesHome   int
	tiles       int
}

func describeUnfinished(env *screen.Env, saved session.Unfinished) unfinished {
	m := mode.Of(env.Profile, saved.Record)
	description := m.Describe(env.Language)
	picture := env.PictureOf(m.Setup())

	var clock string
	if m.Display().Figures == mode.MovesAndTime && !env.Profile.On(settings.HideClock) {
		clock = separator + scores.Clock(saved.Elapsed)
	}
	u := unfinished{
		title:       cmp.Or(description.Title, env.Gallery.Title(env.Language, picture)),
		thumbnail:   view.Canvas(func(p *widget.Page, r layout.Rect) { env.DrawThumbnail(p, r, picture) }),
		sizeAndTime: env.Language.Size(saved.Board.Size()) + clock,
		kindAndTime: description.Kind + clock,
	}
	if m.Setup().Surprise {
		u.thumbnail = view.Canvas(drawSecret)
	}
	u.tilesHome, u.tiles = screen.TilesHome(saved.Board, m.Grading().Goal)
	return u
}

// drawSecret stands in for a picture that is a surprise.
func drawSecret(p *widget.Page, r layout.Rect) {
	p.Glass(r, theme.SmallRadius, p.Raised)
	p.Icon(r.Middle(r.W/2, r.H/2), icon.Surprise, p.Muted)
}
