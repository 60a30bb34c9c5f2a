// Package pictures has the screens for choosing a picture: the gallery, an album, the framing of
// one picture, and the game's own file browser.
package pictures

import (
	"slices"

	"github.com/adrg/xdg"

	"slidepuzzle/assets"
	"slidepuzzle/assets/gallery"
	"slidepuzzle/assets/gallery/folder"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// Screen is the gallery: the ways to add to it, the household's albums and loose pictures, and then
// the built-in pictures.
type Screen struct {
	cards
	systemFolder string // the system's folder for pictures, if it has one
}

// New opens the gallery.
func New(env *screen.Env) *Screen {
	env.Gallery.Refresh()
	s := &Screen{cards: cards{Env: env}}
	// A system with no such folder names the home folder, which holds far more than photos.
	if xdg.UserDirs.Pictures != xdg.Home && folder.Exists(xdg.UserDirs.Pictures) {
		s.systemFolder = xdg.UserDirs.Pictures
	}
	return s
}

// View is part of [screen.Screen].
func (s *Screen) View(p screen.Page) {
	surprise := view.Button("surprise", p.Say("pictures.surprise"), func() { s.surprise("") })
	view.Screen{
		Title:   p.Say("pictures.title"),
		Back:    s.BackButton(),
		Actions: []view.Element{surprise.Icon(icon.Surprise).Pill()},
		Body: view.Column(
			s.waysToAdd(p),
			s.progress(p),
			s.albums(p),
			s.loosePictures(p),
			s.builtInPictures(p),
		).Gap(view.SectionGap(p.Page)),
	}.Show(p.Page)
}

func (s *Screen) waysToAdd(p screen.Page) view.Element {
	var buttons []view.Element
	if s.offersSystemFolder() {
		follow := view.Button("system_folder", p.Say("pictures.system_folder"), func() {
			s.Importer.Open(s.systemFolder)
		})
		buttons = append(buttons, follow.Icon(icon.Album).Look(view.Bright))
	}
	addFolder := view.Button("add_folder", p.Say("pictures.add_folder"), func() { s.Importer.AskForFolder(p.Language) })
	open := view.Button("open", p.Say("pictures.open_title"), func() { s.Importer.Ask(p.Language) })
	buttons = append(buttons, addFolder.Icon(icon.AddFolder), open.Icon(icon.AddPicture).StartFocus(true))
	if s.Files.System != nil { // its dialog takes only one file
		several := view.Button("add_several", p.Say("pictures.add_several"), func() { s.Importer.Browse(p.Language) })
		buttons = append(buttons, several.Icon(icon.Add))
	}

	var explanation view.Element
	if len(s.Gallery.Albums()) == 0 {
		explanation = view.Detail(p.Say("pictures.how_albums_work"))
	}
	return view.Column(view.Flow(widget.Left, buttons...), explanation)
}

func (s *Screen) offersSystemFolder() bool {
	isFollowed := slices.ContainsFunc(s.Gallery.Albums(), func(album *gallery.Album) bool {
		return album.Folder == s.systemFolder
	})
	return s.systemFolder != "" && !isFollowed
}

// section is a grid of cards under a heading, or nothing if there are no cards.
func section(id, title string, count int, card func(index int) view.Element) view.Element {
	if count == 0 {
		return nil
	}
	return view.Column(view.Heading(title), view.List(id, title, count, card).Grid(smallCardWidth).Gap(cardGap))
}

func (s *Screen) albums(p screen.Page) view.Element {
	albums := s.Gallery.Albums()
	return section("albums", p.Say("pictures.albums"), len(albums), func(i int) view.Element {
		return s.albumCard(p, albums[i])
	})
}

func (s *Screen) loosePictures(p screen.Page) view.Element {
	ids := s.Gallery.Loose()
	return section("own", p.Say("pictures.own"), len(ids), func(i int) view.Element {
		return s.pictureCard(p, ids[i])
	})
}

func (s *Screen) builtInPictures(p screen.Page) view.Element {
	unlocked := s.Profile.Uncovered()
	ids := slices.Concat(gallery.BuiltIn(), unlocked)
	locked := len(assets.JourneyPictureIDs()) - len(unlocked)
	count := len(ids)
	if locked > 0 {
		count++
	}
	return section("built_in", p.Say("pictures.built_in"), count, func(i int) view.Element {
		if i == len(ids) {
			return s.lockedCard(p, locked)
		}
		return s.pictureCard(p, ids[i])
	})
}

// lockedCard stands for all the pictures that the Journey has yet to award.
func (s *Screen) lockedCard(p screen.Page, count int) view.Element {
	caption := p.Count("to_uncover", count)
	lock := view.Centred(view.Icon(icon.Lock, theme.Display))
	return view.Card("hidden", caption, s.Nav.ShowJourney,
		view.Grow(lock),
		view.Text(caption).Style(theme.Strong).Centre(),
	).Look(view.Dashed)
}

// albumCard shows an album by a few of its pictures.
func (s *Screen) albumCard(p screen.Page, album *gallery.Album) view.Element {
	id := "album:" + album.ID
	cover := view.Canvas(func(page *widget.Page, r layout.Rect) { s.drawCover(page, r, album) })
	detail := p.Count("solved_of", len(album.Pictures), p.Number(s.Gallery.SolvedIn(album)))
	if album.Away {
		detail = p.Say("album.away_short")
	}
	caption := view.Column(
		view.Text(album.Caption(p.Language)).Style(theme.Strong).MaxLines(mostCaptionLines),
		view.Detail(detail),
	).Gap(0)

	menu := cardMenu(p, id, func() []view.MenuItem { return s.albumMenu(p, album) })
	card := view.Card(id, album.Caption(p.Language), func() { s.Nav.ShowAlbum(album.ID) },
		view.Corner(cover.Aspect(pictureAspect), menu),
		view.Padded(captionMargin, 0, caption),
	)
	rename := func() { s.renameAlbum(album) }
	remove := func() { s.removeAlbum(album) }
	return card.Padding(cardMargin, cardMargin).OnKey(editKeys(rename, remove))
}

// drawCover shows four pictures from all through an album, which say more of it than its first four.
func (s *Screen) drawCover(p *widget.Page, r layout.Rect, album *gallery.Album) {
	const side, seam = 2, 3
	cells := r.Split(side, side, seam)
	step := max(1, len(album.Pictures)/len(cells))
	for i, cell := range cells {
		if i*step < len(album.Pictures) && isInView(p, cell) {
			s.drawWhole(p, cell, album.Pictures[i*step])
		} else {
			p.Fill(cell, pictureRadius, p.Raised)
		}
	}
}
