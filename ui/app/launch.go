package app

import (
	"errors"

	"slidepuzzle/game/session"
	"slidepuzzle/scores/speed"
)

// ErrNoWindow says that the window could not be opened.
var ErrNoWindow = errors.New("cannot open a window")

// Launch is how the window should start. The zero value opens the home screen.
type Launch struct {
	// Straight starts the game of Request at once.
	Straight bool
	Request  session.Request
	// Picture is the path of a picture to play, or empty.
	Picture string
	// Player is a name, or empty for whoever played last.
	Player string
	// Speed opens the speed screen on an event. Of Request, only the seed then counts.
	Speed *speed.Event
}
