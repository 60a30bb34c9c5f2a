package screen

import (
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/player"
	"slidepuzzle/game/session"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/desktop/clipboard"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/readaloud"
	"slidepuzzle/ui/sound"
	"slidepuzzle/ui/typeface"
	"slidepuzzle/ui/widget"
)

// Host is what the screens need of the system.
type Host struct {
	Now            func() time.Time // monotonic, and safe on any goroutine
	Fonts          Fonts
	Announce       func(text string) // says it aloud, if anyone is listening
	Speaker        readaloud.Speaker // for Voice; screens use Announce
	Sound          func(sound.Effect)
	FileDialog     filedialog.Func         // nil to use the game's own browser
	SaveDialog     filedialog.SaveFunc     // nil to use the game's own form
	OpenFile       func(path string) error // as a double-click would; call it off the loop
	ShowInFolder   func(path string) error // call it off the loop
	Clipboard      clipboard.Clipboard
	SystemLanguage words.Language
	LightMode      func() bool               // whether the system's theme is light
	KeyAt          func(place string) string // see input.Event.Place
}

// Fonts measures text, and knows which letters the system can draw. See [typeface.Fonts].
type Fonts interface {
	widget.Ruler
	SetScale(scale float64)
	SetLanguage(code string) typeface.Coverage
	Cover(line string) typeface.Coverage
}

// Env is everything that a screen can use. There is one, which all screens share.
type Env struct {
	Host
	Nav      Nav
	Language words.Language // the one that shows
	Disk     *disk.Disk
	Profile  *player.Profile
	Games    *session.Session
	Gallery  *gallery.Gallery
	Notices  *Notices
	Keys     Keymap
	Voice    *readaloud.Voice
	Files    *FilePicker
	Importer *Importer
}

// NewEnv makes the parts that screens share.
func NewEnv(d *disk.Disk, p *player.Profile, host Host, nav Nav) *Env {
	env := &Env{
		Host:     host,
		Nav:      nav,
		Language: words.English(),
		Disk:     d,
		Profile:  p,
		Games:    session.New(d, p, host.Now),
		Gallery:  gallery.New(d, func() gallery.Viewer { return viewerOf(p) }),
		Notices:  &Notices{},
		Voice:    readaloud.New(p, host.Speaker),
		Keys:     Keymap{profile: p, keyAt: host.KeyAt},
	}
	env.Files = &FilePicker{Env: env, System: host.FileDialog}
	env.Importer = &Importer{Env: env}
	env.Gallery.Watch()
	return env
}

func viewerOf(p *player.Profile) gallery.Viewer {
	return gallery.Viewer{ID: p.Player().ID, Young: p.Player().Young(), Progress: p}
}
