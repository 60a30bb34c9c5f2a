package home

import (
	"slices"
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

const (
	stripLength    = 4
	stripHeight    = 84.0
	leastThumbnail = 56.0
	// separator parts labels that share a line.
	separator = " · "
)

// pictureStrip is a few pictures to choose from, the chosen one among them, and a place to add one.
func (s *Screen) pictureStrip(p screen.Page) view.Element {
	ids, album := s.Gallery.Strip(s.Picture(), stripLength)
	caption := p.Say("home.picture")
	if album != nil {
		caption = album.Caption(p.Language)
	}

	var cells []view.Element
	for _, id := range ids {
		cells = append(cells, s.stripPicture(p, id))
	}
	cells = append(cells, s.ownPictureButton(p))

	heading := view.Row(
		view.Grow(view.Text(caption).Style(theme.Strong).Muted().MaxLines(1)),
		view.Link("pictures", p.Say("home.all_pictures"), s.Nav.ShowPictures),
	)
	return view.Column(heading, view.Even(cells...)).Gap(0)
}

func (s *Screen) stripPicture(p screen.Page, id string) view.Element {
	thumbnail := view.Canvas(func(p *widget.Page, r layout.Rect) { s.DrawThumbnail(p, r, id) })
	title := s.Gallery.Title(p.Language, id)
	choose := func() { s.choosePicture(id) }
	return view.Card("picture:"+id, title, choose, view.AtLeast(leastThumbnail, stripHeight, thumbnail)).
		Look(view.Bare).Chosen(id == s.Picture())
}

func (s *Screen) ownPictureButton(p screen.Page) view.Element {
	content := view.Column(
		view.Icon(icon.AddPicture, theme.Heading),
		view.Text(p.Say("home.own")).Style(theme.Caption).Centre(),
	).Gap(theme.Tight)
	open := func() { s.Importer.Ask(p.Language) }
	return view.Card("open", p.Say("home.own_name"), open, view.Middle(content)).
		Look(view.Dashed).Padding(theme.Tight, theme.Tight).Shortcut(screen.Shortcut("O"))
}

func (s *Screen) styleRow(p screen.Page) view.Element {
	custom := view.Link("custom", p.Say("home.custom"), s.askForCustom)
	return view.Row(view.Grow(s.styleSwitch(p)), custom)
}

func (s *Screen) askForCustom() {
	s.Nav.Ask(newCustom(s.Env, s.play))
}

func (s *Screen) styleSwitch(p screen.Page) view.Element {
	styles := []string{settings.Classic, settings.Relaxed}
	options := []view.Option{
		{Label: p.Say("home.classic"), Icon: icon.Speed},
		{Label: p.Say("home.relaxed"), Icon: icon.Relaxed},
	}
	chosen := slices.Index(styles, settings.Style.In(s.Profile.Settings))
	return view.Choice("style", p.Say("home.style"), options, chosen, func(index int) {
		s.Profile.Set(settings.Style.To(styles[index]))
	})
}

func (s *Screen) sizeCards(p screen.Page) view.Element {
	var cards []view.Element
	for _, size := range screen.MainSizes {
		cards = append(cards, s.sizeCard(p, size))
	}
	return view.Even(cards...)
}

func (s *Screen) sizeCard(p screen.Page, size game.Size) view.Element {
	foot := p.Stars(s.summary.bestStars[size], theme.Body)
	if s.relaxed() { // which has no stars
		foot = view.Text(p.Count("home_tiles", size.Cells()-1)).Muted().Centre()
	}
	content := view.Column(
		view.Text(p.Size(size)).Style(theme.Title).Centre(),
		view.Text(p.Say("level."+size.String())).Muted().Centre(),
		foot,
	).Gap(0)
	choose := func() { s.Profile.Set(settings.Size.To(size)) }
	return view.Card(size.String(), p.Size(size), choose, view.Middle(content)).
		Padding(theme.Tight, theme.Tight).Chosen(size == s.size())
}

// customNote names whatever has been chosen under Custom, or is nothing.
func (s *Screen) customNote(p screen.Page) view.Element {
	var choices []string
	if !slices.Contains(screen.MainSizes, s.size()) {
		choices = append(choices, p.Size(s.size()))
	}
	if s.Profile.On(settings.RandomGap) {
		choices = append(choices, p.Say("setting.random_gap"))
	}
	if s.Profile.On(settings.Gentle) {
		choices = append(choices, p.Say("setting.gentle_shuffle"))
	}
	if len(choices) == 0 {
		return nil
	}
	note := view.Text(strings.Join(choices, separator)).Style(theme.Strong).Accent()
	return view.Centred(view.Row(view.AccentIcon(icon.Custom, theme.Strong), note).NoStack())
}

// playRow is the bright button, and a card for the latest unfinished game if there is one.
func (s *Screen) playRow(p screen.Page) view.Element {
	const playShare, continueShare = 3, 2
	play := view.Button("play", p.Say("home.play"), s.play).Icon(icon.Play).Large().Primary()
	row := view.Row(view.GrowBy(playShare, play), view.GrowBy(continueShare, s.continueCard(p)))
	return view.Padded(0, theme.Tight, row.Stretch())
}

func (s *Screen) continueCard(p screen.Page) view.Element {
	const thumbnailSide = 52
	games := s.Games.Unfinished()
	if len(games) == 0 {
		return nil
	}
	latest := describeUnfinished(s.Env, games[0])
	labels := view.Column(
		view.Text(p.Say("home.continue")).Style(theme.Label),
		view.Detail(latest.sizeAndTime),
	).Gap(0)
	content := view.Row(latest.thumbnail.Size(thumbnailSide, thumbnailSide), view.Grow(labels)).NoStack()
	resume := func() { s.Nav.Resume(games[0].ID) }
	return view.Card("continue", p.Say("home.continue"), resume, content).
		Value(latest.title).Padding(theme.RingRoom, theme.RingRoom).StartFocus(true)
}
