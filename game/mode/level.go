package mode

import (
	"strconv"

	"slidepuzzle/assets"
	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/player"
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

func (l level) Rules() Rules {
	const briefMoves = 40
	hints := map[journey.Help]Hints{journey.Guided: FromTheStart, journey.AtHand: OnRequest, journey.Unaided: Withheld}
	return Rules{
		Goal: l.Goal, Hints: hints[l.Help], Limits: l.Limits, Solution: l.Best(),
		Numbers: true, Untimed: true, Brief: l.Limits.Two <= briefMoves,
	}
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
	return Deal(p, game.Square(4), l.Setup().Picture)
}
