package leaderboard

import (
	"slices"

	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/view"
)

// View is part of screen.Screen.
func (s *Screen) View(p screen.Page) {
	frame := view.Screen{Title: p.Say("scores.title"), Back: s.BackButton()}
	if s.showsToday {
		frame.Body = view.Column(s.tabs(p), view.Grow(s.todayPanel(p)))
		frame.Show(p.Page)
		return
	}

	frame.Actions = s.filters(p)
	frame.Body = view.Column(s.choices(p), view.Grow(s.results(p)))
	frame.Foot = s.actions(p)
	frame.Show(p.Page)
}

func (s *Screen) choices(p screen.Page) view.Element {
	tabs, order := s.tabs(p), s.orderChoice(p)
	return view.FirstFit(
		view.Row(view.GrowBy(4, tabs), view.GrowBy(3, order)),
		view.Column(tabs, order),
	)
}

// tabs has one for each size, and the last for today's puzzle.
func (s *Screen) tabs(p screen.Page) view.Element {
	var options []view.Option
	for _, size := range s.sizes {
		options = append(options, view.Option{Label: p.Size(size)})
	}
	todayTab := len(options)
	options = append(options, view.Option{Label: p.Say("scores.today"), Name: p.Say("scores.todays_puzzle")})

	chosen := slices.Index(s.sizes, s.listed.size)
	if s.showsToday {
		chosen = todayTab
	}
	return view.Tabs("size", p.Say("shared.size"), options, chosen, func(index int) {
		s.showsToday = index == todayTab
		if !s.showsToday {
			s.wanted.size = s.sizes[index]
		}
	})
}

func (s *Screen) orderChoice(p screen.Page) view.Element {
	values := []string{settings.ByMoves, settings.ByPar, settings.ByTime}
	options := view.Options(p.Say("common.moves"), p.Say("scores.over_par"), p.Say("common.time"))
	chosen := slices.Index(values, settings.RankBy.In(s.Profile.Settings))

	return view.Choice("order", p.Say("scores.rank_by"), options, chosen, func(index int) {
		s.Profile.Set(settings.RankBy.To(values[index]))
	})
}

func (s *Screen) results(p screen.Page) view.Element {
	if len(s.rows) > 0 {
		return view.Panel(view.Grow(view.Scroll("results", s.chart(p), s.table(p))))
	}

	size := s.listed.size
	play := func() { s.Nav.Play(mode.Classic.Deal(s.Profile, size, settings.Picture.In(s.Profile.Settings))) }
	return view.Panel(view.Grow(view.Placeholder(
		icon.Leaderboard,
		p.Say("scores.none_title", p.Size(size)),
		p.Say("scores.none"),
		view.Button("play", p.Say("home.play"), play).Icon(icon.Play).Primary(),
	)))
}

// actions is what can be done with the selected game: all in a row, or where that is too wide, most in a menu.
func (s *Screen) actions(p screen.Page) view.Element {
	selected := s.selectedGame()
	if selected == nil {
		return nil
	}

	watch := view.MenuItem{ID: "watch", Label: p.Say("scores.watch"), Icon: icon.Replay}
	again := view.MenuItem{ID: "again", Label: p.Say("scores.play_deal"), Icon: icon.Play}
	race := view.MenuItem{ID: "race", Label: p.Say("scores.race"), Icon: icon.Race}
	remove := view.MenuItem{ID: "remove", Label: p.Say("common.remove"), Icon: icon.Remove, Press: s.remove}
	if selected.Replay != "" {
		watch.Press = s.watch
		again.Press = s.playSameDeal
		race.Press = s.race
	}

	more := view.IconButton("more", p.Say("scores.more"), icon.Menu, nil)
	return view.FirstFit(
		view.Row(view.Grow(buttonOf(watch)), view.Grow(buttonOf(again)), view.Grow(buttonOf(race)), buttonOf(remove)),
		view.Row(view.Grow(buttonOf(watch)), view.Menu(more, again, race, remove)).NoStack(),
	)
}

func buttonOf(item view.MenuItem) view.Element {
	return view.Button(item.ID, item.Label, item.Press).Icon(item.Icon)
}
