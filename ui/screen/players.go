package screen

import (
	"slices"
	"strconv"

	"slidepuzzle/game/player"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// players asks who is playing. With the chip that opens it, that is two clicks.
type players struct {
	nav     *navigator
	profile *player.Profile
	games   *session.Controller

	scroller widget.Scroller
}

func (s *players) view(p page) {
	const rowHeight, gap, mostRows = 60, 8, 5
	all, current := s.profile.Players(), s.profile.Player()
	listHeight := float64(min(mostRows, len(all)))*(rowHeight+gap) - gap
	body, buttons := viewDialog(p, p.Say("players.title"), listHeight)
	p.List(body, widget.List{
		ID: "players", Scroller: &s.scroller, Count: len(all), Columns: 1, Height: rowHeight, Gap: gap,
		Item: func(i int, r layout.Rect) { s.viewPlayer(p, r, all[i]) },
	})
	p.Primary = "player:" + current.ID
	actions := []widget.Button{{ID: "cancel", Label: p.Say("common.close"), Icon: icon.Close, Press: s.nav.back}}
	// A young player can hand over, and no more; unless there is no one to hand over to.
	if s.mayEdit() {
		actions = append(actions, widget.Button{ID: "add", Label: p.Say("players.add"), Icon: icon.Add, Press: func() { s.nav.askAboutPlayer(nil) }})
	}
	p.Buttons(buttons, len(actions), theme.Gap, actions...)
}

func (s *players) mayEdit() bool {
	return !s.profile.Player().Young() || !slices.ContainsFunc(s.profile.Players(), func(other *player.Player) bool { return !other.Young() })
}

func (s *players) viewPlayer(p page, r layout.Rect, player *player.Player) {
	current := s.profile.Player()
	var edit layout.Rect
	if !current.Young() || s.mayEdit() && player == current {
		edit = r.CutRight(theme.ButtonHeight, theme.Gap)
	}
	p.Card(widget.Control{ID: "player:" + player.ID, Rect: r, Press: func() {
		s.games.SwitchPlayer(player)
		s.nav.startAfresh()
	}}, player == current)
	r = r.Inset(theme.Gap, theme.Gap)
	viewAvatar(p, r.CutLeft(r.H, 12), player)
	p.Label(r, playerName(p.Language, player.Name()), theme.Type{Size: 18, Weight: theme.Medium}, p.Text, widget.Left)
	if !edit.Empty() {
		p.IconButton(edit, widget.Button{ID: "edit:" + player.ID, Label: p.Say("players.edit"), Icon: icon.Edit, Press: func() { s.nav.askAboutPlayer(player) }})
	}
}

// playerForm adds a player, or changes one.
type playerForm struct {
	nav     *navigator
	profile *player.Profile
	games   *session.Controller

	player  *player.Player // nil for a new one
	name    *widget.Editor
	colour  int
	young   bool
	refusal error
}

func (s *playerForm) view(p page) {
	title, accept := p.Say("players.add"), p.Say("players.start")
	if s.player != nil {
		title, accept = p.Say("players.edit"), p.Say("common.ok")
	}
	body, buttons := viewDialog(p, title, 214)
	p.Primary = "name"
	p.Field(body.CutTop(theme.ButtonHeight, 2), widget.Field{ID: "name", Editor: s.name, Placeholder: p.Say("players.name"), Enter: s.accept})
	if refusal := body.CutTop(22, 4); s.refusal != nil {
		p.Label(refusal, p.Explain(s.refusal), theme.Small, p.Warning, widget.Left)
	}
	for i, cell := range body.CutTop(36, theme.Pad).Split(settings.Colours, 1, 6) {
		disc := cell.Fit(1)
		state := p.Control(widget.Control{ID: "colour:" + strconv.Itoa(i), Rect: disc, Group: "colours", Press: func() { s.colour = i }})
		if p.Fill(disc, disc.H, theme.Bright[i]); i == s.colour {
			p.Icon(disc.Inset(6, 6), icon.Check, theme.OnAccent)
		}
		p.FocusRing(state, disc, disc.H)
	}
	viewToggle(p, body.CutTop(34, 4), toggle{"young", p.Say("players.young"), s.young, func() { s.young = !s.young }})
	p.Paragraph(body, p.Say("players.about_young"), theme.Small, p.Muted, widget.Left)
	actions := []widget.Button{
		{ID: "cancel", Label: p.Say("common.cancel"), Press: s.nav.askWhoPlays},
		{ID: "ok", Label: accept, Look: widget.Primary, Press: s.accept},
	}
	if s.player != nil && len(s.profile.Players()) > 1 && !s.profile.Player().Young() {
		actions = slices.Insert(actions, 0, widget.Button{ID: "remove", Label: p.Say("common.remove"), Icon: icon.Remove, Press: func() { s.askToRemove(p) }})
	}
	p.Buttons(buttons, len(actions), theme.Gap, actions...)
}

func (s *playerForm) accept() {
	name, player := s.name.Text(), s.player
	if unchanged := player != nil && name == player.Name(); !unchanged {
		if s.refusal = s.profile.CheckName(player, name); s.refusal != nil {
			return
		}
	}
	if player == nil {
		player = s.profile.Enrol(name)
		s.profile.Keep(s.profile.Player())
		s.games.SwitchPlayer(player)
	}
	s.profile.Rename(player, name)
	s.profile.Describe(player, s.colour, s.young)
	s.nav.startAfresh()
}

func (s *playerForm) askToRemove(p page) {
	name := playerName(p.Language, s.player.Name())
	askToRemove(s.nav, line("players.remove_title", name), line("players.remove", name), func() { s.games.RemovePlayer(s.player) })
}
