package send

import (
	"slices"
	"unicode/utf8"

	"slidepuzzle/game"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/gift"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

const (
	formWidth        = 400
	leastPreviewSide = 200
	messageLines     = 4
)

// View is part of screen.Screen.
func (s *Screen) View(p screen.Page) {
	save := view.Button("save", p.Say("send.save"), s.askWhereToSave).Icon(icon.Gift).Primary().Large()
	preview := s.preview(p)
	form := s.form(p, save)
	gap := view.SectionGap(p.Page)
	sideBySide := view.Row(view.Grow(preview), view.Width(formWidth, form)).Gap(gap).Stretch()
	stacked := view.Column(view.Grow(preview), form).Gap(gap)

	view.Screen{
		Title: p.Say("send.title"),
		Back:  s.BackButton(),
		Body:  view.FirstFit(sideBySide, stacked),
	}.Show(p.Page)
}

// preview shows the very deal that will be saved.
func (s *Screen) preview(p screen.Page) view.Element {
	puzzle := view.Canvas(s.drawBoard).Named(p.Say("send.preview"))

	return view.Panel(
		view.Heading(s.gift().Title()).Centre(),
		view.Grow(view.AtLeast(leastPreviewSide, leastPreviewSide, puzzle)),
		view.Even(
			view.Button("picture", p.Say("send.change_picture"), s.askForPicture).Icon(icon.Picture),
			view.Button("redeal", p.Say("send.redeal"), s.redeal).Icon(icon.Deal).Repeats(),
		),
	)
}

func (s *Screen) drawBoard(p *widget.Page, room layout.Rect) {
	puzzle := board.Fit(p, room, s.size, s.art)
	puzzle.Tray(p)
	puzzle.Tiles(p, &s.deal)
}

func (s *Screen) form(p screen.Page, save view.Element) view.Element {
	message := view.Field("message", p.Say("send.message"), s.message).
		Lines(messageLines).
		Placeholder(p.Say("send.write_here")).
		StartFocus(true)
	length := p.Number(utf8.RuneCountInString(s.message.Text()))

	return view.Panel(
		message,
		view.Detail(p.Say("send.length", length, p.Number(gift.LongestMessage))).Right(),
		view.Field("from", p.Say("send.from"), s.from),
		caption(p.Say("shared.size")),
		p.SizeTabs(giftSizes(), s.size, s.setSize),
		caption(p.Say("send.difficulty")),
		s.difficultyChoice(p),
		view.Spacer(),
		view.Detail(p.Say("send.about")),
		save,
	)
}

func caption(text string) view.Element {
	return view.Text(text).Style(theme.Caption).Muted()
}

func giftSizes() []game.Size {
	var sizes []game.Size
	for side := game.MinSide; side <= gift.MaxSide; side++ {
		sizes = append(sizes, game.Square(side))
	}
	return sizes
}

func (s *Screen) difficultyChoice(p screen.Page) view.Element {
	difficulties := []gift.Difficulty{gift.Easy, gift.Medium, gift.Hard}
	options := view.Options(p.Say("send.easy"), p.Say("send.medium"), p.Say("send.hard"))
	chosen := slices.Index(difficulties, s.difficulty)

	return view.Choice("difficulty", p.Say("send.difficulty"), options, chosen, func(index int) {
		s.setDifficulty(difficulties[index])
	})
}
