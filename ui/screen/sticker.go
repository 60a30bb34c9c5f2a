package screen

import (
	"hash/crc32"

	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

var stickerIcons = []icon.Icon{icon.Star, icon.Heart, icon.Music, icon.Relaxed, icon.Puzzle, icon.Child, icon.Gift}

// Sticker is what a young player gets for finishing a picture, in the size for a thumbnail's corner.
func Sticker(picture string) view.Element {
	const side = 52
	return view.Canvas(func(p *widget.Page, r layout.Rect) { DrawSticker(p, r, picture) }).Size(side, side)
}

// DrawSticker draws a picture's sticker. Its look follows from the picture's ID, so that it is the same everywhere.
func DrawSticker(p *widget.Page, r layout.Rect, picture string) {
	const rimShare, iconMarginShare = 0.08, 0.22
	choice := int(crc32.ChecksumIEEE([]byte(picture)) >> 1) // an int may have only 31 bits for it
	symbol := stickerIcons[choice%len(stickerIcons)]
	colour := theme.Bright[choice%len(theme.Bright)]

	p.Shadow(r, r.W/2, theme.ButtonBlur, theme.DeepShadow)
	p.Fill(r, r.W/2, theme.White)
	p.Fill(r.Inset(r.W*rimShare, r.H*rimShare), r.W/2, colour)
	p.Icon(r.Inset(r.W*iconMarginShare, r.H*iconMarginShare), symbol, theme.OnAccent)
}
