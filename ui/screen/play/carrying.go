package play

import (
	"slices"
	"strconv"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/carry"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/sound"
)

// carrying is the style of Relaxed play: the player finds each tile, and the game carries it home.
type carrying struct {
	*Screen
	picker board.Picker

	next      *carry.Place // nil once the board is solved
	misses    int          // at that place
	glowSince time.Time    // zero unless its tile glows
	carriedAt time.Time
}

func newCarrying(host *Screen) *carrying {
	c := &carrying{Screen: host}
	c.picker = board.Picker{
		Game:   host.Game,
		Motion: &host.Motion,
		Now:    host.Now,
		Begin:  c.beginPress,
		Pick:   c.pick,
	}
	return c
}

func (c *carrying) numbers() settings.Setting[bool] {
	return settings.RelaxedNumbers
}

func (c *carrying) update(m screen.Moment) {
	c.playRipple(c.Motion.Advance(m.Now))
	if c.Motion.Rippling() {
		m.WakeAt(m.Now)
	}
	c.followSlideByHand(m.Now)
	c.findNextPlace()
}

// playRipple sounds the slides that have just been shown. If a carry ends among them, only its landing is heard.
func (c *carrying) playRipple(slides []board.RippleSlide) {
	for _, slide := range slides {
		if slide.Index == slide.Count-1 {
			c.Sound(sound.Land)
			return
		}
	}
	for _, slide := range slides {
		note, sounds := sound.Ripple(slide.Index, slide.Count)
		if sounds {
			c.Sound(note)
		}
	}
}

func (c *carrying) followSlideByHand(now time.Time) {
	before := c.Motion.Board
	after := c.Game.Board()
	if c.Motion.Rippling() || before == after {
		return
	}
	c.Motion.Follow(after, now, board.SlideTime(c.Profile.Settings))
	c.Sound(sound.Slide)
	c.announce(c.Language.Slides(before, pushBetween(before, after)...))
}

func (c *carrying) findNextPlace() {
	place, unsolved := carry.Next(c.Game.Board())
	switch {
	case !unsolved:
		c.next = nil
	case c.next == nil || c.next.Cell != place.Cell:
		c.next = &place
		c.misses = 0
		c.glowSince = time.Time{}
		c.askForTile()
	}
}

func (c *carrying) askForTile() {
	c.announce(c.Language.PlaceAloud(c.Game.Board().Size(), c.next.Cell))
}

// beginPress drops a press on a board that was covered, as the tile under the pointer is not the one that was seen.
func (c *carrying) beginPress() bool {
	wasCovered := c.isPeeking()
	c.endScatter()
	c.endGlance()
	return !wasCovered && c.next != nil
}

func (c *carrying) pick(shown, arriving int) {
	const doubleClickTime = 350 * time.Millisecond
	isSecondClick := c.Now().Sub(c.carriedAt) < doubleClickTime
	switch {
	case c.isRight(shown) || c.isRight(arriving):
		c.carry()
	case shown != game.Gap && !isSecondClick:
		c.miss(shown)
	}
}

// isRight reports whether a tile is the one that is wanted, or is still loose and looks like it.
func (c *carrying) isRight(tile int) bool {
	if tile == game.Gap || slices.Contains(c.next.Finished, tile-1) {
		return false
	}
	return tile == c.next.Tile || c.Art.AreTwins(c.next.Cell, tile-1)
}

func (c *carrying) carry() {
	c.letGo() // a key may have asked, while the pointer holds a tile that is about to move
	moves := c.Game.Carry()
	if len(moves) == 0 {
		return
	}
	c.carriedAt = c.Now()
	c.Motion.Carry(c.next.Tile, moves, c.carriedAt, board.SlideTime(c.Profile.Settings))
	c.announce(c.Language.Say("relaxed.is_home", strconv.Itoa(c.next.Tile)))
	c.findNextPlace()
}

func (c *carrying) miss(tile int) {
	const missesBeforeGlow = 3
	c.Motion.Shake(tile, c.Now())
	c.Sound(sound.Wobble)
	c.announce(c.Language.Say("relaxed.not_it", strconv.Itoa(tile)))

	c.misses++
	if c.misses >= missesBeforeGlow {
		c.showTile()
	} else {
		c.askForTile()
	}
}

// showTile makes the wanted tile glow.
func (c *carrying) showTile() {
	if c.next == nil {
		return
	}
	c.endScatter()
	c.endGlance()
	c.glowSince = c.Now()
	c.announce(c.Language.TileAloud(c.Game.Board(), c.next.Tile))
}

func (c *carrying) letGo() {
	c.picker.LetGo(c.Now())
}

// handle leaves the arrows and Enter to the tiles, which are controls like any other.
func (c *carrying) handle(input.Event) bool {
	return false
}

func (c *carrying) do(action settings.Action) bool {
	if action != settings.Hint {
		return false
	}
	c.showTile()
	return true
}
