package words

import (
	"strconv"

	"slidepuzzle/game/journey"
)

// ChapterTitle names a chapter of the Journey.
func (l Language) ChapterTitle(c journey.Chapter) string {
	return l.Say("chapter_title." + strconv.Itoa(c.Number))
}

// ChapterIdea states what a chapter teaches, in two or three sentences.
func (l Language) ChapterIdea(c journey.Chapter) string {
	return l.Say("chapter_idea." + strconv.Itoa(c.Number))
}

// LevelTask says in one line what a level asks for.
func (l Language) LevelTask(level journey.Level) string {
	switch {
	case level.Chapter == journey.FewestMovesChapter:
		return l.Say("task.fewest", strconv.Itoa(level.Fewest))
	case level.Goal.IsWhole():
		return l.Say("task.whole")
	}
	return l.Say("task.tiles", l.tileList(level.Goal.Tiles(level.Board)))
}

// tileList writes one or more tiles as "1, 2 and 3".
func (l Language) tileList(tiles []int) string {
	list := strconv.Itoa(tiles[0])
	for i := 1; i < len(tiles); i++ {
		joint := "task.comma"
		if i == len(tiles)-1 {
			joint = "task.and"
		}
		list = l.Say(joint, list, strconv.Itoa(tiles[i]))
	}
	return list
}
