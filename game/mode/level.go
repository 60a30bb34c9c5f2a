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
type level struct{ journey.Level }

// Level plays a level of the Journey.
func Level(l journey.Level) Mode { return level{l} }

func (l level) chapter() journey.Chapter { return journey.Chapters()[l.Chapter-1] }

// LevelPicture is what a chapter's levels are played on: one of the pictures
// that everyone has, as the chapter's own is the prize.
func LevelPicture(chapter int) string {
	pictures := assets.PictureIDs()
	return pictures[(chapter-1)%len(pictures)]
}

func (l level) Setup() Setup {
	return Setup{Board: l.Board, Picture: LevelPicture(l.Chapter), Level: l.ID, Practice: true}
}

func (l level) Saving() Saving {
	const shortLevel = 40 // moves
	saving := Saving{Name: LevelName, Keep: WhenWellUnderWay, Puzzle: l.ID}
	if l.Limits.Two <= shortLevel {
		saving.Keep = UntilTheNextGame
	}
	return saving
}

func (l level) Grading() Grading {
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

func (l level) Display() Display {
	return Display{Figures: MovesOnly, Help: levelHelp[l.Help], Numbered: true, Solution: l.Best()}
}

func (l level) Describe(say words.Language) Description {
	chapter := l.chapter()
	d := Description{
		Title: say.ChapterTitle(chapter), Kind: say.Say("journey.level", l.ID),
		Task: say.LevelTask(l.Level), Idea: say.ChapterIdea(chapter), Next: say.Say("journey.pass_over"),
		Chapter: &chapter, Opening: l.Number == 1,
	}
	if l.Help == journey.Unaided {
		d.Idea = say.Say("journey.unaided")
	}
	return d
}

func (l level) Record(p *player.Profile, won Result, kept func()) scores.Entry {
	p.AddStars(l.ID, won.Entry.Stars, kept)
	return won.Entry
}

func (l level) Summarise(say words.Language, p *player.Profile, won Result) Summary {
	chapter := l.chapter()
	summary := Summary{
		Title: say.Say("journey.done"), Verdict: say.NextStar(won.Entry, l.Limits), Next: say.Say("journey.next"), Chapter: &chapter,
	}
	solved, _ := p.Player().Progress(chapter.Levels)
	summary.Footnote = say.Say("journey.uncovered", strconv.Itoa(solved), strconv.Itoa(len(chapter.Levels)))
	if solved == len(chapter.Levels) {
		summary.Footnote = say.Say("journey.in_gallery")
	}
	if won.Entry.Moves == l.Fewest && summary.Verdict == "" {
		summary.Verdict = say.Say("journey.fewest")
	}
	if next, ok := journey.Next(l.ID); !ok {
		summary.Next = say.Say("journey.play_on")
		if _, unsolved := p.Player().NextLevel(); !unsolved {
			summary.Title = say.Say("journey.complete")
		}
	} else if next.Chapter != l.Chapter {
		summary.Next = say.Say("journey.next_chapter")
	}
	return summary
}

// Next is the next level, and after the last a 4x4 of the player's own.
func (l level) Next(p *player.Profile) Mode {
	if next, ok := journey.Next(l.ID); ok {
		return Level(next)
	}
	return Classic.Deal(p, game.Square(4), l.Setup().Picture)
}
