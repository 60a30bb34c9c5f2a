package home

import (
	"slidepuzzle/game/session"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
)

// shelf lists the player's unfinished games.
type shelf struct {
	*screen.Env

	playChosen func() // starts the game that is chosen on home
}

func newShelf(env *screen.Env, playChosen func()) *shelf {
	return &shelf{Env: env, playChosen: playChosen}
}

func (s *shelf) View(p screen.Page) {
	const leastCardWidth = 230
	games := s.Games.Unfinished()
	title := p.Say("shelf.title")

	var body view.Element = view.List("games", title, len(games), func(index int) view.Element {
		return s.gameCard(p, games[index]).StartFocus(index == 0)
	}).Grid(leastCardWidth).Gap(theme.Pad)
	subtitle := p.Say("shelf.about")
	if len(games) == 0 {
		play := view.Button("play", p.Say("home.play"), s.playChosen).Icon(icon.Play).Primary()
		body = view.Placeholder(icon.Shelf, p.Say("shelf.empty"), subtitle, play)
		subtitle = ""
	}
	view.Screen{Title: title, Subtitle: subtitle, Back: s.BackButton(), Body: body}.Show(p.Page)
}

func (s *shelf) gameCard(p screen.Page, saved session.Unfinished) *view.Pressable {
	const pictureHeight = 180
	u := describeUnfinished(s.Env, saved)
	remove := func() { s.remove(saved, u.title) }
	removeOnDelete := func(e input.Event) bool {
		if e.Kind != input.KeyDown || e.Key != input.Delete || e.Repeat {
			return false
		}
		remove()
		return true
	}

	removeButton := view.IconButton("remove:"+saved.ID, p.Say("common.remove"), icon.Remove, remove)
	progress := p.Say("shelf.tiles_home", p.Number(u.tilesHome), p.Number(u.tiles))
	return view.Card("game:"+saved.ID, u.title, func() { s.Nav.Resume(saved.ID) },
		view.Corner(u.thumbnail.Size(0, pictureHeight), removeButton.Look(view.Badge).Shortcut(input.Delete)),
		view.Column(view.Heading(u.title).MaxLines(2), view.Detail(u.kindAndTime)).Gap(0),
		view.Spacer(),
		view.Progress(progress, float64(u.tilesHome)/float64(u.tiles)),
		view.Detail(progress),
	).Look(view.Glass).OnKey(removeOnDelete)
}

func (s *shelf) remove(saved session.Unfinished, title string) {
	undo := s.Games.Remove(saved.ID, title)
	s.Notices.OfferUndo(screen.Line("play.in_bin"), undo)
}
