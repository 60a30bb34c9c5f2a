package play

import (
	"slidepuzzle/game/session"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/view"
)

// followDailyPhoto keeps an unfinished daily puzzle from bringing back a photo that has since been swapped.
func followDailyPhoto(env *screen.Env, g *session.Game) {
	shown := env.PictureOf(g.Setup())
	if shown != "" && shown != g.Setup().Picture {
		g.ChangePicture(shown)
		env.Gallery.Keep(shown)
	}
}

// swapPhotoButton goes on with the same board, on another photo.
func (s *Screen) swapPhotoButton(p screen.Page) view.Element {
	day, ok := screen.DayOfPhoto(s.Game.Setup())
	if !ok {
		return nil
	}
	return labelled("not_this_one", p.Say("daily.not_this_one"), icon.Swap, func() {
		s.Gallery.NotThisOne(day)
		s.Nav.Resume(s.Game.Record().ID) // opens the screen again, on the new photo
	})
}
