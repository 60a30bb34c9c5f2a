package view

import (
	"math"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// iconGap lies between an icon and its label.
const iconGap = 8

func action(id string, role access.Role, name string, press func()) widget.Control {
	return widget.Control{ID: id, Role: role, Name: name, Press: press}
}

// Button is a button with a label, which wraps.
func Button(id, label string, press func()) *Pressable {
	b := newPressable(action(id, access.Button, label, press), func(_ *widget.Page, b *Pressable) Element {
		return b.caption(Text(label).Style(b.style).Centre())
	})
	return b.Padding(theme.Pad, theme.Tight)
}

// caption is a label with the control's icons and detail, in the middle of the control.
func (b *Pressable) caption(label *Label) Element {
	words := Column(label, Detail(b.detail).Centre()).Gap(0)
	return Centred(Row(Icon(b.symbol, b.style), words, Icon(b.trailing, b.style)).Gap(iconGap))
}

// Link is a quiet button that is only its words.
func Link(id, label string, press func()) *Pressable {
	b := newPressable(action(id, access.Link, label, press), func(_ *widget.Page, b *Pressable) Element {
		return b.caption(Text(label).Style(b.style).Centre().Accent())
	})
	return b.Look(flat).Padding(iconGap, 0)
}

// IconButton is a round button with only an icon. Its name is its tip.
func IconButton(id, name string, symbol icon.Icon, press func()) *Pressable {
	control := action(id, access.Button, name, press)
	control.Tip = name
	b := newPressable(control, func(p *widget.Page, b *Pressable) Element {
		side := enlarged(p, b.height)
		return Canvas(b.drawIcon).Size(side, side)
	})
	b.round = true
	b.radius = math.Inf(1)
	return b.Icon(symbol)
}

// enlarged is the size of something without text, which grows half as fast as the text does.
func enlarged(p *widget.Page, size float64) float64 {
	return math.Round(size * (1 + p.TextScale()) / 2)
}

func (b *Pressable) drawIcon(p *widget.Page, face layout.Rect) {
	const share = 0.54
	p.Icon(face.Middle(face.W*share, face.H*share), b.symbol, p.Text)
}

// BackButton leaves a screen, as Esc does.
func BackButton(name string, press func()) *Pressable {
	return IconButton("back", name, icon.Back, press).Shortcut("Esc")
}

// Tool is a round button with its label under it. Put several in an [Even].
func Tool(id, label string, symbol icon.Icon, press func()) *Pressable {
	b := newPressable(action(id, access.Button, label, press), func(p *widget.Page, b *Pressable) Element {
		side := theme.ToolSide
		if p.Cramped() {
			side = enlarged(p, theme.MinTarget)
		}
		disc := Canvas(func(p *widget.Page, r layout.Rect) {
			b.drawOnFace(p, r, p.StateOf(id), b.drawIcon)
		})
		return Column(disc.Size(side, side), Text(label).Style(theme.Caption).Centre()).Gap(theme.Tight)
	})
	b.ownFace = true
	b.radius = math.Inf(1)
	return b.Icon(symbol)
}

// Card is a button with a column of any elements on it. A screen reader says
// its name, and then the rest of its text. It may hold other controls.
func Card(id, name string, press func(), children ...Element) *Pressable {
	b := newPressable(action(id, access.Button, name, press), func(*widget.Page, *Pressable) Element {
		return filling(children)
	})
	return b.Padding(theme.Gap, theme.Gap)
}

// Toggle is a label with a switch at the right. All of it can be pressed.
func Toggle(id, label string, on bool, flip func()) *Pressable {
	control := action(id, access.Switch, label, flip)
	control.Chosen = on
	b := newPressable(control, func(p *widget.Page, b *Pressable) Element {
		knob := Canvas(func(p *widget.Page, r layout.Rect) { drawSwitch(p, r, on) })
		knob.Size(enlarged(p, theme.SwitchWidth), enlarged(p, theme.SwitchHeight))
		return Row(Grow(settingName(label, b.detail)), knob).NoStack()
	})
	b.height = theme.RowHeight
	return b.Look(Bare)
}

// drawSwitch tells its state by the knob's side and a tick, as well as by colour.
func drawSwitch(p *widget.Page, track layout.Rect, on bool) {
	radius := track.H / 2
	if !on {
		p.Glass(track, radius, p.Hovered)
		p.Fill(track.CutLeft(track.H, 0).Inset(theme.Tight, theme.Tight), radius, p.Text)
		return
	}
	p.Fill(track, radius, p.Accent)
	knob := track.CutRight(track.H, 0).Inset(theme.Tight, theme.Tight)
	p.Fill(knob, radius, theme.OnAccent)
	p.Icon(knob.Inset(theme.Tight, theme.Tight), icon.Check, p.Accent)
}

// Setting puts a control at the right of its name, or under it where both do not fit. The detail may be empty.
func Setting(name, detail string, control Element) Element {
	return AtLeast(0, theme.RowHeight, Row(Grow(settingName(name, detail)), control))
}

func settingName(name, detail string) Element {
	return Column(Text(name).Style(theme.Label), Detail(detail)).Gap(0)
}
