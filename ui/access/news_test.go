package access

import "testing"

func page(title string, nodes ...Node) Tree {
	return Tree{Title: title, Nodes: nodes}
}

func text(words string) Node {
	return Node{Role: Text, Name: words}
}

func TestNews(t *testing.T) {
	heading := Node{Role: Heading, Name: "Lesson"}
	next := Node{Role: Button, Name: "Next"}
	alert := Node{Role: Alert, Name: "The disk is full."}
	menu := Node{Role: Menu, Name: "More"}

	var reporter Reporter
	for _, step := range []struct {
		what      string
		tree      Tree
		acted     bool
		announced string
		want      string
	}{
		{
			what: "a new screen is read whole",
			tree: page("Lesson", heading, text("Find the gap!"), text("0:01"), next),
			want: "Lesson. Find the gap! 0:01",
		},
		{
			what: "the clock is not read",
			tree: page("Lesson", heading, text("Find the gap!"), text("0:02"), next),
		},
		{
			what:  "an answer is read",
			tree:  page("Lesson", heading, text("Slide 5."), text("0:02"), next),
			acted: true,
			want:  "Slide 5.",
		},
		{
			what:      "an announcement takes the answer's place",
			tree:      page("Lesson", heading, text("1 move")),
			acted:     true,
			announced: "Tile 5 is home.",
			want:      "Tile 5 is home.",
		},
		{
			what: "an alert is read when it comes",
			tree: page("Lesson", heading, text("1 move"), alert),
			want: "The disk is full.",
		},
		{
			what:  "a menu opens",
			tree:  page("Lesson", menu),
			acted: true,
		},
		{
			what:  "nothing is read again when it closes",
			tree:  page("Lesson", heading, text("1 move"), alert),
			acted: true,
		},
		{
			what: "the parts of a title are not read again",
			tree: page("Lesson, Level 1-1", heading, text("Level 1-1"), text("1"), alert),
			want: "Lesson, Level 1-1. 1",
		},
		{
			what:      "neither an announcement nor an alert is said twice",
			tree:      page("Solved", text("2 moves"), alert),
			announced: "Solved in 2 moves.",
			want:      "Solved in 2 moves.",
		},
	} {
		reporter.Announce(step.announced)
		if got := reporter.News(step.tree, step.acted); got != step.want {
			t.Errorf("%s: got %q, want %q", step.what, got, step.want)
		}
	}
}
