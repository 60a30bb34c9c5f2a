// Package screen is what all screens share. Each screen has a package below
// this one, gets an [Env], and leads to the others through [Nav].
package screen

import (
	"time"

	"slidepuzzle/game/session"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/widget"
)

// Screen is one screen or dialog. The other interfaces here are optional.
type Screen interface {
	// View describes the screen. It may ask for thumbnails, but changes nothing else.
	View(p Page)
}

// Page is what a screen describes itself on, in the player's language and with their keys.
type Page struct {
	*widget.Page
	words.Language
	Keys Keymap
}

// Handler gets keys that the focused control did not use, and the pointer's
// moves. It reports whether it used the event.
type Handler interface{ Handle(e input.Event) bool }

// Updater has state to bring up to date before each view.
type Updater interface{ Update(m Moment) }

// Moment is how things stand at an update.
type Moment struct {
	Now      time.Time
	Language words.Language
	Away     bool // the player cannot reach the screen
	// Focus is the ID of the control that the keyboard is on, or "" for a player who is using the pointer.
	Focus string
	// WakeAt asks for another update at a time, unless that is zero.
	WakeAt func(time.Time)
}

// Coverable has something to let go of when another screen opens over it.
type Coverable interface{ Cover() }

// Leaver has work to stop when it closes.
type Leaver interface{ Leave() }

// Pictured shows a picture, from which the window's backdrop takes its colours.
type Pictured interface{ Picture() string }

// GameChooser is a screen that games are chosen from, and that leaving one comes back to.
type GameChooser interface{ Title(words.Language) string }

// GameHolder has a game on it, whose tiles the keys slide.
type GameHolder interface{ CurrentGame() *session.Game }

// pictureTaker stays open when pictures are brought in, and has a use for a single one.
type pictureTaker interface{ TakePicture(id string) }

// TextTaker has its own use for pasted text, ahead of any field.
type TextTaker interface{ TakeText(text string) }

// Copier has something for Ctrl+C to copy while no field has the focus.
type Copier interface{ CopyToClipboard() }
