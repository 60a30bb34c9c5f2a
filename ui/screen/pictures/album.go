package pictures

import (
	"slices"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/assets/gallery/folder"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// Album shows the pictures of one album, in the order in which they were taken.
type Album struct {
	cards
	album   *gallery.Album
	startAt int // the index of the picture that is scrolled to at first, or -1
}

// NewAlbum opens an album at the chosen picture, and has its folder looked at again.
func NewAlbum(env *screen.Env, id string) *Album {
	env.Gallery.LookAgain()
	album, exists := env.Gallery.Album(id)
	if !exists {
		album = &gallery.Album{ID: id}
	}
	return &Album{
		cards:   cards{Env: env},
		album:   album,
		startAt: slices.Index(album.Pictures, settings.Picture.In(env.Profile.Settings)),
	}
}

// Picture is part of [screen.Pictured].
func (s *Album) Picture() string {
	if len(s.album.Pictures) == 0 {
		return gallery.Numbers
	}
	return s.album.Pictures[0]
}

// Update is part of [screen.Updater]. It closes the screen once the album has gone.
func (s *Album) Update(screen.Moment) {
	album, exists := s.Gallery.Album(s.album.ID)
	if !exists {
		s.Nav.CloseTop()
		return
	}
	s.album = album
}

// View is part of [screen.Screen].
func (s *Album) View(p screen.Page) {
	play := view.Button("play", p.Say("album.play_next"), s.playNext).Icon(icon.Play).Primary()
	view.Screen{
		Title:    s.album.Caption(p.Language),
		Subtitle: s.subtitle(p),
		Back:     s.BackButton(),
		Actions: []view.Element{
			play.Enabled(len(s.album.Pictures) > 0),
			view.Menu(menuButton(p, "menu"), s.albumMenu(p, s.album)...),
		},
		Body: view.Column(s.awayNotice(p), s.progress(p), s.leftOutLink(p), s.grid(p)),
	}.Show(p.Page)
}

func (s *Album) subtitle(p screen.Page) string {
	solved := p.Count("solved_of", len(s.album.Pictures), p.Number(s.Gallery.SolvedIn(s.album)))
	switch {
	case s.album.Folder == "":
		return solved
	case slices.ContainsFunc(s.Gallery.Batches(), func(b *gallery.Batch) bool { return b.Fills(s.album.ID) }):
		return solved + " · " + p.Say("album.looking")
	default:
		return solved + " · " + p.Say("album.follows")
	}
}

func (s *Album) playNext() {
	id := s.Gallery.NextIn(s.album)
	if id == "" {
		s.Notices.Answer(screen.Line("album.away_short"))
		return
	}
	s.play(id)
}

func (s *Album) awayNotice(p screen.Page) view.Element {
	if !s.album.Away {
		return nil
	}
	text := view.Text(p.Say("album.away", scores.Printable(s.album.Folder)))
	again := view.Button("look_again", p.Say("album.look_again"), s.Gallery.LookAgain).Icon(icon.Refresh)
	return view.Panel(view.Row(view.Grow(text), again))
}

func (s *Album) leftOutLink(p screen.Page) view.Element {
	leftOut := s.album.LeftOut
	if len(leftOut) == 0 {
		return nil
	}
	explain := func() { s.Nav.Ask(&leftOutDialog{nav: s.Nav, leftOut: leftOut}) }
	link := view.Link("left_out", p.Count("left_out", leftOut.Total()), explain).Icon(icon.Alert)
	return view.Aligned(widget.Left, link)
}

func (s *Album) grid(p screen.Page) view.Element {
	ids := s.album.Pictures
	if len(ids) == 0 {
		return view.Grow(view.Placeholder(icon.Album, p.Say("album.empty"), p.Say("album.empty_text"), nil))
	}
	card := func(i int) view.Element { return s.pictureCard(p, ids[i]) }
	list := view.List("photos", s.album.Caption(p.Language), len(ids), card)
	return list.Grid(cardWidth).Gap(cardGap).Reveal(s.startAt)
}

// leftOutDialog says what an album's folder holds besides the album's pictures.
type leftOutDialog struct {
	nav     screen.Nav
	leftOut folder.LeftOut
}

func (d *leftOutDialog) View(p screen.Page) {
	var sentences []view.Element
	for _, omission := range d.leftOut {
		sentences = append(sentences, view.Text(omission.Say(p.Language)))
	}
	view.Dialog{
		Title:   p.Say("album.left_out_title"),
		Body:    view.Column(sentences...).Gap(theme.Pad),
		Buttons: []view.Element{view.Button("close", p.Say("common.close"), d.nav.Back).Primary()},
	}.Show(p.Page)
}
