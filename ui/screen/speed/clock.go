package speed

import (
	"cmp"
	"slices"
	"time"

	"slidepuzzle/game/player"
	"slidepuzzle/scores"
	"slidepuzzle/scores/speed"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
)

func (s *Screen) clock(p screen.Page) view.Element {
	style := theme.Clock
	if s.elapsed() >= time.Minute || p.Cramped() {
		style = theme.Display
	}
	return view.Panel(view.Column(
		view.Text(s.clockCaption(p)).Style(theme.Caption).Accent().Centre(),
		view.Text(s.clockFace(p)).Style(style).Centre(),
		view.Detail(s.pace(p)).Centre(),
	).Gap(0)).Padding(theme.Gap, theme.Gap)
}

// clockFace shows tenths while the clock runs, and thousandths once it has stopped.
func (s *Screen) clockFace(p screen.Page) string {
	elapsed := s.elapsed()
	switch {
	case s.game.Won():
		return p.Result(speed.Result(max(time.Millisecond, elapsed)))
	case elapsed < time.Minute:
		return p.Decimal(elapsed.Truncate(clockStep).Seconds(), 1)
	default:
		return p.WithDecimalSign(scores.Stopwatch(elapsed))
	}
}

// clockCaption is the line over the clock. It is always about the board on the screen.
func (s *Screen) clockCaption(p screen.Page) string {
	won, _ := s.justWon()
	switch {
	case s.practice() == player.TooFast:
		return p.Say("speed.too_fast")
	case s.practice() != "":
		return p.Say("speed.retried")
	case won.Beaten != nil:
		return describeBest(p, won.Beaten)
	default:
		description := s.deal.Describe(p.Language)
		return cmp.Or(description.Kind, description.Title)
	}
}

// describeBest names the best that a solve set: the single time if it beat that, and otherwise the longest average.
func describeBest(p screen.Page, beaten []int) string {
	if slices.Contains(beaten, 1) {
		return p.Say("speed.best_single")
	}
	return p.Say("speed.best_average", p.Number(slices.Max(beaten)))
}

// pace gives the moves so far and their rate: of this board, or of the whole attempt once that is over.
func (s *Screen) pace(p screen.Page) string {
	moves := s.game.Moves()
	taken := s.game.Elapsed()
	if won, counted := s.justWon(); counted {
		moves = won.Moves
		taken = won.Time
	}
	if moves < 2 || taken == 0 {
		return p.Count("moves", moves)
	}
	rate := float64(moves) / taken.Seconds()
	return p.Count("moves_at_rate", moves, p.Decimal(rate, 2))
}
