// Package settings declares everything that settings.txt remembers.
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
	Sound  Page = "sound"
	Keys   Page = "keys"
)

// Limits that the window needs too.
const (
	SmallestWindow = 480
	FastestSolve   = 20
)

// One line here is a whole setting: it is stored, checked, and shown on its
// page in this order. The language files name it as "setting.<key>", explain a
// toggle as "about.<key>", and name each choice as "choice.<value>".
var (
	Numbers       = toggle(Game, "numbers", true)
	OneTile       = toggle(Game, "one_tile_per_click", false)
	Hover         = toggle(Game, "hover", false)
	RandomGap     = toggle(Game, "random_gap", false)
	Gentle        = toggle(Game, "gentle_shuffle", false)
	Language      = choice(Look, "language", "system", append([]string{"system"}, assets.Languages()...)...)
	Theme         = choice(Look, "theme", "dark", "system", "dark", "light")
	SlideSpeed    = choice(Look, "slide_speed", "normal", "slow", "normal", "fast", "instant")
	ReducedMotion = toggle(Look, "reduced_motion", false)
	FullScreen    = toggle(Look, "full_screen", false)
	MusicVolume   = percent(Sound, "music_volume", 40)
	SoundVolume   = percent(Sound, "sound_volume", 70)
	Mute          = toggle(Sound, "mute", false)
	ReverseKeys   = toggle(Keys, "reverse_keys", false)

	Name         = text("name", "")
	Size         = size("size", game.Square(3))
	Picture      = text("picture", "dog")
	Music        = text("music", "")
	Folder       = text("last_folder", "")
	RankBy       = choice(Hidden, "rank_by", "moves", "moves", "time")
	SolveSpeed   = number("solve_speed", 4, 1, FastestSolve) // moves a second
	WindowWidth  = number("window_width", 1040, SmallestWindow, 16384)
	WindowHeight = number("window_height", 720, SmallestWindow, 16384)
)
