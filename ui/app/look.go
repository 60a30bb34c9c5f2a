package app

import (
	"cmp"
	"image"
	"slices"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/typeface"
)

// backdrop is the blur of colours behind every screen. It is made again only when its picture or the theme changes.
type backdrop struct {
	image     *image.RGBA
	thumbnail *image.RGBA
	palette   theme.Palette
}

func (b *backdrop) imageFor(thumbnail *image.RGBA, palette theme.Palette) *image.RGBA {
	if thumbnail != b.thumbnail || palette != b.palette {
		*b = backdrop{image: palette.Backdrop(thumbnail), thumbnail: thumbnail, palette: palette}
	}
	return b.image
}

// backdropPicture is the thumbnail of the topmost screen that has a picture.
// The last one stays until that has been read.
func (a *App) backdropPicture() *image.RGBA {
	for _, s := range slices.Backward(a.Screens) {
		pictured, hasPicture := s.(screen.Pictured)
		if !hasPicture {
			continue
		}
		if pictured.Picture() == gallery.Numbers {
			return nil
		}
		return cmp.Or(a.Gallery.Thumbnail(pictured.Picture()), a.backdrop.thumbnail)
	}
	return a.backdrop.thumbnail
}

func (a *App) palette() theme.Palette {
	switch settings.Theme.In(a.Profile.Settings) {
	case settings.Light:
		return theme.Light
	case settings.Contrast:
		return theme.Contrast
	case settings.System:
		if a.LightMode() {
			return theme.Light
		}
	}
	return theme.Dark
}

// chooseLanguage stays in English, and says why, if the system has no font for the language wanted.
func (a *App) chooseLanguage() {
	wanted := words.Chosen(a.Profile.Settings, a.SystemLanguage)
	if a.Fonts.SetLanguage(wanted.Code()) != typeface.NoFont {
		a.Language = wanted
		a.missingFont = ""
		return
	}
	a.Language = words.English()
	if a.missingFont != wanted.Code() {
		a.missingFont = wanted.Code()
		a.Notices.Tell(screen.Line("settings.no_font", wanted.EnglishName(), typeface.Package))
	}
}

// resizeText acts on Ctrl with +, - or 0, and reports whether the key was one of those.
func (a *App) resizeText(e input.Event) bool {
	if !e.Ctrl {
		return false
	}
	sizes := settings.TextSize.Choices
	index := slices.Index(sizes, settings.TextSize.In(a.Profile.Settings))
	switch {
	case e.Key == "+" || e.Key == "=" || e.Key == "Equal" || e.Place == "NumpadAdd": // + is over = on many keyboards
		index = min(index+1, len(sizes)-1)
	case e.Key == "-" || e.Key == "Minus" || e.Place == "NumpadSubtract":
		index = max(index-1, 0)
	case e.Key == "0":
		index = 0
	default:
		return false
	}
	a.Profile.Set(settings.TextSize.To(sizes[index]))
	a.Announce(a.Language.Say("settings.text_size_now", a.Language.Percent(sizes[index])))
	return true
}
