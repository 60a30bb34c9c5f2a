package words

import (
	"strconv"

	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/method"
)

// ChapterTitle names a chapter of the Journey.
func (l Language) ChapterTitle(c journey.Chapter) string {
	return l.Say("chapter_title." + strconv.Itoa(c.Number))
}

// LevelTask says in one line what a level asks for.
func (l Language) LevelTask(level journey.Level) string {
	switch {
	case level.Chapter == journey.FewestMovesChapter:
		return l.Count("task_fewest", level.Fewest)
	case level.Goal.IsWhole():
		return l.Say("task.whole")
	}

	var tiles []string
	for _, tile := range level.Goal.Tiles(level.Board) {
		tiles = append(tiles, strconv.Itoa(tile))
	}
	if len(tiles) == 1 {
		return l.Say("task.tile", tiles[0])
	}
	return l.Say("task.tiles", l.Join(tiles...))
}

// FewestMark names a level's mark for a short solution. It claims the fewest moves only where they are proven.
func (l Language) FewestMark(level journey.Level) string {
	if level.Fewest == 0 {
		return l.Say("journey.best_known")
	}
	return l.Say("journey.fewest")
}

// sameRuleAs names, for each lesson that teaches no new rule, the lesson whose rule it uses.
var sameRuleAs = map[string]string{"trapped": "stuck", "larger": "whole"}

// LessonRule reminds the player of what a lesson taught.
func (l Language) LessonRule(lesson journey.Lesson) string {
	id := lesson.ID
	if earlier, found := sameRuleAs[id]; found {
		id = earlier
	}
	return l.Say("lesson_rule." + id)
}

// LessonTitle names a lesson, or the level that is walked through.
func (l Language) LessonTitle(lesson journey.Lesson) string {
	if lesson.IsWalkthrough() {
		return l.Say("journey.level", lesson.Level.ID)
	}
	return l.Say("lesson_title." + lesson.ID)
}

// LessonAbout is the line under a lesson's title.
func (l Language) LessonAbout(lesson journey.Lesson) string {
	switch {
	case !lesson.IsWalkthrough():
		return l.Say("lesson_about." + lesson.ID)
	case lesson.Level.Chapter == journey.FewestMovesChapter:
		return l.Say("lesson.by_fewest")
	}
	return l.Say("lesson.by_method")
}

// Caption is what is said of one step of a lesson.
type Caption struct{ Title, Text string }

// StepCaption explains a step once some of its moves have been made. A lesson's own
// words stand for the whole step, and a walkthrough has the hint for each move.
func (l Language) StepCaption(step journey.Step, movesMade int) Caption {
	if step.Name != "" {
		return Caption{Title: l.Say("step_title." + step.Name), Text: l.Say("step_text." + step.Name)}
	}

	hint := l.Advice(step.Advice[min(movesMade, len(step.Advice)-1)])
	return Caption{Title: hint.Title, Text: hint.Why}
}

// YourTurn asks the player to make a lesson's next move.
func (l Language) YourTurn(a method.Advice) string {
	return l.Say("your_turn."+directionKeys[a.Move], strconv.Itoa(a.Mover))
}

// ChapterMilestone celebrates the end of a chapter.
func (l Language) ChapterMilestone(chapter int) Caption {
	number := strconv.Itoa(chapter)
	return Caption{Title: l.Say("milestone.chapter", number), Text: l.Say("after_chapter." + number)}
}

// FirstWholeMilestone celebrates the first whole 3x3, 4x4 or 5x5.
func (l Language) FirstWholeMilestone(size game.Size) Caption {
	return Caption{
		Title: l.Say("milestone.first_whole", l.Size(size)),
		Text:  l.Say("after_side." + strconv.Itoa(size.Cols)),
	}
}
