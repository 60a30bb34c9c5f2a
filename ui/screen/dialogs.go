package screen

import (
	"strings"

	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// Question is a dialog that asks before something is done. The safe answer, No, has the focus.
type Question struct {
	Nav Nav

	Title Message
	Text  Message
	Yes   Message
	No    Message
	// Then is called after a yes.
	Then func()
}

// View is part of Screen.
func (q *Question) View(p Page) {
	view.Dialog{
		Title: q.Title(p.Language),
		Body:  view.Text(q.Text(p.Language)),
		Buttons: []view.Element{
			view.Button("no", q.No(p.Language), q.Nav.Back).Primary(),
			view.Button("yes", q.Yes(p.Language), q.accept),
		},
	}.Show(p.Page)
}

func (q *Question) accept() {
	q.Nav.Back()
	q.Then()
}

// nameDialog asks for a new name.
type nameDialog struct {
	nav Nav

	title Message
	name  *widget.Editor
	then  func(name string)
}

// AskForName asks for a name in place of the present one. A blank answer changes nothing.
func AskForName(nav Nav, title Message, present string, then func(name string)) {
	const longestTitle = 80
	nav.Ask(&nameDialog{
		nav:   nav,
		title: title,
		name:  widget.NewEditor(present, longestTitle),
		then:  then,
	})
}

func (d *nameDialog) View(p Page) {
	view.Dialog{
		Title: d.title(p.Language),
		Body:  view.Field("name", p.Say("shared.name"), d.name).OnEnter(d.accept).StartFocus(true),
		Buttons: []view.Element{
			view.Button("cancel", p.Say("common.cancel"), d.nav.Back),
			view.Button("ok", p.Say("shared.rename"), d.accept).Primary(),
		},
	}.Show(p.Page)
}

func (d *nameDialog) accept() {
	d.nav.Back()
	name := strings.TrimSpace(d.name.Text())
	if name != "" {
		d.then(name)
	}
}
