package screen

import (
	"time"

	"slidepuzzle/game/session"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/widget"
)

// screen is one screen or dialog. Its fields name all that it uses, and the
// [navigator] fills them in. The other interfaces here are optional.
type screen interface {
	// view describes the screen. It may ask for thumbnails, but changes nothing else.
	view(p page)
}

// page is what a screen describes itself on, in the player's language and with their keys.
type page struct {
	*widget.Page
	words.Language
	keys keymap
}

// handler gets keys that the focused control did not use, and the pointer's
// moves. It reports whether it used the event.
type handler interface{ handle(e input.Event) bool }

// updater has state to bring up to date before each view.
type updater interface{ update(m moment) }

// moment is how things stand at an update.
type moment struct {
	now      time.Time
	language words.Language
	away     bool // the player cannot reach the screen
	// wakeAt asks for another update at a time, unless that is zero.
	wakeAt func(time.Time)
}

// coverer has something to let go of when another screen opens over it.
type coverer interface{ cover() }

// leaver has work to stop when it closes.
type leaver interface{ leave() }

// lamp shows a picture, which then lights the room.
type lamp interface{ picture() string }

// hub is a screen that games are chosen from, and that leaving one comes back to.
type hub interface{ title(words.Language) string }

// table has a game on it, whose tiles the keys slide.
type table interface{ currentGame() *session.Game }

// pictureTaker stays open when pictures are brought in, and has a use for a single one.
type pictureTaker interface{ takePicture(id string) }
