package journey

import (
	"slices"
	"strings"
	"testing"

	"slidepuzzle/game/method"
)

// idsDue names the lessons that come before a level, for a player who has solved some levels.
func idsDue(level Level, solved ...string) []string {
	var ids []string
	for _, lesson := range level.LessonsDue(func(l Level) bool { return slices.Contains(solved, l.ID) }) {
		ids = append(ids, lesson.ID)
	}
	return ids
}

func TestAPlayerWhoGoesInOrderHasEachLessonOnceBeforeItsOwnLevel(t *testing.T) {
	var solved []string
	for _, level := range Levels() {
		var want []string
		if latest := level.LatestLesson(); latest.Level == level {
			want = []string{latest.ID}
		}
		if got := idsDue(level, solved...); !slices.Equal(got, want) {
			t.Errorf("%s has the lessons %q, want %q", level.ID, got, want)
		}
		solved = append(solved, level.ID)
	}
}

func TestAPlayerWhoJumpsToALevelIsShownEveryIdeaOfItsSolution(t *testing.T) {
	for _, level := range Levels() {
		shown := idsDue(level)
		for _, step := range level.Walkthrough().Steps {
			advice := step.Advice[0]
			if advice.Step.Kind != method.FillGap && !slices.Contains(shown, LessonFor(advice).ID) {
				t.Errorf("%s needs %q, but only %q are shown", level.ID, LessonFor(advice).ID, shown)
			}
		}
	}
}

func TestOnlyTheLessonsThatWereMissedAreDue(t *testing.T) {
	cases := []struct{ level, solved, want string }{
		{level: "5-7", solved: "", want: "steer last_square columns stuck_column"},
		{level: "5-7", solved: "2-1 5-2", want: "stuck_column"},
		{level: "5-7", solved: "5-7", want: ""},
		{level: "5-8", solved: "5-7", want: ""},
		{level: "5-5", solved: "5-7", want: "stuck_column"},
		{level: "8-7", solved: "", want: "look_ahead step_aside"},
	}
	for _, c := range cases {
		level, _ := Find(c.level)
		got := strings.Join(idsDue(level, strings.Fields(c.solved)...), " ")
		if got != c.want {
			t.Errorf("%s after %q: got %q, want %q", c.level, c.solved, got, c.want)
		}
	}
}
