package words

import (
	"strconv"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

// Hint is a piece of advice in words.
type Hint struct {
	Context string // "Row 2"
	Title   string // "Bring 6 to its place", the same for the whole step
	Why     string // one or two sentences on where the gap goes, and why
	Next    string // "Slide 15 down.", for where no arrow shows the move
}

var kindKeys = [...]string{
	method.Place: "place", method.ParkFirst: "park_first", method.ParkSecond: "park_second", method.TurnIn: "turn_in",
	method.Untangle: "untangle", method.TurnLast: "turn_last", method.FillGap: "fill_gap",
}

var reasonKeys = [...]string{
	method.GoRound: "round", method.Push: "push", method.Follow: "follow", method.ShutIn: "shut_in", method.Swapped: "swapped",
	method.Lap1: "lap1", method.Lap2: "lap2", method.Lap3: "lap3", method.Lap4: "lap4",
}

// Advice says what to do and why.
func (l Language) Advice(a method.Advice) Hint {
	context := l.part(a.Part)
	if a.Step.Kind == method.FillGap {
		context = l.Say("part.nearly_solved")
	}
	return Hint{
		Context: context,
		Title:   l.ofPair("hint_title."+kindKeys[a.Step.Kind], a.Step, l.side(a.Inward)),
		Why:     l.why(a),
		Next:    l.ofSlide("next", a.Mover, a.Move),
	}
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

func (l Language) why(a method.Advice) string {
	kind, reason := kindKeys[a.Step.Kind], reasonKeys[a.Reason]
	switch a.Reason {
	case method.Follow, method.ShutIn:
		return l.ofPair("hint_pair."+reason, a.Step, l.way(a.Move))
	case method.Swapped:
		return l.ofPair("hint_pair."+reason, a.Step, l.side(a.Inward))
	case method.Lap1, method.Lap2, method.Lap3, method.Lap4:
		turn := l.Say("hint_lap.anticlockwise")
		if a.Clockwise {
			turn = l.Say("hint_lap.clockwise")
		}
		side := l.side(a.Inward)
		return l.Say("sentences.joined", l.Say("hint_lap."+reason, turn, side), l.ofPair("hint_pair.after_"+reason, a.Step, side))
	}
	switch a.Step.Kind {
	case method.Place:
		return l.ofSlide("place_"+reason, a.Tile, a.Last)
	case method.TurnLast, method.FillGap:
		return l.ofSlide(kind, a.Tile, a.Last)
	}
	return l.Say("sentences.joined", l.ofPair("hint_pair."+kind, a.Step, l.side(a.Inward)), l.ofSlide("pair_"+reason, a.Tile, a.Last))
}

// ofSlide says a line about a tile's move. The gap must be on the side that the tile slides to.
func (l Language) ofSlide(key string, tile int, m game.Move) string {
	return l.Say("hint_gap."+key, strconv.Itoa(tile), l.side(m), l.way(m))
}

func (l Language) ofPair(key string, s method.Step, direction string) string {
	return l.Say(key, strconv.Itoa(s.First), strconv.Itoa(s.Second), direction)
}

func (l Language) side(m game.Move) string { return l.Say("side." + m.String()) }

func (l Language) way(m game.Move) string { return l.Say("way." + m.String()) }
