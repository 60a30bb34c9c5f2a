package screen

import (
	"slidepuzzle/game"
	"slidepuzzle/scores/store"
	"slidepuzzle/ui/internal/board"
	"slidepuzzle/ui/internal/core/controller"
	"slidepuzzle/ui/internal/core/disk"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/mode"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/core/words"
	"slidepuzzle/ui/internal/host/filedialog"
	"slidepuzzle/ui/internal/kit/widget"
)

// navigator is how one screen leads to another. It has a method for each, which
// hands that screen what it uses. Screens call these methods and read no field.
type navigator struct {
	stack
	host     Host
	disk     *disk.Disk
	profile  *profile.Profile
	games    *controller.Controller
	gallery  *gallery.Gallery
	importer *importer
	files    *filePicker
	notices  *notices
	keys     keymap
}

func (n *navigator) start() {
	n.screens = []screen{&home{nav: n, profile: n.profile, games: n.games, gallery: n.gallery, importer: n.importer, notices: n.notices}}
}

// Launch goes straight to a game, as the command line can ask, with the
// picture in a file if there is a path.
func (n *navigator) Launch(request controller.Request, path string) {
	begin := func(picture string) { n.playAtOnce(request.Mode(n.profile, picture)) }
	if path == "" {
		begin(settings.Picture.In(n.profile.Settings))
	} else {
		n.importer.bringIn([]string{path}, begin)
	}
}

// play begins a game, asking first if that would throw away one that is well under way.
func (n *navigator) play(m mode.Mode) {
	g := n.games.Unfinished()
	if g == nil || !g.WellUnderWay() || m.Rules().Unsaved {
		n.playAtOnce(m)
		return
	}
	n.ask(&confirm{
		nav: n, title: line("ask.abandon_title"), yes: line("ask.abandon_yes"), no: line("ask.abandon_no"), yesIsPrimary: true,
		text: func(l words.Language) string { return l.Say("ask.abandon", l.Count("moves", g.Moves())) },
		then: func() {
			n.games.Abandon(g)
			n.playAtOnce(m)
		},
	})
}

func (n *navigator) playAtOnce(m mode.Mode) {
	n.home()
	n.showGame(n.games.Start(m))
}

func (n *navigator) resume(g *controller.Game) {
	n.games.Continue(g)
	n.showGame(g)
}

func (n *navigator) showGame(g *controller.Game) {
	setup := g.Setup()
	n.router.Forget()
	n.open(&play{
		nav: n, profile: n.profile, gallery: n.gallery, notices: n.notices, keys: n.keys, now: n.host.Now, sound: n.host.Play,
		game: g, art: n.gallery.Art(setup.Picture, setup.Frame, setup.Board.Size()), motion: board.Still(g.Board()),
	})
}

func (n *navigator) showWin(g *controller.Game, art *gallery.Art, motion board.Motion) {
	n.replace(&win{
		nav: n, profile: n.profile, keys: n.keys, now: n.host.Now, game: g, art: art, motion: motion,
		wonAt: n.host.Now(), name: widget.NewEditor(g.Entry().Name, longestName),
	})
}

func (n *navigator) showReplay(r store.Record, review bool) {
	s := &replay{nav: n, profile: n.profile, gallery: n.gallery, disk: n.disk, keys: n.keys, now: n.host.Now, record: r}
	s.begin(review)
	n.open(s)
}

func (n *navigator) showLeaderboard(size game.Size) {
	n.gallery.Refresh() // for the pictures' titles
	n.profile.LoadScores()
	n.open(&leaderboard{nav: n, profile: n.profile, gallery: n.gallery, notices: n.notices, wanted: listChoice{size: size}})
}

func (n *navigator) showPictures() {
	n.gallery.Refresh()
	n.open(&pictures{nav: n, profile: n.profile, gallery: n.gallery, importer: n.importer})
}

func (n *navigator) showFraming(id string) {
	n.open(&framing{nav: n, profile: n.profile, gallery: n.gallery, loop: n.disk.Loop, notices: n.notices, id: id, source: n.gallery.Source(id)})
}

func (n *navigator) showBrowser(request filedialog.Request, chosen func(path string)) {
	if !isOpen[*browser](&n.stack) {
		s := &browser{nav: n, gallery: n.gallery, loop: n.disk.Loop, request: request, chosen: chosen}
		s.begin()
		n.open(s)
	}
}

func (n *navigator) showSettings() {
	n.open(&options{nav: n, profile: n.profile, files: n.files, notices: n.notices, keys: n.keys, sound: n.host.Play})
}

func (n *navigator) showHelp() {
	if !isOpen[*help](&n.stack) {
		n.open(&help{nav: n, dataDir: n.disk.Store.Dir()})
	}
}

func (n *navigator) askForCustomGame() { n.ask(newCustom(n, n.profile)) }

// showPicture uses a picture that has just been brought in.
func (n *navigator) showPicture(id string) {
	if taker, ok := n.top().(pictureTaker); ok {
		taker.takePicture(id)
		return
	}
	n.home()
	n.showFraming(id)
}

// showNewPictures opens the gallery, unless that would interrupt a game.
func (n *navigator) showNewPictures() {
	if _, busy := n.top().(pictureTaker); !busy {
		n.home()
		n.showPictures()
	}
}
