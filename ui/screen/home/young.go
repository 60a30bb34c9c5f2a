package home

import (
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
)

// youngLayout is home for a player who cannot read: pictures to press, and one big button.
func (s *Screen) youngLayout(p screen.Page) view.Element {
	grownUps := view.Button("settings", p.Say("settings.title"), s.Nav.ShowSettings).Icon(icon.Lock).Pill()
	header := titleRow(p, s.playerButton(p), grownUps)
	play := view.Button("play", p.Say("home.play"), s.playPreview).Icon(icon.Play).Large().Primary()
	gap := view.SectionGap(p.Page)

	if !p.Wide() || p.Bounds.W < roomyWidth*p.TextScale() {
		choices := view.Scroll("choices", header, s.youngPictures(p), s.styleSwitch(p))
		return view.Column(view.Grow(choices), play).Gap(gap)
	}
	pictures := view.Panel(view.Scroll("choices", s.youngPictures(p)))
	menu := view.Column(view.Grow(pictures), s.styleSwitch(p), play).Gap(theme.Pad)
	middle := view.Row(view.AtLeast(previewSide, 0, s.preview()), view.Grow(menu)).Stretch().Gap(gap)
	return view.Column(header, view.Grow(middle)).Gap(gap)
}

func (s *Screen) youngPictures(p screen.Page) view.Element {
	const leastSide, mostOwn = 130, 500
	ids := s.Gallery.Playable(mostOwn)
	return view.List("pictures", p.Say("home.picture"), len(ids), func(index int) view.Element {
		return s.youngPicture(p, ids[index])
	}).Grid(leastSide)
}

// youngPicture plays when it is pressed, and has a sticker once it has been finished.
func (s *Screen) youngPicture(p screen.Page, id string) view.Element {
	var sticker view.Element
	var state string
	if s.Gallery.Solved(id) {
		sticker = screen.Sticker(id)
		state = p.Say("home.sticker")
	}
	title := s.Gallery.Title(p.Language, id)
	play := func() { s.playYoung(id) }
	return view.Card("picture:"+id, title, play, view.Corner(s.Thumbnail(id), sticker)).Look(view.Bare).Value(state)
}

// playYoung goes back to a picture's unfinished game, so that no shelf is needed.
func (s *Screen) playYoung(picture string) {
	s.choosePicture(picture)
	for _, saved := range s.Games.Unfinished() {
		if saved.Picture == picture {
			s.Nav.Resume(saved.ID)
			return
		}
	}
	s.play()
}
