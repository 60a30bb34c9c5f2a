package words

import (
	"strconv"

	"slidepuzzle/game/coach"
	"slidepuzzle/game/method"
)

// Hint is a piece of advice in words. Each part stands alone, so that a screen can put the move first.
type Hint struct {
	Move    string // "Slide 15 down."
	Context string // "Row 2", or empty
	Title   string // "Park 3 in 4's place", the same for the whole step
	Why     string // the reason for the move
	How     string // where the gap must go first, if Why does not say so; or empty
}

var titleKeys = map[method.Kind]string{
	method.Place:     "hint_title.place",
	method.ParkFirst: "hint_title.park_first",
	method.TurnIn:    "hint_title.turn_in",
	method.SendAway:  "hint_title.send_away",
	method.TurnLast:  "hint_title.turn_last",
	method.FillGap:   "hint_title.fill_gap",
	method.Shortcut:  "hint_title.shortcut",
}

var tileReasonKeys = map[method.Reason]string{
	method.Nearer:    "hint_tile.nearer",
	method.OnlyRound: "hint_tile.only_round",
	method.GapIsHome: "hint_tile.gap_is_home",
	method.OnlyGain:  "hint_tile.only_gain",
	method.LongerRun: "hint_tile.longer_run",
	method.StepAside: "hint_tile.step_aside",
}

var pairReasonKeys = map[method.Reason]string{
	method.GoInTogether: "hint_pair.go_in_together",
	method.SecondIsAway: "hint_pair.second_is_away",
	method.KeepParked:   "hint_pair.keep_parked",
	method.BothParked:   "hint_pair.both_parked",
	method.Follow:       "hint_pair.follow",
	method.Swapped:      "hint_pair.swapped",
	method.TooClose:     "hint_pair.too_close",
}

// Advice says what to do and why.
func (l Language) Advice(a method.Advice) Hint {
	hint := Hint{
		Move:    l.Say("hint_move."+directionKeys[a.Move], strconv.Itoa(a.Mover)),
		Context: l.hintContext(a),
		Title:   l.hintTitle(a),
	}

	tile := strconv.Itoa(a.Tile)
	goRound := l.Say("hint_round."+directionKeys[a.TileMove], tile)
	pairKey, isOfPair := pairReasonKeys[a.Reason]
	switch {
	case isOfPair:
		hint.Why = l.sayOfPair(pairKey, a.Step)
		if a.Mover != a.Tile {
			hint.How = goRound
		}
	case a.Reason == method.GoRound:
		hint.Why = goRound
	default:
		hint.Why = l.Say(tileReasonKeys[a.Reason], tile)
	}
	return hint
}

func (l Language) hintContext(a method.Advice) string {
	switch a.Step.Kind {
	case method.Shortcut:
		return ""
	case method.FillGap:
		return l.Say("part.nearly_solved")
	}
	return l.part(a.Part)
}

func (l Language) hintTitle(a method.Advice) string {
	if a.Step.Kind == method.ParkSecond {
		return l.sayOfPair("hint_title.park_second_"+directionKeys[a.Inward], a.Step)
	}
	return l.sayOfPair(titleKeys[a.Step.Kind], a.Step)
}

func (l Language) sayOfPair(key string, step method.Step) string {
	return l.Say(key, strconv.Itoa(step.First), strconv.Itoa(step.Second))
}

// Stage names a stage of a game, such as "Column 1".
func (l Language) Stage(s method.Stage) string { return l.part(s.Part) }

func (l Language) part(p method.Part) string {
	switch p.Shape {
	case method.Row:
		return l.Say("part.row", strconv.Itoa(p.Number))
	case method.Column:
		return l.Say("part.column", strconv.Itoa(p.Number))
	}
	return l.Say("part.last_square")
}

// Notice says in one line what the coach has noticed.
func (l Language) Notice(n coach.Notice) string {
	switch {
	case n.Kind == coach.Circling:
		return l.Say("coach.circling")
	case n.Kind == coach.Stuck:
		return l.sayOfPair("coach.stuck", n.Pair)
	case n.Part.Shape == method.Row:
		return l.Say("coach.broken_row", strconv.Itoa(n.Part.Number))
	}
	return l.Say("coach.broken_column", strconv.Itoa(n.Part.Number))
}
