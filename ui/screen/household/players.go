// Package household is the dialogs about players: who is playing, adding and
// changing one, and the gate that keeps a young player in their own world.
package household

import (
	"slidepuzzle/game/player"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
)

// mostNameLines is how many lines a name may take, since one from a file can be of any length.
const mostNameLines = 2

// Chooser asks who is playing. With the button that opens it, changing player takes two clicks.
type Chooser struct {
	*screen.Env
}

// New returns the dialog, and looks for what other copies of the game have done to the players.
func New(env *screen.Env) *Chooser {
	env.Profile.LoadScores()
	return &Chooser{Env: env}
}

// showWithUndo goes back to the list of players after a change that can be taken back.
func showWithUndo(env *screen.Env, done screen.Message, undo func()) {
	env.Nav.StartAfresh()
	env.Nav.Ask(New(env))
	env.Notices.OfferUndo(done, undo)
}

// View is part of screen.Screen.
func (c *Chooser) View(p screen.Page) {
	players := c.Profile.Players()
	row := func(index int) view.Element { return c.playerRow(p, players[index]) }

	view.Dialog{
		Title: p.Say("players.title"),
		Body:  view.List("players", p.Say("players.list"), len(players), row),
		Buttons: []view.Element{
			view.Button("cancel", p.Say("common.close"), c.Nav.Back),
			view.Button("add", p.Say("players.add"), c.add).Icon(icon.Add),
		},
	}.Show(p.Page)
}

func (c *Chooser) playerRow(p screen.Page, who *player.Player) view.Element {
	name := nameOf(p, who)
	isCurrent := who == c.Profile.Player()

	var detail string
	if who.Young() {
		detail = p.Say("players.young")
	}
	choose := func() {
		c.Games.SwitchPlayer(who)
		c.Nav.StartAfresh()
	}
	card := view.Card("player:"+who.ID, name, choose, nameplate(p, who, detail))

	edit := func() { c.Nav.Ask(newForm(c.Env, who)) }
	return view.Row(
		view.Grow(card.Chosen(isCurrent).StartFocus(isCurrent)),
		view.IconButton("edit:"+who.ID, p.Say("players.edit_named", name), icon.Edit, edit),
	).NoStack()
}

func (c *Chooser) add() { c.Nav.Ask(newForm(c.Env, nil)) }

func nameOf(p screen.Page, who *player.Player) string {
	return screen.PlayerName(p.Language, who.Name())
}

// nameplate is a player's avatar and name, with a detail that may be empty.
func nameplate(p screen.Page, who *player.Player, detail string) view.Element {
	name := view.Text(nameOf(p, who)).Style(theme.Label).MaxLines(mostNameLines)
	return view.Row(
		p.Avatar(who),
		view.Grow(view.Column(name, view.Detail(detail)).Gap(0)),
	).NoStack()
}
