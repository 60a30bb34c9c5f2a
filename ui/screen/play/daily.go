package play

import (
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/session"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/view"
)

// dayOfPhoto reports whether a game is a daily puzzle on one of the player's photos, and of which day.
func dayOfPhoto(g *session.Game) (day time.Time, ok bool) {
	day, err := time.Parse(time.DateOnly, g.Setup().Daily)
	return day, err == nil && !gallery.IsBuiltIn(g.Setup().Picture)
}

// followDailyPhoto keeps an unfinished daily puzzle from bringing back a photo that has since been swapped.
func followDailyPhoto(env *screen.Env, g *session.Game) {
	day, ok := dayOfPhoto(g)
	if !ok || !env.Gallery.Ready() {
		return
	}
	shown := env.Gallery.Daily(day).Picture
	if shown != "" && shown != g.Setup().Picture {
		g.ChangePicture(shown)
		env.Gallery.Keep(shown)
	}
}

// swapPhotoButton goes on with the same board, on another photo.
func (s *Screen) swapPhotoButton(p screen.Page) view.Element {
	day, ok := dayOfPhoto(s.Game)
	if !ok {
		return nil
	}
	return labelled("not_this_one", p.Say("daily.not_this_one"), icon.Swap, func() {
		s.Gallery.NotThisOne(day)
		s.Nav.Resume(s.Game.Record().ID)
	})
}
