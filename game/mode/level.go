package mode

import (
	"strconv"

	"slidepuzzle/assets"
	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/player"
	"slidepuzzle/game/rating"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// level is one level of the Journey. It earns stars, and stays off the leaderboard.
type level struct {
	journey.Level

	// milestone is what made the latest win an occasion. Record works it out for
	// Summarise, since a first win cannot be told from a later one once it is kept.
	milestone journey.Milestone
}

// Level plays a level of the Journey.
func Level(l journey.Level) Mode { return &level{Level: l} }

// Setup uses a built-in picture, since the chapter's own is the prize for finishing it.
func (l *level) Setup() Setup {
	return Setup{Board: l.Board, Picture: l.Picture(assets.PictureIDs()), Level: l.ID, Practice: true}
}

func (l *level) Saving() Saving {
	const mostMovesOfAShortLevel = 36
	saving := Saving{Name: LevelName, Keep: WhenWellUnderWay, Puzzle: l.ID}
	if len(l.Taught()) <= mostMovesOfAShortLevel {
		saving.Keep = UntilTheNextGame
	}
	return saving
}

func (l *level) Grading() Grading {
	stars := rating.Scale{Fixed: l.Limits, AfterHelp: rating.MostStars}
	if l.Help == journey.Unaided {
		stars.AfterHelp = rating.OneStar // a test is passed only alone
	}
	return Grading{Goal: l.Goal, Clock: Pausable, Stars: stars, Ranking: Unranked}
}

var levelHelp = map[journey.Help]Help{
	journey.Guided:  HintsFromTheStart,
	journey.AtHand:  HintsOnRequest,
	journey.Unaided: NoHints,
}

func (l *level) Display() Display {
	display := Display{
		Figures:  MovesOnly,
		Help:     levelHelp[l.Help],
		Coaching: CoachThroughout,
		Numbered: true,
		Solution: l.Taught(),
	}
	if l.Chapter == journey.FewestMovesChapter {
		display.Coaching = NoCoach // the shortest way leaves the method on purpose
	}
	return display
}

func (l *level) Describe(say words.Language) Description {
	description := Description{
		Title: say.ChapterTitle(journey.ChapterOf(l.Level)),
		Kind:  say.Say("journey.level", l.ID),
		Task:  say.LevelTask(l.Level),
		Idea:  say.LessonRule(l.LatestLesson()),
		Next:  say.Say("journey.pass_over"),
	}
	if l.Help == journey.Unaided {
		description.Caution = say.Say("journey.unaided")
	}
	return description
}

func (l *level) Record(p *player.Profile, won Result, kept func()) scores.Entry {
	l.milestone = l.milestoneFor(p)
	if l.earnsFewestMark(won.Entry) {
		p.MarkFewest(l.ID)
	}
	p.AddStars(l.ID, won.Entry.Stars, kept)
	return won.Entry
}

// earnsFewestMark reports whether a win earns the mark for the fewest moves. It asks
// for three stars too, so that copying the solution of a test does not earn it.
func (l *level) earnsFewestMark(entry scores.Entry) bool {
	return entry.Stars == rating.MostStars && l.EarnsFewestMark(entry.Moves)
}

// milestoneFor tells what a win of the level would be to a player who has not yet had it recorded.
func (l *level) milestoneFor(p *player.Profile) journey.Milestone {
	var milestone journey.Milestone
	if p.Player().LevelStars(l.ID) > 0 {
		return milestone
	}

	levels := journey.ChapterOf(l.Level).Levels
	solved, _ := p.Player().Progress(levels)
	if solved == len(levels)-1 {
		milestone.Chapter = l.Chapter
	}

	size := l.Board.Size()
	if l.IsWholeBoard() && journey.IsMilestoneSize(size) && countWholeBoards(p, size) == 0 {
		milestone.FirstWhole = size
		milestone.Picture = l.Setup().Picture
	}
	return milestone
}

func (l *level) Summarise(say words.Language, p *player.Profile, won Result) Summary {
	chapter := journey.ChapterOf(l.Level)
	summary := Summary{
		Title:     say.Say("journey.done"),
		Verdict:   say.NextStar(won.Entry, l.Limits),
		Footnote:  say.Say("journey.in_gallery"),
		Next:      l.nextLabel(say),
		Chapter:   &chapter,
		Milestone: l.milestone,
	}

	if l.earnsFewestMark(won.Entry) {
		summary.Praise = say.FewestMark(l.Level)
	} else if summary.Verdict == "" && !p.Player().HasFewest(l.ID) {
		summary.Verdict = say.Count("fewest_mark", len(l.Best()))
	}

	solved, _ := p.Player().Progress(chapter.Levels)
	if solved < len(chapter.Levels) {
		summary.Footnote = say.Say("journey.uncovered", strconv.Itoa(solved), strconv.Itoa(len(chapter.Levels)))
	}

	_, hasNext := journey.Next(l.ID)
	_, hasUnsolved := p.Player().NextLevel()
	if !hasNext && !hasUnsolved {
		summary.Title = say.Say("journey.complete")
	}
	return summary
}

func (l *level) nextLabel(say words.Language) string {
	next, hasNext := journey.Next(l.ID)
	switch {
	case !hasNext:
		return say.Say("journey.play_on")
	case next.Chapter != l.Chapter:
		return say.Say("journey.next_chapter")
	}
	return say.Say("journey.next")
}

// Next is the next level, and after the last a 4x4 of the player's own.
func (l *level) Next(p *player.Profile) Mode {
	next, hasNext := journey.Next(l.ID)
	if hasNext {
		return Level(next)
	}
	return Classic.Deal(p, game.Square(4), l.Setup().Picture)
}
