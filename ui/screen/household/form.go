package household

import (
	"strconv"

	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// form adds a player, or changes one.
type form struct {
	*screen.Env

	player  *player.Player // nil for a new one
	name    *widget.Editor
	colour  int
	young   bool
	refusal error
}

func newForm(env *screen.Env, who *player.Player) *form {
	if who == nil {
		return &form{Env: env, name: widget.NewEditor("", screen.LongestName), colour: env.Profile.FreeColour()}
	}
	// A name that was given in a file or a command may be longer than one can type here.
	longest := max(screen.LongestName, len([]rune(who.Name())))
	return &form{
		Env:    env,
		player: who,
		name:   widget.NewEditor(who.Name(), longest),
		colour: who.Colour(),
		young:  who.Young(),
	}
}

func (f *form) View(p screen.Page) {
	title := p.Say("players.edit")
	accept := p.Say("common.ok")
	if f.player == nil {
		title = p.Say("players.add")
		accept = p.Say("players.accept")
	}
	var refusal string
	if f.refusal != nil {
		refusal = p.Explain(f.refusal)
	}

	young := view.Toggle("young", p.Say("players.young"), f.young, func() { f.young = !f.young })
	view.Dialog{
		Title: title,
		Body: view.Column(
			view.Field("name", p.Say("players.name"), f.name).OnEnter(f.accept).StartFocus(true),
			view.Text(refusal).Warning(),
			f.colours(p),
			young.Detail(p.Say("players.about_young")),
			f.otherChanges(p),
		),
		Buttons: []view.Element{
			view.Button("cancel", p.Say("common.cancel"), f.backToList),
			view.Button("ok", accept, f.accept).Primary(),
		},
	}.Show(p.Page)
}

func (f *form) colours(p screen.Page) view.Element {
	const inARow = 5

	var swatches []view.Element
	for i := range settings.Colours {
		number := strconv.Itoa(i + 1)
		choose := func() { f.colour = i }
		swatch := view.Card("colour:"+number, p.Say("colour.number_"+number), choose, patch(i, i == f.colour))
		swatches = append(swatches, swatch.Look(view.Bare).Padding(0, 0).Chosen(i == f.colour))
	}
	return view.Grid(theme.MinTarget, swatches...).Columns(inARow)
}

// patch shows a colour, with a tick if it is the chosen one.
func patch(colour int, chosen bool) view.Element {
	return view.Canvas(func(p *widget.Page, r layout.Rect) {
		p.Fill(r, theme.Radius, theme.Bright[colour])
		if chosen {
			p.Icon(r.Fit(1).Inset(theme.Gap, theme.Gap), icon.Check, theme.OnAccent)
		}
	}).Size(0, theme.MinTarget)
}

// otherChanges is the buttons that merge, part and remove players.
func (f *form) otherChanges(p screen.Page) view.Element {
	if f.player == nil {
		return nil
	}

	var buttons []view.Element
	if len(f.Profile.Players()) > 1 {
		merge := func() { f.Nav.Ask(&merger{Env: f.Env, player: f.player}) }
		remove := func() { f.askToRemove(nameOf(p, f.player)) }
		buttons = append(buttons,
			view.Link("merge", p.Say("players.merge"), merge).Icon(icon.Merge),
			view.Link("remove", p.Say("players.remove"), remove).Icon(icon.Remove),
		)
	}
	for _, merged := range f.player.Merged() {
		unmerge := func() {
			f.Profile.Unmerge(merged)
			f.backToList()
		}
		label := p.Say("players.unmerge", nameOf(p, merged))
		buttons = append(buttons, view.Link("unmerge:"+merged.ID, label, unmerge).Icon(icon.Undo))
	}
	return view.Flow(widget.Left, buttons...)
}

func (f *form) backToList() { f.Nav.Ask(New(f.Env)) }

func (f *form) accept() {
	name := f.name.Text()
	isRenamed := f.player == nil || name != f.player.Name()
	if isRenamed {
		f.refusal = f.Profile.CheckName(f.player, name)
		if f.refusal != nil {
			return
		}
	}

	who := f.player
	if who == nil {
		f.Profile.Keep(f.Profile.Player()) // or a nameless player would drop off the list
		who = f.Profile.Enrol(name)
		f.Gallery.ForgetPlayer(who.ID)
		f.Games.SwitchPlayer(who)
	} else if isRenamed {
		f.Profile.Rename(who, name)
	}
	f.Profile.Describe(who, f.colour, f.young)
	f.Nav.StartAfresh()
}

func (f *form) askToRemove(name string) {
	f.Nav.Ask(&screen.Question{
		Nav:   f.Nav,
		Title: screen.Line("players.remove_title", name),
		Text:  screen.Line("players.remove_text"),
		Yes:   screen.Line("common.remove"),
		No:    screen.Line("common.cancel"),
		Then: func() {
			binID := f.Games.RemovePlayer(f.player)
			showWithUndo(f.Env, screen.Line("players.in_bin", name), func() { f.Profile.Restore(binID, nil) })
		},
	})
}
