// Package readaloud decides what the system's voice says, and whether it speaks at all.
package readaloud

import (
	"runtime"

	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/access"
)

// Speaker is the system's voice.
type Speaker interface {
	// Say cuts off what is being said. With no text, it only does that.
	Say(text, language string)
	// Missing reports whether the system has no voice.
	Missing() bool
}

// Voice is the Read aloud feature.
type Voice struct {
	// Yielding is set while a screen reader reads the window itself, as Orca does.
	Yielding bool
	// Needed is set while a screen reader runs that cannot see into the window.
	// The voice is then on until the player switches it off.
	Needed bool

	profile  *player.Profile
	speaker  Speaker
	declined bool // the player has switched the voice off, even if it is Needed

	// These are as they were in the last frame.
	speaking bool
	title    string
	focus    access.Node
}

// New returns a Voice that follows the current player's setting.
func New(profile *player.Profile, speaker Speaker) *Voice {
	return &Voice{profile: profile, speaker: speaker}
}

// On reports whether Read aloud is switched on.
func (v *Voice) On() bool {
	return v.profile.On(settings.ReadAloud) || (v.Needed && !v.declined)
}

// Switch turns Read aloud on or off for the current player.
func (v *Voice) Switch(on bool) {
	v.declined = !on
	v.profile.Set(settings.ReadAloud.To(on))
}

// Speaks reports whether what the voice is told will be heard.
func (v *Voice) Speaks() bool {
	return v.On() && !v.Yielding
}

// Advice is the key of a message on why the voice would be silent, or "".
func (v *Voice) Advice() string {
	switch {
	case v.Yielding:
		return "access.screen_reader_speaks"
	case !v.speaker.Missing():
		return ""
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		return "access.add_voice"
	default:
		return "access.install_voice"
	}
}

// Follow says the news, and then what has become of the focus. Call it for every frame.
func (v *Voice) Follow(tree access.Tree, news string, language words.Language) {
	if !v.Speaks() {
		v.stop(language)
		return
	}
	focus, _ := tree.Find(tree.Focus)
	aboutFocus := ""
	switch {
	case !v.speaking || tree.Title != v.title || focus.ID != v.focus.ID:
		aboutFocus = access.Sentences(v.enteredGroup(tree, focus), describe(focus, language))
	case news == "" || focus.Checked != v.focus.Checked:
		// News tells of a change in better words, except that it leaves out a switch's state.
		news = access.Sentences(describeChange(v.focus, focus, language), news)
	}
	v.speaking = true
	v.title = tree.Title
	v.focus = focus

	if text := access.Sentences(news, aboutFocus); text != "" {
		v.speaker.Say(text, language.Code())
	}
}

// enteredGroup names the group that the focus has just come into, if it has.
func (v *Voice) enteredGroup(tree access.Tree, focus access.Node) string {
	group, _ := tree.Find(focus.Parent)
	if group.ID == v.focus.Parent || group.Name == tree.Title {
		return ""
	}
	return group.Name
}

func (v *Voice) stop(language words.Language) {
	if !v.speaking {
		return
	}
	v.speaking = false
	lastWords := language.Say("access.read_aloud_off")
	if v.Yielding {
		lastWords = ""
	}
	v.speaker.Say(lastWords, language.Code())
}

// Repeat has the focus said again.
func (v *Voice) Repeat() {
	v.focus = access.Node{}
}
