package words

import (
	"strings"
	"testing"

	"slidepuzzle/game/journey"
)

func TestEveryChapterAndLevelHasItsWords(t *testing.T) {
	for code, fullStop := range map[string]string{"en": ".", "zh": "。"} {
		l := For(code)
		for _, c := range journey.Chapters() {
			text := l.ChapterTitle(c) + l.ChapterIdea(c)
			for _, level := range c.Levels {
				text += l.LevelTask(level)
			}
			if sentences := strings.Count(l.ChapterIdea(c), fullStop); strings.ContainsAny(text, "⟦{") || sentences < 2 || sentences > 3 {
				t.Errorf("%s, chapter %d: %s", code, c.Number, text)
			}
		}
	}
}

func TestLevelTasks(t *testing.T) {
	for id, want := range map[string][2]string{
		"1-1": {"Bring every tile home", "让所有方块归位"},
		"2-1": {"Bring 1 home", "让 1 归位"},
		"2-8": {"Bring 1 and 2 home", "让 1 和 2 归位"},
		"3-5": {"Bring 1, 2, 3 and 4 home", "让 1、2、3 和 4 归位"},
		"8-1": {"Solve it in 7 moves, the fewest possible", "用最少的 7 步完成"},
	} {
		level, _ := journey.Find(id)
		if got := [2]string{English().LevelTask(level), For("zh").LevelTask(level)}; got != want {
			t.Errorf("%s: %q", id, got)
		}
	}
}
