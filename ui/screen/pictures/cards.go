package pictures

import (
	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// The measures of a card, in points.
const (
	cardWidth      = 200.0 // the least, in an album
	smallCardWidth = 170.0
	cardGap        = 14.0
	cardMargin     = 7.0
	captionMargin  = 5.0
	pictureRadius  = 6.0
)

const (
	pictureAspect    = 1.5
	mostCaptionLines = 2
)

// cards is what the gallery and an album have in common: a card for each picture, and all that
// can be done with one.
type cards struct {
	*screen.Env
}

// pictureCard is a print if the picture has been solved. An own picture that has not is jumbled.
func (c cards) pictureCard(p screen.Page, id string) view.Element {
	control := "picture:" + id
	title := c.Gallery.Title(p.Language, id)
	isSolved := c.Gallery.Solved(id)
	isJumbled := !isSolved && !gallery.IsBuiltIn(id) && !isActive(p, control)

	photo := view.Canvas(func(page *widget.Page, r layout.Rect) {
		switch {
		case !isInView(page, r):
		case isJumbled:
			c.DrawJumbled(page, r, id)
		default:
			c.drawWhole(page, r, id)
		}
	})
	menu := cardMenu(p, control, func() []view.MenuItem { return c.pictureMenu(p, id) })
	caption := view.Row(
		view.Grow(view.Text(title).Style(theme.Strong).MaxLines(mostCaptionLines)),
		view.If(isSolved, solvedTick(p)),
	).Gap(theme.Tight).NoStack()

	card := view.Card(control, title, func() { c.choose(id) }, view.Column(
		view.Corner(photo.Aspect(pictureAspect), menu),
		view.Grow(view.Padded(captionMargin, 0, caption)),
	).Gap(cardMargin))
	if isSolved {
		card.Look(view.Paper).Value(p.Say("pictures.solved"))
	} else {
		card.Look(view.Sunken).Value(p.Say("pictures.unsolved"))
	}
	if id == settings.Picture.In(c.Profile.Settings) {
		card.Chosen(true)
	}
	return card.Padding(cardMargin, cardMargin).OnKey(c.pictureKeys(id))
}

// isInView guards each thumbnail, since reading one may make a cloud drive download the photo.
func isInView(p *widget.Page, r layout.Rect) bool { return !r.Intersect(p.Clip).Empty() }

func (c cards) drawWhole(p *widget.Page, r layout.Rect, id string) {
	thumbnail := c.Gallery.Thumbnail(id)
	if thumbnail == nil {
		c.DrawThumbnail(p, r, id)
		return
	}
	p.Picture(r, pictureRadius, thumbnail)
}

func solvedTick(p screen.Page) view.Element {
	side := p.Styled(theme.Strong).Line()
	return view.Canvas(func(page *widget.Page, r layout.Rect) {
		page.Icon(r, icon.Solved, theme.Solved)
	}).Size(side, side)
}

func menuOf(card string) string { return "menu:" + card }

// isActive reports whether the pointer or the focus is on a card, or its menu is open.
func isActive(p screen.Page, card string) bool {
	menu := menuOf(card)
	focus := p.Router.Focused()
	isHovered := p.StateOf(card).Hovered || p.StateOf(menu).Hovered
	return isHovered || focus == card || focus == menu || p.Router.IsMenuOpen(menu)
}

// cardMenu is the button in the corner of the active card. Each of its items is
// also on the screen that the card leads to.
func cardMenu(p screen.Page, card string, items func() []view.MenuItem) view.Element {
	if !isActive(p, card) {
		return nil
	}
	return view.Menu(menuButton(p, menuOf(card)).Look(view.Badge), items()...)
}

func menuButton(p screen.Page, id string) *view.Pressable {
	return view.IconButton(id, p.Say("pictures.more"), icon.Menu, nil)
}

// editKeys makes F2 rename, and Delete remove, as a file manager does.
func editKeys(rename, remove func()) func(input.Event) bool {
	return func(e input.Event) bool {
		isEditKey := e.Key == "F2" || e.Key == input.Delete
		if e.Kind != input.KeyDown || e.Ctrl || !isEditKey {
			return false
		}
		switch {
		case e.Repeat: // ignored, since holding Delete would otherwise empty the album
		case e.Key == input.Delete:
			remove()
		default:
			rename()
		}
		return true
	}
}

func (c cards) pictureKeys(id string) func(input.Event) bool {
	edit := editKeys(func() { c.renamePicture(id) }, func() { c.removePicture(id) })
	return func(e input.Event) bool {
		if e.Kind == input.KeyDown && e.Key == "S" && !e.Ctrl {
			c.Nav.ShowSend(id, screen.NoFrame)
			return true
		}
		return !gallery.IsBuiltIn(id) && edit(e)
	}
}

func (c cards) choose(id string) {
	c.Profile.Set(settings.Picture.To(id))
	if gallery.IsBuiltIn(id) {
		c.Nav.Back()
	} else {
		c.Nav.ShowFraming(id)
	}
}

func (c cards) play(id string) {
	c.Profile.Set(settings.Picture.To(id))
	c.Nav.Play(screen.ChosenDeal(c.Profile, screen.ChosenSize(c.Profile)))
}

// surprise plays a picture of an album, or with no ID of the whole gallery, without saying which.
func (c cards) surprise(albumID string) {
	c.Nav.Play(mode.Surprise(c.Profile, screen.ChosenSize(c.Profile), c.Gallery.Surprise(albumID)))
}

// progress shows how far the copying of pictures has come, if there is any.
func (c cards) progress(p screen.Page) view.Element {
	batches := c.Gallery.Batches()
	done := 0
	total := 0
	for _, b := range batches {
		done += b.Done()
		total += b.Total
	}
	if total < 2 || done >= total {
		return nil
	}
	stop := view.Button("stop_adding", p.Say("pictures.stop_adding"), func() {
		for _, b := range batches {
			c.Gallery.Cancel(b)
		}
	})
	text := p.Say("pictures.adding", p.Number(done), p.Number(total))
	bar := view.Column(view.Text(text), view.Progress(text, float64(done)/float64(total))).Gap(theme.Tight)
	return view.Row(view.Grow(bar), stop).Gap(theme.Pad)
}
