package terminal

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"slidepuzzle/game"
	"slidepuzzle/scores"
)

// directionKeys end the keys of the messages that exist once for each direction.
var directionKeys = map[game.Move]string{
	game.Up:    "up",
	game.Down:  "down",
	game.Left:  "left",
	game.Right: "right",
}

func (s *state) say(key string, values ...string) string {
	return s.language.Say(key, values...)
}

// sentence puts the language's full stop after a heading that the window shows without one.
func (s *state) sentence(heading string) string {
	last, _ := utf8.DecodeLastRuneInString(heading)
	if heading == "" || unicode.Is(unicode.Sentence_Terminal, last) {
		return heading
	}
	return s.say("terminal.sentence", heading)
}

// paragraph puts whole sentences on one line, and leaves out any that is empty.
func paragraph(sentences ...string) string {
	return strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")
}

// describeShelved returns "" unless there is an unfinished game to offer.
func (s *state) describeShelved() string {
	unfinished, ok := s.shelved()
	if !ok || !s.offersShelf {
		return ""
	}

	size := unfinished.Board.Size().String()
	return s.language.Count("terminal_unfinished", len(unfinished.Steps), size, scores.Clock(unfinished.Elapsed))
}

// describeLevel names a level and its task. It returns "" for any other game.
func (s *state) describeLevel() string {
	level := s.game.Mode().Describe(s.language)
	if level.Task == "" {
		return ""
	}
	return s.say("terminal.level", level.Title, level.Kind, level.Task)
}

// describeIdea says how a level is done. It returns "" for any other game.
func (s *state) describeIdea() string {
	level := s.game.Mode().Describe(s.language)
	return paragraph(level.Idea, level.Caution)
}

// describePractice says why a game that could seem ranked is not.
func (s *state) describePractice() string {
	reason := s.game.Practice()
	isLevel := s.describeLevel() != ""
	if reason == "" || isLevel || s.game.Setup().Board.IsNearlySolved() {
		return ""
	}
	return s.say("practice." + string(reason))
}

// describeHint returns "" unless a hint has been asked for.
func (s *state) describeHint() string {
	advice, ok := s.game.Hint()
	if !ok {
		return ""
	}

	hint := s.language.Advice(advice)
	move := s.say("terminal.hint_"+directionKeys[advice.Move], strconv.Itoa(advice.Mover))
	step := s.sentence(hint.Title)
	if hint.Context != "" {
		step = s.say("terminal.step", hint.Context, hint.Title)
	}
	return paragraph(move, step, hint.Why, hint.How)
}

// describeNotice returns "" unless the player of a level seems to be lost.
func (s *state) describeNotice() string {
	noticed, ok := s.game.Notice()
	if !ok {
		return ""
	}
	return s.language.Notice(noticed.Notice)
}

// revealSolution returns a level's solution, which is all the help that a test gives.
func (s *state) revealSolution() string {
	s.game.RevealSolution()
	return s.say("terminal.solution", game.FormatMoves(s.game.Display().Solution))
}

func (s *state) describeWin() string {
	entry := s.game.Entry()
	solved := s.language.Count("terminal_solved", entry.Moves, scores.Stopwatch(entry.Time))

	summary := s.game.Summary(s.language)
	if summary.Standing == nil {
		stars := s.language.Count("stars", entry.Stars)
		return paragraph(solved, s.sentence(stars), s.sentence(summary.Verdict), s.sentence(summary.Praise))
	}
	return paragraph(solved, s.describeStanding(entry), s.sentence(s.language.Comparison(entry)))
}

// describeStanding gives a won game's rank, if it has one, and the best that can be said of it.
func (s *state) describeStanding(entry scores.Entry) string {
	standing := s.profile.StandingOf(entry, scores.ByMoves)
	verdict := s.language.Verdict(entry, standing, s.game.Practice())

	rank := s.language.Rank(standing)
	if !entry.Ranked() || rank == verdict {
		return s.sentence(verdict)
	}
	return paragraph(s.sentence(rank), s.sentence(verdict))
}
