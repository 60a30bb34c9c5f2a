package screen

import (
	"strings"

	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// confirm asks before something is thrown away.
type confirm struct {
	Nav Nav

	title, text, yes, no Message
	then                 func()
}

func (s *confirm) View(p Page) {
	body, buttons := ViewDialog(p, s.title(p.Language), p.HeightOf(s.text(p.Language), theme.Body, DialogWidth))
	p.Paragraph(body, s.text(p.Language), theme.Body, p.Muted, widget.Left)
	no := widget.Button{ID: "no", Label: s.no(p.Language), Look: widget.Primary, Press: s.Nav.Back}
	yes := widget.Button{ID: "yes", Label: s.yes(p.Language), Press: func() {
		s.Nav.Back()
		s.then()
	}}
	p.Buttons(buttons, 2, theme.Gap, no, yes)
}

func AskToRemove(nav Nav, title, text Message, remove func()) {
	nav.Ask(&confirm{Nav: nav, title: title, text: text, yes: Line("common.remove"), no: Line("common.keep"), then: remove})
}

// renaming asks for a new name.
type renaming struct {
	Nav Nav

	title Message
	name  *widget.Editor
	then  func(name string)
}

func AskForName(nav Nav, title Message, present string, then func(name string)) {
	const longestTitle = 80
	nav.Ask(&renaming{Nav: nav, title: title, name: widget.NewEditor(present, longestTitle), then: then})
}

func (s *renaming) View(p Page) {
	body, buttons := ViewDialog(p, s.title(p.Language), theme.ButtonHeight)
	p.Primary = "name"
	p.Field(body, widget.Field{ID: "name", Editor: s.name, Enter: s.accept})
	p.Buttons(buttons, 2, theme.Gap,
		widget.Button{ID: "cancel", Label: p.Say("common.cancel"), Press: s.Nav.Back},
		widget.Button{ID: "ok", Label: p.Say("pictures.rename"), Look: widget.Primary, Press: s.accept},
	)
}

// accept keeps the old name if the new one is blank.
func (s *renaming) accept() {
	s.Nav.Back()
	if name := strings.TrimSpace(s.name.Text()); name != "" {
		s.then(name)
	}
}
