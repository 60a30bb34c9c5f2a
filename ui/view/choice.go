package view

import (
	"cmp"
	"strconv"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Option is one of a few things to choose from. Its control's ID is the choice's, a colon and its index.
type Option struct {
	Label string
	Icon  icon.Icon
	// Name is what a screen reader says, if the label will not do.
	Name string
	// Style is the label's, if it is not the usual one.
	Style theme.Type
}

// Options makes options that have only labels.
func Options(labels ...string) []Option {
	options := make([]Option, len(labels))
	for i, label := range labels {
		options[i].Label = label
	}
	return options
}

// choice is what the kinds of choice have in common. With none chosen, chosen is -1.
type choice struct {
	id      string
	name    string
	options []Option
	chosen  int
	choose  func(index int)
}

func (c choice) control(role access.Role, index int) widget.Control {
	option := c.options[index]
	id := c.id + ":" + strconv.Itoa(index)
	control := action(id, role, cmp.Or(option.Name, option.Label), func() { c.choose(index) })
	control.Chosen = index == c.chosen
	return control
}

// group tells a screen reader that what an element holds belongs together, under a name.
func group(role access.Role, id, name string, e Element) Element {
	return decorated{Element: e, draw: func(p *widget.Page, r layout.Rect) {
		p.Describe(access.Node{ID: id, Role: role, Name: name, Rect: r})
		p.Within(id, func() { e.Draw(p, r) })
	}}
}

// Choice is a few options side by side, of which one is chosen.
func Choice(id, name string, options []Option, chosen int, choose func(index int)) Element {
	return choice{id: id, name: name, options: options, chosen: chosen, choose: choose}.segments(access.Radio)
}

// Tabs looks like a Choice, and chooses which part of a screen shows.
func Tabs(id, name string, options []Option, chosen int, choose func(index int)) Element {
	return choice{id: id, name: name, options: options, chosen: chosen, choose: choose}.segments(access.Tab)
}

func (c choice) segments(role access.Role) Element {
	const leastWidth = 70
	var segments []Element
	for i, option := range c.options {
		b := newPressable(c.control(role, i), func(_ *widget.Page, b *Pressable) Element {
			return b.caption(Text(option.Label).Style(cmp.Or(option.Style, b.style)).Centre())
		})
		b.radius = theme.SmallRadius
		b.Look(segment).Icon(option.Icon).Padding(theme.Pad, 0)
		segments = append(segments, AtLeast(leastWidth, 0, b))
	}
	well := compose(func(p *widget.Page) Element {
		padding := theme.Tight
		if p.Outlined {
			padding += theme.Border
		}
		return Panel(Even(segments...).Gap(theme.Tight)).Look(Sunken).Padding(padding, padding)
	})
	return group(access.Group, c.id, c.name, well)
}

// SideTabs is Tabs in a column, to stand at the left of what they choose.
func SideTabs(id, name string, options []Option, chosen int, choose func(index int)) Element {
	c := choice{id: id, name: name, options: options, chosen: chosen, choose: choose}
	var tabs []Element
	for i, option := range options {
		tab := listRow(c.control(access.Tab, i), option.Icon, option.Label).Look(segment)
		tab.height = theme.RowHeight
		tabs = append(tabs, tab)
	}
	return group(access.Group, id, name, Column(tabs...))
}

// listRow is a control with an icon and a label at its left.
func listRow(control widget.Control, symbol icon.Icon, label string) *Pressable {
	b := newPressable(control, func(_ *widget.Page, b *Pressable) Element {
		words := Grow(Text(label).Style(b.style))
		return Row(Icon(symbol, b.style), words, Icon(b.trailing, b.style)).NoStack()
	})
	b.padding = layout.Point{X: theme.Pad, Y: theme.Tight}
	return b.Look(flat)
}
