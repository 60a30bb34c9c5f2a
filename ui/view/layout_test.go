package view

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// everything is one of each element, all with the same words.
func everything(words string) Element {
	options := Options(words, words, words)
	columns := []TableColumn{{Title: words, Grow: true}, {Title: words, Align: widget.Right}}
	row := func(i int) TableRow {
		return TableRow{
			Cells: []Element{Text(words), Stars(words, i, theme.Body)},
			ID:    "row:" + strconv.Itoa(i),
			Name:  words,
			Press: nothing,
		}
	}
	picture := Canvas(func(*widget.Page, layout.Rect) {}).Aspect(1)
	return Column(
		Flow(widget.Left, Button("button", words, nothing).Icon(icon.Play), Link("link", words, nothing)),
		Even(Tool("tool", words, icon.Undo, nothing), Figure(words, words, widget.Centre), Busy(words)),
		Grid(100, Card("card", words, nothing, picture, Titled(words, words)), nil, Progress(words, 0.5)),
		Panel(Setting(words, words, Choice("choice", words, options, 0, ignore)), Divider()),
		Setting(words, "", Slider("slider", words, "40%", Scale{Max: 100}, ignore)),
		Row(SideTabs("tabs", words, options, 0, ignore), Grow(Tabs("top", words, options, 0, ignore))),
		Toggle("toggle", words, true, nothing).Detail(words),
		Stepper("stepper", words, words, ignore),
		Field("field", words, widget.NewEditor(words, 1000)).Placeholder(words),
		Table("table", words, columns, 3, row),
		Placeholder(icon.Album, words, words, Button("add", words, nothing).Primary().Large()),
	)
}

func frames(words string) map[string]func(*widget.Page) {
	buttons := func() []Element {
		return []Element{Button("no", words, nothing), Button("yes", words, nothing)}
	}
	return map[string]func(*widget.Page){
		"screen": func(p *widget.Page) {
			Screen{Title: words, Back: BackButton(words, nothing), Actions: buttons(), Body: everything(words)}.Show(p)
			Toast{Text: words, Buttons: []Element{Button("undo", "Undo", nothing)}}.Show(p)
		},
		"dialog": func(p *widget.Page) {
			Dialog{Title: words, Body: everything(words), Buttons: buttons()}.Show(p)
		},
		"stage": func(p *widget.Page) {
			Stage{
				Title: words,
				Board: func(*widget.Page, layout.Rect) {},
				Head:  Titled(words, words),
				Body:  everything(words),
				Tools: Even(buttons()...),
			}.Show(p)
		},
	}
}

func TestNothingIsClippedAtAnySizeWithAnyWords(t *testing.T) {
	wordings := []string{
		"OK", "Numbers on tiles", "Bestenlisteneintragsverwaltung", strings.Repeat("so many words ", 6),
	}
	for _, words := range wordings {
		for frame, show := range frames(words) {
			for _, bounds := range []layout.Rect{smallest, usual, tall} {
				for _, textSize := range []int{100, 125, 160, 200} {
					problems := widget.Check(open(t, bounds, textSize, show).page)
					if problems != nil {
						t.Errorf("%s of %q, %v at %d%%: %q", frame, words, bounds.Size(), textSize, problems)
					}
				}
			}
		}
	}
}

func TestARowStacksWhereLargeTextDoesNotFit(t *testing.T) {
	show := func(p *widget.Page) {
		buttons := Even(Button("left", "Leave the game", nothing), Button("right", "Keep on playing", nothing))
		Show(p, "", Column(buttons))
	}
	bounds := layout.Rect{W: 500, H: 500}

	w := open(t, bounds, 100, show)
	if w.rectOf("left").Y != w.rectOf("right").Y || w.rectOf("left").W != w.rectOf("right").W {
		t.Errorf("at 100%% they are at %v and %v", w.rectOf("left"), w.rectOf("right"))
	}
	w = open(t, bounds, 200, show)
	if w.rectOf("left").Bottom() > w.rectOf("right").Y {
		t.Errorf("at 200%% they are at %v and %v", w.rectOf("left"), w.rectOf("right"))
	}
}

func TestFirstFitTakesTheFirstThatFits(t *testing.T) {
	show := func(p *widget.Page) {
		Show(p, "", FirstFit(AtLeast(800, 0, Text("wide")), AtLeast(0, 900, Text("tall")), Text("small")))
	}
	for want, bounds := range map[string]layout.Rect{"wide": usual, "tall": tall, "small": smallest} {
		if !open(t, bounds, 100, show).shows(want) {
			t.Errorf("%v does not show %q", bounds.Size(), want)
		}
	}
}

func TestTheBoardKeepsStillAsTheBodyChanges(t *testing.T) {
	for _, bounds := range []layout.Rect{smallest, usual, tall} {
		var rooms []layout.Rect
		for _, body := range []string{"Slide 5 down.", strings.Repeat("A long hint. ", 40)} {
			open(t, bounds, 160, Stage{
				Board: func(_ *widget.Page, room layout.Rect) { rooms = append(rooms, room) },
				Head:  Heading("Harbour"),
				Body:  Text(body),
				Tools: Tool("undo", "Undo", icon.Undo, nothing),
			}.Show)
		}
		if len(slices.Compact(rooms)) != 1 {
			t.Errorf("in %v the board was given %v", bounds.Size(), rooms)
		}
	}
}

func TestAPlayersOwnLongTextMayEndInAnEllipsis(t *testing.T) {
	w := open(t, smallest, 100, func(p *widget.Page) {
		Show(p, "", Row(Width(90, Text("a very long name indeed").MaxLines(1))))
	})
	if !w.shows("a very long…") {
		t.Errorf("the page shows %v", w.page.Marks)
	}
}
