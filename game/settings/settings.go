// Package settings declares everything that settings.txt and a player's own file remember.
package settings

import (
	"slidepuzzle/assets"
	"slidepuzzle/game"
)

// Limits that the window needs too.
const (
	SmallestWindow = 480 // points, each way
	FastestSolve   = 20  // moves a second
	Colours        = 10  // that a player can have
)

const (
	largestWindow = 16384
	mostEasyWins  = 1000
)

// System is the value of [Language] and [Theme] that follows the operating system.
const System = "system"

// The other values of [Theme].
const (
	Dark     = "dark"
	Light    = "light"
	Contrast = "contrast"
)

// The values of [Style].
const (
	Classic = "classic"
	Relaxed = "relaxed"
)

// The values of [RankBy].
const (
	ByMoves = "moves"
	ByTime  = "time"
	ByPar   = "par"
)

// The values of [SlideSpeed].
const (
	Slow    = "slow"
	Normal  = "normal"
	Fast    = "fast"
	Instant = "instant"
)

// What a player needs in order to see, hear and read the game.
var (
	TextSize      = inherited(percentChoice("text_size", 100, 125, 160, 200))
	Theme         = inherited(choice("theme", Dark, System, Dark, Light, Contrast))
	Language      = inherited(choice("language", System, append([]string{System}, assets.Languages()...)...))
	ReadAloud     = inherited(toggle("read_aloud", false))
	LargeNumbers  = inherited(toggle("large_numbers", false))
	ReducedMotion = inherited(toggle("reduced_motion", false))
	SlideSpeed    = personal(choice("slide_speed", Normal, Slow, Normal, Fast, Instant))
)

// How a player likes to play.
var (
	Style          = inherited(choice("style", Classic, Classic, Relaxed))
	RankBy         = inherited(choice("rank_by", ByMoves, ByMoves, ByTime, ByPar))
	Size           = personal(size("size", game.Square(3)))
	Picture        = personal(text("picture", "dog"))
	Numbers        = personal(toggle("numbers", true))
	RelaxedNumbers = personal(toggle("relaxed_numbers", false))
	LookAlikes     = personal(toggle("look_alike_numbers", true))
	HintsOn        = personal(toggle("keep_hints_on", false))
	HintExplained  = personal(toggle("hint_explained", false)) // the player knows what a hint costs
	HideClock      = personal(toggle("hide_clock", false))
	HideMoves      = personal(toggle("hide_moves", false))
	OneTile        = personal(toggle("one_tile_per_click", false))
	Hover          = personal(toggle("hover", false))
	RandomGap      = personal(toggle("random_gap", false))
	Gentle         = personal(toggle("gentle_shuffle", false))
	ReverseKeys    = personal(toggle("reverse_keys", false))
)

// The speed screen.
var (
	SpeedSize   = personal(size("speed_size", game.Square(4)))
	SpeedFringe = personal(toggle("speed_fringe", true))
	SpeedHover  = personal(toggle("speed_hover", false))
)

// Who a player is.
var (
	Name      = personal(text("name", ""))
	Colour    = personal(number("colour", 0, 0, Colours)) // counted from 1; 0 is taken for 1
	Young     = personal(toggle("young", false))
	YoungStep = personal(number("young_step", 0, 0, mostEasyWins)) // one for each easy win
)

// What the whole household shares.
var (
	Player       = text("player", "") // the ID of the last to play
	FullScreen   = toggle("full_screen", false)
	MusicVolume  = percent("music_volume", 40)
	SoundVolume  = percent("sound_volume", 70)
	Mute         = toggle("mute", false)
	Music        = text("music", "")
	Folder       = text("last_folder", "")
	SolveSpeed   = number("solve_speed", 4, 1, FastestSolve) // moves a second
	WindowWidth  = number("window_width", 1040, SmallestWindow, largestWindow)
	WindowHeight = number("window_height", 720, SmallestWindow, largestWindow)
)
