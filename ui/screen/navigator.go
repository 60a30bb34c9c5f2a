package screen

import (
	"cmp"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/widget"
)

// navigator is how one screen leads to another. It has a method for each, which
// hands that screen what it uses. Screens call these methods and read no field.
type navigator struct {
	stack
	host     Host
	disk     *disk.Disk
	profile  *player.Profile
	games    *session.Controller
	gallery  *gallery.Gallery
	importer *importer
	files    *filePicker
	notices  *notices
	keys     keymap
	draft    giftDraft
}

func (n *navigator) start() {
	n.screens = []screen{&home{nav: n, profile: n.profile, games: n.games, gallery: n.gallery, importer: n.importer, notices: n.notices}}
}

// Launch goes straight to a game, as the command line can ask, with the
// picture in a file if there is a path.
func (n *navigator) Launch(request session.Request, path string) {
	begin := func(picture string) { n.restart(request.Mode(n.profile, picture)) }
	if path == "" {
		begin(settings.Picture.In(n.profile.Settings))
	} else {
		n.importer.bringIn([]string{path}, begin)
	}
}

// play begins a game or goes back to it. The first of a chapter that the player
// has not begun comes after that chapter's idea.
func (n *navigator) play(m mode.Mode) {
	begin := func() { n.games.Open(m, n.showGame) }
	if d := m.Describe(words.English()); d.Opening {
		if solved, _ := n.profile.Player().Progress(d.Chapter.Levels); solved == 0 {
			n.closeGame()
			n.showIdea(*d.Chapter, begin)
			return
		}
	}
	begin()
}

// restart begins a game from its first move.
func (n *navigator) restart(m mode.Mode) {
	n.closeGame()
	n.showGame(n.games.Start(m))
}

func (n *navigator) resume(id string) {
	n.games.Continue(id, func(g *session.Game) {
		if g == nil {
			n.notices.answer(line("shelf.gone"))
		} else {
			n.showGame(g)
		}
	})
}

// closeGame goes back to home, or to the screen that games are being chosen from.
func (n *navigator) closeGame() {
	depth := 1
	if len(n.screens) > 1 {
		if _, stays := n.screens[1].(hub); stays {
			depth++
		}
	}
	n.closeDownTo(depth)
}

// exitButton leaves a game for wherever closeGame goes.
func (n *navigator) exitButton(p page) widget.Button {
	b := widget.Button{ID: "menu", Label: p.Say("common.home"), Icon: icon.Home, Key: "Esc", Press: n.closeGame}
	if h, ok := n.screens[1].(hub); ok {
		b.Label, b.Icon = h.title(p.Language), icon.Tiles
	}
	return b
}

func (n *navigator) showGame(g *session.Game) {
	n.closeGame()
	g.Enter() // the screen that has just closed may have left this very game
	setup := g.Setup()
	s := &play{
		nav: n, profile: n.profile, gallery: n.gallery, notices: n.notices, keys: n.keys, now: n.host.Now, sound: n.host.Play,
		game: g, art: n.gallery.Art(setup.Picture, setup.Frame, setup.Board.Size()), motion: board.Still(g.Board()),
	}
	if record := g.Rules().Ghost; record != nil {
		s.ghost = &ghost{record: record, motion: board.Still(record.Start)}
	}
	s.hand = board.Hand{Game: g, Motion: &s.motion}
	n.router.Forget()
	n.open(s)
}

func (n *navigator) showWin(g *session.Game, art *gallery.Art, motion board.Motion) {
	s := &win{
		nav: n, profile: n.profile, gallery: n.gallery, notices: n.notices, keys: n.keys, now: n.host.Now,
		game: g, art: art, motion: motion, wonAt: n.host.Now(),
	}
	if n.profile.Player().Name() == "" {
		s.name = widget.NewEditor("", longestName)
	}
	if !gallery.IsBuiltIn(art.ID) {
		n.gallery.Refresh() // for the picture that comes next
	}
	n.replace(s)
}

func (n *navigator) showReplay(r datadir.Record, playing bool) {
	s := &replay{nav: n, profile: n.profile, gallery: n.gallery, disk: n.disk, keys: n.keys, now: n.host.Now, record: r}
	s.begin(playing)
	n.open(s)
}

// LaunchSpeed opens the speed screen on an event, whose size may be left out.
func (n *navigator) LaunchSpeed(event scores.Event, seed *uint64) {
	s := &speedScreen{nav: n, profile: n.profile, games: n.games, gallery: n.gallery, loop: n.disk.Loop, keys: n.keys, now: n.host.Now, sound: n.host.Play, seed: seed}
	event.Size = cmp.Or(event.Size, settings.SpeedSize.In(n.profile.Settings))
	s.choose(event)
	n.open(s)
}

func (n *navigator) showJourney() {
	n.open(&journeyMap{nav: n, profile: n.profile, gallery: n.gallery})
}

func (n *navigator) showIdea(chapter journey.Chapter, then func()) {
	n.open(&idea{
		nav: n, profile: n.profile, sound: n.host.Play, chapter: chapter, then: then, motion: board.Still(chapter.Demo),
		art: n.gallery.Art(mode.LevelPicture(chapter.Number), noFrame, chapter.Demo.Size()),
	})
}

func (n *navigator) showCalendar() { n.open(&calendar{nav: n, profile: n.profile, gallery: n.gallery}) }

func (n *navigator) showShelf() {
	n.gallery.Refresh()
	n.open(&shelf{nav: n, profile: n.profile, games: n.games, gallery: n.gallery})
}

func (n *navigator) askWhoPlays() { n.ask(&players{nav: n, profile: n.profile, games: n.games}) }

// askAboutPlayer asks for a new one if player is nil.
func (n *navigator) askAboutPlayer(player *player.Player) {
	s := &playerForm{nav: n, profile: n.profile, games: n.games, player: player, name: widget.NewEditor("", longestName), colour: n.profile.FreeColour()}
	if player != nil {
		s.name, s.colour, s.young = widget.NewEditor(player.Name(), longestName), player.Colour(), player.Young()
	}
	n.ask(s)
}

func (n *navigator) showLeaderboard(size game.Size) {
	n.gallery.Refresh() // for the pictures' titles
	n.profile.LoadScores()
	n.open(&leaderboard{nav: n, profile: n.profile, gallery: n.gallery, notices: n.notices, wanted: listChoice{size: size}})
}

func (n *navigator) showPictures() {
	n.gallery.Refresh()
	n.open(&pictures{cards: pictureCards{nav: n, profile: n.profile, gallery: n.gallery}, importer: n.importer})
}

func (n *navigator) showAlbum(id string) {
	n.open(&album{cards: pictureCards{nav: n, profile: n.profile, gallery: n.gallery}, id: id})
}

func (n *navigator) showFraming(id string) {
	n.open(&framing{nav: n, profile: n.profile, gallery: n.gallery, loop: n.disk.Loop, notices: n.notices, id: id, source: n.gallery.Source(id)})
}

func (n *navigator) showBrowser(request filedialog.Request, chosen func(paths []string)) {
	if !isOpen[*browser](&n.stack) {
		s := &browser{nav: n, gallery: n.gallery, loop: n.disk.Loop, request: request, chosen: chosen}
		s.begin()
		n.open(s)
	}
}

func (n *navigator) showSettings() {
	n.open(&options{nav: n, profile: n.profile, gallery: n.gallery, files: n.files, notices: n.notices, keys: n.keys, sound: n.host.Play})
}

func (n *navigator) showHelp() {
	if !isOpen[*help](&n.stack) {
		n.open(&help{nav: n, dataDir: n.disk.Store.Dir()})
	}
}

func (n *navigator) askForCustomGame() { n.ask(newCustom(n, n.profile)) }
