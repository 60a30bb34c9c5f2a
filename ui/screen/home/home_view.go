package home

import (
	"slices"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

func (s *home) View(p screen.Page) {
	all := p.Inside().Middle(1120, p.Bounds.H)
	if p.Wide() {
		all = all.Middle(all.W-theme.Margin*screen.Spare(p.Bounds.W, 900, 1040), 760)
	} else {
		all = all.Middle(680, 1240)
	}
	s.viewHeader(p, all.CutTop(screen.HeaderHeight, p.Gap()))
	if s.Profile.Player().Young() {
		s.viewYoung(p, all)
		return
	}
	const leastMenu, fullMenu = 330, 432
	s.viewCards(p, all.CutBottom(92+52*screen.Spare(all.H, 476, 600), p.Gap()))
	switch {
	case p.Wide():
		s.viewCover(p, all.CutLeft(min(all.H, all.W-440), p.Gap()+4))
	case all.H > leastMenu+220:
		s.viewCover(p, all.CutTop(max(200, all.H-fullMenu), p.Gap()))
	}
	s.viewMenu(p, all)
}

func (s *home) viewHeader(p screen.Page, r layout.Rect) {
	var buttons []widget.Button
	if !s.Profile.Player().Young() {
		buttons = []widget.Button{
			{ID: "scores", Label: p.Say("scores.title"), Icon: icon.Leaderboard, Press: func() { s.Nav.ShowLeaderboard(s.size()) }},
			{ID: "settings", Label: p.Say("settings.title"), Icon: icon.Settings, Press: s.Nav.ShowSettings},
			{ID: "help", Label: p.Say("help.title"), Icon: icon.Help, Key: "F1", Press: s.Nav.ShowHelp},
		}
		if len(s.Games.Unfinished()) > 0 {
			buttons = slices.Insert(buttons, 0, widget.Button{ID: "shelf", Label: p.Say("shelf.title"), Icon: icon.Shelf, Press: func() { s.Nav.Open(newShelf(s.Env)) }})
		}
	}
	icons := r.CutRight(float64(len(buttons))*(screen.HeaderHeight+8), 0)
	player := s.Profile.Player()
	name := screen.PlayerName(p.Language, player.Name())
	chip := r.CutRight(min(p.Ruler.Width(name, theme.Strong)+86, 200, r.W-170), theme.Gap)
	p.Label(r, p.Say("home.title"), theme.Type{Size: 32, Weight: theme.Bold}, p.Text, widget.Left)

	state := p.Control(widget.Control{ID: "players", Rect: chip, Tip: p.Say("players.switch"), Press: s.Nav.AskWhoPlays})
	if p.Glass(chip, chip.H/2, p.Raised); state.Hovered {
		p.Fill(chip, chip.H/2, theme.Fade(p.Raised, 0.5))
	}
	p.FocusRing(state, chip, chip.H/2)
	screen.ViewAvatar(p, chip.CutLeft(chip.H, 4).Inset(6, 6), player)
	p.Icon(chip.CutRight(34, 0).Inset(7, 7), icon.Expand, p.Text)
	p.Label(chip, name, theme.Strong, p.Text, widget.Left)
	for _, b := range buttons {
		icons.CutLeft(8, 0)
		p.IconButton(icons.CutLeft(screen.HeaderHeight, 0), b)
	}
}

func (s *home) viewCover(p screen.Page, room layout.Rect) {
	v := board.Fit(p.Page, room, s.size(), s.art)
	v.Numbers = board.NoTiles
	v.Cover(p.Page)
	p.Control(widget.Control{ID: "cover", Rect: v.Grid.Area(), PointerOnly: true, Press: s.playCover})
}

func (s *home) viewMenu(p screen.Page, r layout.Rect) {
	const captionHeight, thumbnails = 28, 5
	ample := screen.Spare(r.H, 330, 432)
	p.Surface(r)
	r = r.Inset(14+10*ample, 8+8*ample)
	gap := 6 + 8*ample
	side := min((r.W+theme.Gap)/thumbnails-theme.Gap, r.H*0.24)

	viewSection(p, r.CutTop(captionHeight, 4), p.Say("home.picture"), widget.Button{ID: "pictures", Label: p.Say("home.all_pictures"), Press: s.Nav.ShowPictures})
	s.viewPictures(p, r.CutTop(side, gap))
	custom := widget.Button{ID: "custom", Label: p.Say("home.custom"), Press: func() { s.Nav.Ask(newCustom(s.Env)) }}
	if !slices.Contains(screen.MainSizes, s.size()) {
		custom.Label = p.Say("home.custom_size", p.Size(s.size()))
	}
	viewSection(p, r.CutTop(captionHeight, 4), p.Say("home.difficulty"), custom)
	r.CutBottom(4+4*ample, 0)
	play := r.CutBottom(54+20*ample, 12+14*ample)
	s.viewSizes(p, r)
	s.viewPlay(p, play)
}

// viewSection heads a part of the menu with a caption and a link.
func viewSection(p screen.Page, r layout.Rect, caption string, link widget.Button) {
	p.Label(r, caption, theme.Type{Size: 15, Weight: theme.Medium}, p.Muted, widget.Left)
	screen.ViewLink(p, r, link)
}

// viewPictures shows as many pictures as fit, the chosen one among them, and then "Your own".
func (s *home) viewPictures(p screen.Page, r layout.Rect) {
	ids := gallery.BuiltIn()
	ids = ids[:min(len(ids), int((r.W+theme.Gap+1)/(r.H+theme.Gap))-1)]
	if !slices.Contains(ids, s.art.ID) {
		ids[len(ids)-1] = s.art.ID
	}
	cells := r.Split(len(ids)+1, 1, theme.Gap)
	for i, id := range ids {
		choose := func() { s.Profile.Set(settings.Picture.To(id)) }
		state := p.Control(widget.Control{ID: "picture:" + id, Rect: cells[i], Tip: screen.PictureTitle(p.Language, s.Gallery, id), Press: choose})
		screen.ViewThumbnail(p, s.Gallery, cells[i], id)
		p.Choice(cells[i], theme.Radius, state, id == s.art.ID)
	}
	screen.ViewAdder(p, cells[len(ids)], screen.OwnPictureButton(p, s.Importer))
}

func (s *home) viewSizes(p screen.Page, r layout.Rect) {
	for i, card := range r.Split(len(screen.MainSizes), 1, theme.Gap) {
		size := screen.MainSizes[i]
		choose := func() { s.Profile.Set(settings.Size.To(size)) }
		p.Card(widget.Control{ID: size.String(), Rect: card, Press: choose}, size == s.size())
		inside := card.Inset(6, 6).Middle(card.W, 82)
		p.Label(inside.CutTop(inside.H*0.44, 0), p.Size(size), theme.Type{Size: 27, Weight: theme.Bold}, p.Text, widget.Centre)
		p.Label(inside.CutTop(inside.H*0.52, 0), p.Say("level."+size.String()), theme.Strong, p.Muted, widget.Centre)
		p.Rating(inside, s.bestStars[size], widget.Centre)
	}
}

func (s *home) viewPlay(p screen.Page, r layout.Rect) {
	play := widget.Button{ID: "play", Label: p.Say("home.play"), Icon: icon.Play, Look: widget.Primary, Press: s.Play}
	if unfinished := s.Games.Unfinished(); len(unfinished) > 0 {
		latest := unfinished[0]
		play.Label, play.Icon, play.Look = p.Say("home.new_game"), icon.Deal, widget.Plain
		p.Button(r.CutLeft(r.W*0.6, theme.Gap), widget.Button{
			ID: "continue", Label: p.Say("home.continue"), Icon: icon.Play, Note: p.Size(latest.Board.Size()), Look: widget.Primary,
			Press: func() { s.Nav.Resume(latest.ID) },
		})
	}
	p.Button(r, play)
}
