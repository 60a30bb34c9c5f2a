package leaderboard

import (
	"slices"

	"slidepuzzle/game/player"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/view"
)

// filters choose whose games are listed, and whether all of them. In a narrow window they share one menu.
func (s *Screen) filters(p screen.Page) []view.Element {
	flip := func() { s.wanted.allGames = !s.wanted.allGames }
	players := s.playerItems(p)

	if !p.Wide() {
		allGames := view.MenuItem{
			ID: "all_games", Label: p.Say("scores.all_games"), Chosen: s.listed.allGames, Press: flip,
		}
		button := view.IconButton("filters", p.Say("scores.filters"), icon.Custom, nil)
		return []view.Element{view.Menu(button, slices.Insert(players, 0, allGames)...)}
	}

	playerButton := view.Button("player", whose(p, s.listed.player), nil).Icon(icon.People).IconAfter(icon.Expand)
	return []view.Element{
		view.If(players != nil, view.Menu(playerButton.Pill(), players...)),
		view.Button("all_games", p.Say("scores.all_games"), flip).Icon(icon.List).On(s.listed.allGames).Pill(),
	}
}

// playerItems has none for someone who plays alone.
func (s *Screen) playerItems(p screen.Page) []view.MenuItem {
	players := s.Profile.Players()
	if len(players) < 2 {
		return nil
	}

	item := func(id string, who *player.Player) view.MenuItem {
		return view.MenuItem{
			ID:     "show:" + id,
			Label:  whose(p, who),
			Chosen: who == s.listed.player,
			Press:  func() { s.wanted.player = who },
		}
	}
	items := []view.MenuItem{item("everyone", nil)}
	for _, who := range players {
		items = append(items, item(who.ID, who))
	}
	return items
}

func whose(p screen.Page, who *player.Player) string {
	if who == nil {
		return p.Say("scores.everyone")
	}
	return screen.PlayerName(p.Language, who.Name())
}
