// Package household is the dialogs for choosing, adding and changing players.
package household

import (
	"slices"
	"strconv"

	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// players asks who is playing. With the chip that opens it, that is two clicks.
type players struct {
	*screen.Env

	scroller widget.Scroller
}

// New asks who is playing.
func New(env *screen.Env) *players {
	return &players{Env: env}
}

func (s *players) View(p screen.Page) {
	const rowHeight, gap, mostRows = 60, 8, 5
	all, current := s.Profile.Players(), s.Profile.Player()
	listHeight := float64(min(mostRows, len(all)))*(rowHeight+gap) - gap
	body, buttons := screen.ViewDialog(p, p.Say("players.title"), listHeight)
	p.List(body, widget.List{
		ID: "players", Scroller: &s.scroller, Count: len(all), Columns: 1, Height: rowHeight, Gap: gap,
		Item: func(i int, r layout.Rect) { s.viewPlayer(p, r, all[i]) },
	})
	p.Primary = "player:" + current.ID
	actions := []widget.Button{{ID: "cancel", Label: p.Say("common.close"), Icon: icon.Close, Press: s.Nav.Back}}
	// A young player can hand over, and no more; unless there is no one to hand over to.
	if s.mayEdit() {
		actions = append(actions, widget.Button{ID: "add", Label: p.Say("players.add"), Icon: icon.Add, Press: func() { s.Nav.Ask(newPlayerForm(s.Env, nil)) }})
	}
	p.Buttons(buttons, len(actions), theme.Gap, actions...)
}

func (s *players) mayEdit() bool {
	return !s.Profile.Player().Young() || !slices.ContainsFunc(s.Profile.Players(), func(other *player.Player) bool { return !other.Young() })
}

func (s *players) viewPlayer(p screen.Page, r layout.Rect, player *player.Player) {
	current := s.Profile.Player()
	var edit layout.Rect
	if !current.Young() || s.mayEdit() && player == current {
		edit = r.CutRight(theme.ButtonHeight, theme.Gap)
	}
	p.Card(widget.Control{ID: "player:" + player.ID, Rect: r, Press: func() {
		s.Games.SwitchPlayer(player)
		s.Nav.StartAfresh()
	}}, player == current)
	r = r.Inset(theme.Gap, theme.Gap)
	screen.ViewAvatar(p, r.CutLeft(r.H, 12), player)
	p.Label(r, screen.PlayerName(p.Language, player.Name()), theme.Type{Size: 18, Weight: theme.Medium}, p.Text, widget.Left)
	if !edit.Empty() {
		p.IconButton(edit, widget.Button{ID: "edit:" + player.ID, Label: p.Say("players.edit"), Icon: icon.Edit, Press: func() { s.Nav.Ask(newPlayerForm(s.Env, player)) }})
	}
}

// playerForm adds a player, or changes one.
type playerForm struct {
	*screen.Env

	player  *player.Player // nil for a new one
	name    *widget.Editor
	colour  int
	young   bool
	refusal error
}

// newPlayerForm asks for a new player if who is nil.
func newPlayerForm(env *screen.Env, who *player.Player) *playerForm {
	s := &playerForm{Env: env, player: who, name: widget.NewEditor("", screen.LongestName), colour: env.Profile.FreeColour()}
	if who != nil {
		s.name, s.colour, s.young = widget.NewEditor(who.Name(), screen.LongestName), who.Colour(), who.Young()
	}
	return s
}

func (s *playerForm) View(p screen.Page) {
	title, accept := p.Say("players.add"), p.Say("players.start")
	if s.player != nil {
		title, accept = p.Say("players.edit"), p.Say("common.ok")
	}
	body, buttons := screen.ViewDialog(p, title, 214)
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
	screen.ViewToggle(p, body.CutTop(34, 4), screen.Toggle{"young", p.Say("players.young"), s.young, func() { s.young = !s.young }})
	p.Paragraph(body, p.Say("players.about_young"), theme.Small, p.Muted, widget.Left)
	actions := []widget.Button{
		{ID: "cancel", Label: p.Say("common.cancel"), Press: s.Nav.AskWhoPlays},
		{ID: "ok", Label: accept, Look: widget.Primary, Press: s.accept},
	}
	if s.player != nil && len(s.Profile.Players()) > 1 && !s.Profile.Player().Young() {
		actions = slices.Insert(actions, 0, widget.Button{ID: "remove", Label: p.Say("common.remove"), Icon: icon.Remove, Press: func() { s.askToRemove(p) }})
	}
	p.Buttons(buttons, len(actions), theme.Gap, actions...)
}

func (s *playerForm) accept() {
	name, player := s.name.Text(), s.player
	if unchanged := player != nil && name == player.Name(); !unchanged {
		if s.refusal = s.Profile.CheckName(player, name); s.refusal != nil {
			return
		}
	}
	if player == nil {
		player = s.Profile.Enrol(name)
		s.Profile.Keep(s.Profile.Player())
		s.Games.SwitchPlayer(player)
	}
	s.Profile.Rename(player, name)
	s.Profile.Describe(player, s.colour, s.young)
	s.Nav.StartAfresh()
}

func (s *playerForm) askToRemove(p screen.Page) {
	name := screen.PlayerName(p.Language, s.player.Name())
	screen.AskToRemove(s.Nav, screen.Line("players.remove_title", name), screen.Line("players.remove", name), func() { s.Games.RemovePlayer(s.player) })
}
