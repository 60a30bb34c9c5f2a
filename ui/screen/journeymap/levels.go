package journeymap

import (
	"math"
	"strconv"

	"slidepuzzle/game/journey"
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// levels is the chapter's picture, with a level to press on each of its pieces.
func (s *Map) levels(p screen.Page) view.Element {
	const leastSide = 260
	return view.Canvas(func(_ *widget.Page, room layout.Rect) {
		v := board.Fit(p.Page, room, screen.MosaicGrid, s.art)
		v.Tray(p.Page)
		s.mosaic.Draw(p.Page, v.Grid, s.art.Image, s.chapter, s.Profile.Player())

		suggested := s.suggestedLevel()
		p.Primary = levelID(suggested)
		for i, level := range s.chapter.Levels {
			s.drawLevel(p, v.Grid.CellRect(i).Inset(theme.Tight, theme.Tight), level, level == suggested)
		}
	}).Aspect(1).ShrinksTo(leastSide)
}

func levelID(level journey.Level) string { return "level:" + level.ID }

// suggestedLevel is the one to play next in the chapter that is shown.
func (s *Map) suggestedLevel() journey.Level {
	if s.reached.Chapter == s.chapter.Number {
		return s.reached
	}
	for _, level := range s.chapter.Levels {
		if s.Profile.Player().LevelStars(level.ID) == 0 {
			return level
		}
	}
	return s.chapter.Levels[0]
}

func (s *Map) drawLevel(p screen.Page, r layout.Rect, level journey.Level, isSuggested bool) {
	state := p.Control(widget.Control{
		ID:          levelID(level),
		Rect:        r,
		Role:        access.Button,
		Name:        p.Say("journey.level", level.ID),
		Value:       s.levelStatus(p, level),
		Description: p.LevelTask(level),
		Group:       "levels",
		Press:       func() { s.play(level) },
	})

	stars := s.Profile.Player().LevelStars(level.ID)
	switch {
	case stars > 0:
		drawAwards(p, r, stars, s.Profile.Player().HasFewest(level.ID))
	case isSuggested:
		drawSuggested(p, r, level, state)
	default:
		drawUnsolved(p, r, level)
	}

	if state.Hovered {
		p.Outline(r, theme.Radius, theme.Border, theme.White)
	}
	p.OnDark(func() { p.FocusRing(state, r.Inset(theme.Border, theme.Border), theme.Radius) })
}

// levelStatus says for a screen reader what the level's piece shows.
func (s *Map) levelStatus(p screen.Page, level journey.Level) string {
	stars := s.Profile.Player().LevelStars(level.ID)
	switch {
	case s.Profile.Player().HasFewest(level.ID):
		return p.FewestMark(level)
	case stars > 0:
		return p.Count("stars_of_three", stars)
	case level.Help == journey.Unaided:
		return p.Say("journey.test")
	}
	return ""
}

// drawAwards puts a solved level's stars at the foot of its piece, and its mark for the fewest moves after them.
func drawAwards(p screen.Page, r layout.Rect, stars int, hasFewestMark bool) {
	const iconShare, largestIcon = 0.2, 24
	icons := []icon.Icon{icon.EmptyStar, icon.EmptyStar, icon.EmptyStar}
	for i := range stars {
		icons[i] = icon.Star
	}
	if hasFewestMark {
		icons = append(icons, icon.Perfect)
	}

	side := min(largestIcon*p.TextScale(), r.W*iconShare)
	foot := r.Inset(theme.Tight, theme.Tight)
	badge := foot.CutBottom(side+2*theme.Tight, 0)
	badge = badge.Middle(side*float64(len(icons))+2*theme.Tight, badge.H)
	p.Fill(badge, badge.H, p.Badge)

	row := badge.Inset(theme.Tight, theme.Tight)
	for _, symbol := range icons {
		p.Icon(row.CutLeft(side, 0), symbol, p.AccentLit)
	}
}

// numberStyle is large at any text size, as it goes by the piece.
func numberStyle(piece layout.Rect) theme.Type {
	const share, leastSize = 0.26, 28
	return theme.Type{Size: math.Round(max(leastSize, piece.H*share)), Weight: theme.Bold}
}

func drawSuggested(p screen.Page, r layout.Rect, level journey.Level, state widget.State) {
	style := numberStyle(r)
	face := p.BrightFace(r, theme.Radius, state)
	content := face.Middle(2*style.Size, style.Line())
	p.Icon(content.CutRight(style.Line(), 0), icon.Play, theme.OnAccent)
	p.Write(content, strconv.Itoa(level.Number), style, theme.OnAccent, widget.Centre)
}

// drawUnsolved puts a level's number on a dark disc, which can be read over any picture.
func drawUnsolved(p screen.Page, r layout.Rect, level journey.Level) {
	const discScale = 1.7 // times the size of the number
	style := numberStyle(r)
	disc := r.Middle(style.Size*discScale, style.Size*discScale)
	p.Fill(disc, disc.H, p.Badge)
	p.Write(disc, strconv.Itoa(level.Number), style, theme.White, widget.Centre)
	if level.Help != journey.Unaided {
		return
	}

	// Where the word has no room, the level still says that it is a test when it opens.
	word := p.Say("journey.test")
	wordStyle := p.Styled(theme.Caption)
	label := layout.Rect{X: r.X, Y: disc.Bottom() + theme.Tight, W: r.W, H: wordStyle.Line() + theme.Tight}
	width := p.Ruler.Width(word, wordStyle) + theme.Pad
	if width <= r.W && label.Bottom() <= r.Bottom() {
		label = label.Middle(width, label.H)
		p.Fill(label, label.H, p.Badge)
		p.Write(label, word, wordStyle, theme.White, widget.Centre)
	}
}
