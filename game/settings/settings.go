// Package settings declares everything that settings.txt and a player's own file remember.
package settings

import (
	"slidepuzzle/assets"
	"slidepuzzle/game"
)

// Page is the tab of the settings screen that shows a setting.
type Page string

// The pages. A Hidden setting is changed somewhere else, or by playing.
const (
	Hidden Page = ""
	Game   Page = "game"
	Look   Page = "look"
	Keys   Page = "keys"
)

// Limits that the window needs too.
const (
	SmallestWindow = 480
	FastestSolve   = 20
	Colours        = 10
)

// One line here is a whole setting: it is stored, checked, and shown on its
// page in this order. The language files name it as "setting.<key>", explain a
// toggle as "about.<key>", and name each choice as "choice.<value>". Each player
// has their own value of a personal setting.
var (
	Numbers       = personal(toggle(Game, "numbers", true))
	LookAlikes    = personal(toggle(Game, "look_alike_numbers", true))
	HintsOn       = personal(toggle(Game, "keep_hints_on", false))
	HideClock     = personal(toggle(Game, "hide_clock", false))
	HideMoves     = personal(toggle(Game, "hide_moves", false))
	OneTile       = personal(toggle(Game, "one_tile_per_click", false))
	Hover         = personal(toggle(Game, "hover", false))
	RandomGap     = personal(toggle(Game, "random_gap", false))
	Gentle        = personal(toggle(Game, "gentle_shuffle", false))
	Language      = choice(Look, "language", "system", append([]string{"system"}, assets.Languages()...)...)
	Theme         = choice(Look, "theme", "dark", "system", "dark", "light")
	SlideSpeed    = personal(choice(Look, "slide_speed", "normal", "slow", "normal", "fast", "instant"))
	ReducedMotion = toggle(Look, "reduced_motion", false)
	FullScreen    = toggle(Look, "full_screen", false)
	MusicVolume   = percent(Look, "music_volume", 40)
	SoundVolume   = percent(Look, "sound_volume", 70)
	Mute          = toggle(Look, "mute", false)
	ReverseKeys   = personal(toggle(Keys, "reverse_keys", false))

	Player    = text("player", "") // the ID of the last to play
	Name      = personal(text("name", ""))
	Colour    = personal(number("colour", 0, 0, Colours)) // counted from 1
	Young     = personal(toggle(Hidden, "young", false))
	YoungStep = personal(number("young_step", 0, 0, 1000)) // one for each easy win

	SpeedSize   = personal(size("speed_size", game.Square(4)))
	SpeedFringe = personal(toggle(Hidden, "speed_fringe", true))
	SpeedHover  = personal(toggle(Hidden, "speed_hover", false))

	Size         = personal(size("size", game.Square(3)))
	Picture      = personal(text("picture", "dog"))
	RankBy       = personal(choice(Hidden, "rank_by", "moves", "moves", "time"))
	Music        = text("music", "")
	Folder       = text("last_folder", "")
	SolveSpeed   = number("solve_speed", 4, 1, FastestSolve) // moves a second
	WindowWidth  = number("window_width", 1040, SmallestWindow, 16384)
	WindowHeight = number("window_height", 720, SmallestWindow, 16384)
)
