package view

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/widget"
)

func showLongText(p *widget.Page) {
	body := Column(Text(strings.Repeat("Many words. ", 60)), Text("The end."))
	Screen{Title: "Help", Back: BackButton("Back", nothing), Body: body}.Show(p)
}

func TestPlainTextScrollsByClicksAloneAndByKeysAlone(t *testing.T) {
	const plenty = 30
	ways := map[string]func(w *window){
		"button":    func(w *window) { w.click("body:down") },
		"page down": func(w *window) { w.press(input.PageDown) },
		"arrow":     func(w *window) { w.press(input.Down) },
	}
	for name, scroll := range ways {
		w := open(t, smallest, 200, showLongText)
		if w.shows("The end.") {
			t.Fatal("the text is too short for the test")
		}
		for range plenty {
			scroll(w)
		}
		if !w.shows("The end.") {
			t.Errorf("%s: the end is not in view", name)
		}
	}
}

func TestTabBringsEachControlIntoView(t *testing.T) {
	w := open(t, smallest, 200, frames("Words")["screen"])
	visited := map[string]bool{}
	for range len(w.page.Controls) {
		w.press(input.Tab)
		tree := w.page.Tree()
		node, _ := tree.Find(tree.Focus)
		if node.Offscreen {
			t.Errorf("%s has the focus, out of view", node.ID)
		}
		visited[node.ID] = true
	}
	for _, id := range []string{"back", "choice:2", "slider", "stepper", "field", "row:0", "add", "undo"} {
		if !visited[id] {
			t.Errorf("Tab never came to %s", id)
		}
	}
}

// album is a screen with a very long list, whose item number 50,000 is taller than the rest.
type album struct {
	built    int
	revealed int
}

func (a *album) show(p *widget.Page) {
	a.built = 0
	list := List("photos", "Photos", 100_000, a.item).Grid(200).Reveal(a.revealed)
	Screen{Title: "Album", Back: BackButton("Back", nothing), Body: list}.Show(p)
}

func (a *album) item(index int) Element {
	a.built++
	id := strconv.Itoa(index)
	more := IconButton(id+":more", "More", icon.Menu, nothing)
	return Card(id, id, nothing, Text(id), If(index == 50_000, Text(strings.Repeat("tall ", 30))), more)
}

func TestALongListBuildsOnlyWhatIsNearTheView(t *testing.T) {
	a := &album{revealed: 50_000}
	w := open(t, usual, 100, a.show)
	w.refresh()
	if !w.shows("50000") || a.built > 60 {
		t.Errorf("built %d items; the wanted one shows: %v", a.built, w.shows("50000"))
	}
	if problems := widget.Check(w.page); problems != nil {
		t.Error(problems)
	}

	w.press(input.End)
	if !w.shows("99999") {
		t.Error("End does not show the last item")
	}
}

func TestTabVisitsOneItemOfAListAndArrowsTheOthers(t *testing.T) {
	w := open(t, usual, 100, (&album{revealed: -1}).show)
	w.press(input.Tab, input.Tab, input.Right)
	w.wantFocus("1")
	w.press(input.Tab)
	w.wantFocus("1:more")
	w.press(input.Tab)
	w.wantFocus("back")
}

func TestScrollingIsKeptUnderAnotherScreenAndForgottenOnClosing(t *testing.T) {
	w := open(t, smallest, 200, showLongText)
	w.press(input.End)

	w.router.Push(w.page)
	w.router.Pop(w.page)
	w.refresh()
	if !w.shows("The end.") {
		t.Error("the place was lost under another screen")
	}
	w.router.Pop(w.page)
	w.refresh()
	if w.shows("The end.") {
		t.Error("the screen did not open again at its top")
	}
}

func TestASliderAndAStepperWorkByClicksAndByKeys(t *testing.T) {
	volume := 50
	month := 6
	w := open(t, usual, 100, func(p *widget.Page) {
		scale := Scale{Max: 100, Step: 5, Now: volume}
		Show(p, "", Column(
			Slider("volume", "Volume", strconv.Itoa(volume), scale, func(v int) { volume = v }),
			Stepper("month", "Month", strconv.Itoa(month), func(step int) { month += step }),
		))
	})
	track := w.rectOf("volume")
	w.clickAt(layout.Point{X: track.Right() - 1, Y: track.Centre().Y})
	w.press(input.Right, input.Left)
	w.click("volume:less")
	w.click("month:more")
	w.press(input.Tab, input.Tab, input.Right)
	if volume != 90 || month != 8 {
		t.Errorf("the volume is %d and the month %d", volume, month)
	}
}

func TestAMenuTakesTheKeysAndGivesTheFocusBack(t *testing.T) {
	var pressed []string
	item := func(id string) MenuItem {
		return MenuItem{ID: id, Label: id, Press: func() { pressed = append(pressed, id) }}
	}
	w := open(t, smallest, 200, func(p *widget.Page) {
		Show(p, "", Column(Menu(Button("more", "More", nil), item("rename"), item("remove"))))
	})

	w.press(input.Tab, input.Enter, input.Escape)
	w.wantFocus("more")
	w.press(input.Enter)
	if problems := widget.Check(w.page); problems != nil || w.page.Find("more") != nil {
		t.Errorf("the open menu has the problems %q, or leaves its button in reach", problems)
	}
	w.press(input.Down, input.Enter)
	w.wantFocus("more")

	w.click("more")
	w.clickAt(layout.Point{X: 5, Y: 550})
	if w.page.Find("rename") != nil || !slices.Equal(pressed, []string{"remove"}) {
		t.Errorf("pressed %q, or a click outside left the menu open", pressed)
	}
}

func TestAFieldOfSeveralLinesIsEditedByKeysAndClicks(t *testing.T) {
	editor := widget.NewMultilineEditor("one", 100)
	w := open(t, usual, 100, func(p *widget.Page) {
		Show(p, "", Column(Field("message", "Message", editor).Lines(3).StartFocus(true)))
	})
	typeIn := func(text string) { w.send(input.Event{Kind: input.Typed, Text: text}) }

	w.press(input.Enter)
	typeIn("two")
	w.press(input.Up)
	typeIn("!")
	w.clickAt(w.rectOf("message").Min().Add(layout.Point{X: 5, Y: 45}))
	typeIn("+")
	if editor.Text() != "one!\n+two" {
		t.Errorf("the text is %q", editor.Text())
	}
}

func TestAScreenReaderFindsAndPressesEverything(t *testing.T) {
	on := false
	w := open(t, smallest, 200, func(p *widget.Page) {
		Show(p, "Home", Column(
			Heading("Slide Puzzle"),
			Card("daily", "Daily", nothing, Titled("Daily", "3 days"), Link("calendar", "Calendar", nothing)),
			AtLeast(0, 900, Choice("size", "Size", Options("3", "4"), 1, ignore)),
			Toggle("quiet", "Quiet", on, func() { on = !on }),
		))
	})

	var got []string
	for _, node := range w.page.Tree().Nodes {
		got = append(got, strings.Join([]string{node.Parent, node.Name, node.Description}, "|"))
	}
	want := []string{"|Slide Puzzle|", "|Daily|3 days", "|Calendar|", "|Size|", "size|3|", "size|4|", "|Quiet|"}
	if !slices.Equal(got, want) {
		t.Errorf("the tree is %q", got)
	}
	if quiet, _ := w.page.Tree().Find("quiet"); !quiet.Offscreen || quiet.Role != access.Switch {
		t.Errorf("before it is pressed, the switch is %+v", quiet)
	}

	w.router.Assist(w.page, input.Event{Kind: input.PressNode, Target: "quiet"})
	w.refresh()
	if quiet, _ := w.page.Tree().Find("quiet"); !quiet.Checked || !quiet.Focused || quiet.Offscreen {
		t.Errorf("after it is pressed, the switch is %+v", quiet)
	}
}
