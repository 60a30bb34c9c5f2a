package help

import (
	"runtime"
	"strings"

	"slidepuzzle/game/settings"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
)

func playingKeys(p screen.Page) view.Element {
	slides := []string{
		p.KeyLabel(settings.SlideUp),
		p.KeyLabel(settings.SlideLeft),
		p.KeyLabel(settings.SlideDown),
		p.KeyLabel(settings.SlideRight),
	}
	return keyPanel(icon.Keyboard, p.Say("help.playing"),
		keyRow(p.Say("help.arrows"), p.Say("help.slide")),
		keyRow(strings.Join(slides, " "), p.Say("help.slide")),
		actionRow(p, settings.Undo),
		actionRow(p, settings.Hint),
		actionRow(p, settings.Peek),
		actionRow(p, settings.ShowNumbers),
		actionRow(p, settings.Pause),
		actionRow(p, settings.NewDeal),
		actionRow(p, settings.SameDeal),
	)
}

func speechKeys(p screen.Page) view.Element {
	return keyPanel(icon.Speak, p.Say("help.by_ear"),
		keyRow(input.ReadAloud, p.Say("help.read_aloud")),
		keyRow("Shift+"+input.ReadAloud, p.Say("help.read_screen")),
		actionRow(p, settings.SayBoard),
		actionRow(p, settings.SayRow),
		actionRow(p, settings.SayGap),
		actionRow(p, settings.SayNextTile),
		view.Spacer(),
		heading(icon.Gamepad, p.Say("help.gamepad_title")),
		view.Text(p.Say("help.gamepad")).Style(theme.Small),
	)
}

func otherKeys(p screen.Page) view.Element {
	fullScreen := input.FullScreen
	if runtime.GOOS == "darwin" {
		fullScreen = "Ctrl+Cmd+F"
	}
	return keyPanel(icon.Tiles, p.Say("help.anywhere"),
		keyRow("Tab", p.Say("help.focus")),
		keyRow("Esc", p.Say("common.back")),
		keyRow(screen.CommandKey()+" + −", p.Say("setting.text_size")),
		keyRow(screen.Shortcut("O"), p.Say("home.own_name")),
		keyRow(screen.Shortcut("C"), p.Say("help.copy")),
		keyRow(screen.Shortcut("V"), p.Say("help.paste")),
		keyRow(screen.Shortcut("Z"), p.Say("help.undo_removal")),
		actionRow(p, settings.ToggleMute),
		keyRow(fullScreen, p.Say("setting.full_screen")),
	)
}

func keyPanel(symbol icon.Icon, title string, rows ...view.Element) view.Element {
	const rowGap = 6
	return view.Panel(heading(symbol, title), view.Grow(view.Column(rows...).Gap(rowGap)))
}

func heading(symbol icon.Icon, title string) view.Element {
	return view.Row(view.AccentIcon(symbol, theme.Strong), view.Grow(view.Heading(title))).NoStack()
}

func actionRow(p screen.Page, action settings.Action) view.Element {
	return keyRow(p.KeyLabel(action), p.Say("action."+string(action)))
}

func keyRow(key, meaning string) view.Element {
	const capWidth = 84
	label := view.Text(key).Style(theme.Caption).Centre()
	keycap := view.Panel(label).Look(view.Raised).Padding(theme.Tight, theme.Tight)
	return view.Row(view.Width(capWidth, keycap), view.Grow(view.Text(meaning).Style(theme.Small))).NoStack()
}
