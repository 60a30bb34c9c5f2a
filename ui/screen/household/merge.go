package household

import (
	"slices"

	"slidepuzzle/game/journey"
	"slidepuzzle/game/player"
	"slidepuzzle/scores"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/view"
)

// merger asks who a player really is, when one person has become two players.
type merger struct {
	*screen.Env
	player *player.Player
}

func (m *merger) View(p screen.Page) {
	others := slices.DeleteFunc(m.Profile.Players(), func(other *player.Player) bool { return other == m.player })
	card := func(index int) view.Element {
		other := others[index]
		merge := func() { m.mergeInto(other) }
		return view.Card("into:"+other.ID, nameOf(p, other), merge, nameplate(p, other, m.achievements(p, other)))
	}

	cancel := func() { m.Nav.Ask(newForm(m.Env, m.player)) }
	view.Dialog{
		Title: p.Say("players.merge_title"),
		Body: view.Column(
			nameplate(p, m.player, m.achievements(p, m.player)),
			view.Text(p.Say("players.merge_text")),
			view.List("players", p.Say("players.list"), len(others), card),
		),
		Buttons: []view.Element{view.Button("cancel", p.Say("common.cancel"), cancel).StartFocus(true)},
	}.Show(p.Page)
}

// achievements tell apart two players with one name, or with none.
func (m *merger) achievements(p screen.Page, who *player.Player) string {
	games := len(scores.Select(m.Profile.Entries(), who.Won))
	_, stars := who.Progress(journey.Levels())
	return p.Count("games", games) + " · " + p.Count("stars", stars)
}

func (m *merger) mergeInto(heir *player.Player) {
	if m.player == m.Profile.Player() {
		m.Games.SwitchPlayer(heir)
	}
	m.Profile.Merge(m.player, heir)
	showWithUndo(m.Env, screen.Line("players.merged"), func() { m.Profile.Unmerge(m.player) })
}
