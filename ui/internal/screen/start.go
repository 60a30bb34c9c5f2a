package screen

import (
	"slidepuzzle/game"
	"slidepuzzle/ui/internal/core/controller"
	"slidepuzzle/ui/internal/core/settings"
)

// Launch goes straight to a game, as the command line can ask, with the
// picture in a file if there is a path.
func (a *App) Launch(request controller.Request, path string) {
	setup := a.withChosenPicture(request.Setup(a.profile.Settings))
	if path == "" {
		a.startAtOnce(setup)
		return
	}
	a.importPictures([]string{path}, func(id string) {
		setup.Picture = id
		a.startAtOnce(setup)
	})
}

// deal sets up a fresh game with the chosen picture.
func (a *App) deal(size game.Size) controller.Setup {
	return a.withChosenPicture(controller.Request{Size: size}.Setup(a.profile.Settings))
}

// dealLike sets up a fresh game with another's size and picture.
func (a *App) dealLike(last controller.Setup) controller.Setup {
	setup := a.deal(last.Board.Size())
	setup.Picture, setup.Frame = last.Picture, last.Frame
	return setup
}

func (a *App) withChosenPicture(setup controller.Setup) controller.Setup {
	setup.Picture = settings.Picture.In(a.profile.Settings)
	return setup
}

// start begins a game, asking first if that would throw away one that is well under way.
func (a *App) start(setup controller.Setup) {
	if a.unfinished == nil || !a.unfinished.WellUnderWay() {
		a.startAtOnce(setup)
		return
	}
	a.ask(&confirm{
		App: a, title: a.Say("ask.abandon_title"), text: a.Say("ask.abandon", a.Count("moves", a.unfinished.Moves())),
		yes: a.Say("ask.abandon_yes"), no: a.Say("ask.abandon_no"), yesIsPrimary: true,
		then: func() {
			a.unfinished.Discard()
			a.unfinished = nil
			a.startAtOnce(setup)
		},
	})
}

// startAtOnce begins a game without a question.
func (a *App) startAtOnce(setup controller.Setup) {
	a.closeDownTo(1)
	if a.unfinished != nil {
		a.unfinished.MakeWay()
	}
	a.unfinished = controller.Start(a.profile, setup)
	a.showGame(a.unfinished)
}

// startLesson leaves the unfinished game as it is.
func (a *App) startLesson() {
	a.closeDownTo(1)
	setup := controller.Lesson()
	setup.Picture = settings.Picture.Default
	a.showGame(controller.Start(a.profile, setup))
}

func (a *App) showGame(g *controller.Game) {
	a.router.Forget()
	a.open(newPlay(a, g))
	g.Enter()
}
