package yourdata

import (
	"slices"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/player"
	"slidepuzzle/game/record"
	"slidepuzzle/scores"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
)

// kindLook is how one sort of thing shows in the bin.
type kindLook struct {
	icon    icon.Icon
	message string // with the date of the removal
}

var kindLooks = map[string]kindLook{
	player.KindPlayer: {icon: icon.Player, message: "bin.player"},
	player.KindResult: {icon: icon.Leaderboard, message: "bin.result"},
	player.KindSolve:  {icon: icon.Speed, message: "bin.solve"},
	record.BinKind:    {icon: icon.Shelf, message: "bin.game"},
	"album":           {icon: icon.Album, message: "bin.album"},
	"picture":         {icon: icon.Picture, message: "bin.picture"},
}

// otherKind is for whatever a later version has put in the bin.
var otherKind = kindLook{icon: icon.Remove, message: "bin.other_kind"}

func (s *Page) readBin() {
	s.Profile.ReadBin(func(bin []datadir.Removed) {
		s.bin = bin
		s.isRead = true
	})
}

func (s *Page) binPanel(p screen.Page) view.Element {
	empty := view.Button("empty", p.Say("bin.empty"), s.askToEmpty).Icon(icon.Erase)
	header := view.Row(
		view.Grow(view.Titled(p.Say("bin.title"), p.Say("bin.about"))),
		view.If(len(s.bin) > 0, empty),
	)

	if len(s.bin) == 0 {
		nothing := view.Placeholder(icon.Remove, p.Say("bin.is_empty"), "", nil)
		return view.Panel(header, view.Grow(view.If(s.isRead, nothing)))
	}
	row := func(index int) view.Element { return s.thingRow(p, s.bin[index]) }
	return view.Panel(header, view.List("bin", p.Say("bin.title"), len(s.bin), row))
}

func (s *Page) thingRow(p screen.Page, thing datadir.Removed) view.Element {
	const mostNameLines = 2

	look, isKnown := kindLooks[thing.Kind]
	if !isKnown {
		look = otherKind
	}
	name := nameOf(p, thing)

	description := view.Row(
		view.AccentIcon(look.icon, theme.Title),
		view.Grow(view.Column(
			view.Text(name).Style(theme.Strong).MaxLines(mostNameLines),
			view.Detail(p.Say(look.message, p.Date(thing.At.Local()))),
		).Gap(0)),
	).NoStack()

	restore := view.Button("restore:"+thing.ID, p.Say("bin.restore"), func() { s.restore(thing) })
	erase := view.IconButton("delete:"+thing.ID, p.Say("bin.delete"), icon.Erase, func() { s.askToDelete(thing, name) })
	buttons := view.Row(view.Grow(restore.Icon(icon.Restore).Value(name)), erase.Value(name)).NoStack()

	return view.Panel(view.Row(view.Grow(description), buttons)).Look(view.Sunken).Padding(theme.Pad, theme.Gap)
}

func nameOf(p screen.Page, thing datadir.Removed) string {
	switch {
	case thing.Kind == player.KindPlayer:
		return screen.PlayerName(p.Language, thing.Name)
	case thing.Name == "":
		return p.Say("bin.no_name")
	default:
		return scores.Printable(thing.Name)
	}
}

// restore leaves the thing in the list until it is back, so that a write which fails is not taken for done.
func (s *Page) restore(thing datadir.Removed) {
	s.Profile.Restore(thing.ID, func(err error) {
		if err == nil {
			s.Notices.Confirm(screen.Line("bin.restored"))
		}
		s.Gallery.Refresh()
		s.Games.LookAtShelf()
		s.readBin()
	})
}

func (s *Page) askToDelete(thing datadir.Removed, name string) {
	s.ask(screen.Line("bin.delete_title"), screen.Line("bin.delete_text", name), thing)
}

func (s *Page) askToEmpty() {
	s.ask(screen.Line("bin.empty_title"), screen.Line("bin.empty_text"), slices.Clone(s.bin)...)
}

// ask deletes only the things that the player has seen, though another window may have added more.
func (s *Page) ask(title, text screen.Message, things ...datadir.Removed) {
	var ids []string
	for _, thing := range things {
		ids = append(ids, thing.ID)
	}

	s.Nav.Ask(&screen.Question{
		Nav:   s.Nav,
		Title: title,
		Text:  text,
		Yes:   screen.Line("bin.delete"),
		No:    screen.Line("common.cancel"),
		Then: func() {
			s.Notices.ForgetUndos()
			s.Profile.DeleteForGood(ids...)
			s.Games.LookAtShelf()
			s.readBin()
		},
	})
}
