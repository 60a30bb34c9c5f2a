package mode

import (
	"math/rand/v2"
	"slices"

	"slidepuzzle/assets"
	"slidepuzzle/game"
	"slidepuzzle/game/player"
	"slidepuzzle/game/rating"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// young is Classic play for a child who cannot read: a few moves from solved at
// first, and a little harder after each easy win.
type young struct{ classic }

func newYoung(setup Setup) young {
	setup.Practice = true
	return young{classic: classic{setup: setup}}
}

// youngStages lists the sizes that a young player goes through. Each easy win
// adds one move to the walk, and after the longest comes the next size.
var youngStages = []struct {
	size              game.Size
	shortest, longest int
}{
	{size: game.Square(2), shortest: 2, longest: 4},
	{size: game.Size{Cols: 3, Rows: 2}, shortest: 3, longest: 7},
	{size: game.Square(3), shortest: 4, longest: 18},
	{size: game.Size{Cols: 4, Rows: 3}, shortest: 10, longest: 22},
	{size: game.Square(4), shortest: 14, longest: 80},
}

// youngWalk is the size of a young player's next Classic deal, and how many moves it is walked.
func youngWalk(v settings.Values) (size game.Size, moves int) {
	easyWins := settings.YoungStep.In(v)
	for _, stage := range youngStages {
		walks := stage.longest - stage.shortest + 1
		if easyWins < walks {
			return stage.size, stage.shortest + easyWins
		}
		easyWins -= walks
	}
	last := youngStages[len(youngStages)-1]
	return last.size, last.longest
}

// youngRelaxedSize grows with the number of pictures that the player has finished.
func youngRelaxedSize(p *player.Profile) game.Size {
	const winsFor4x3, winsFor4x4 = 4, 10
	solved := len(p.SolvedPictures())
	switch {
	case solved < winsFor4x3:
		return game.Square(3)
	case solved < winsFor4x4:
		return game.Size{Cols: 4, Rows: 3}
	default:
		return game.Square(4)
	}
}

// YoungSize is the size of a young player's next deal, in their own style.
func YoungSize(p *player.Profile) game.Size {
	if StyleOf(p) == Relaxed {
		return youngRelaxedSize(p)
	}
	size, _ := youngWalk(p.Settings)
	return size
}

func (s Style) youngSetup(p *player.Profile) Setup {
	dealer := game.NewDealer(rand.Uint64())
	if s == Relaxed {
		size := youngRelaxedSize(p)
		return Setup{Board: dealer.Shuffle(size, size.LastCell())}
	}
	size, moves := youngWalk(p.Settings)
	return Setup{Board: dealer.Walk(size, size.LastCell(), moves)}
}

func (young) Saving() Saving {
	return Saving{Name: YoungName, Keep: WhenWellUnderWay}
}

func (y young) Grading() Grading {
	grading := y.classic.Grading()
	grading.Stars.AfterHelp = rating.MostStars // hints come unasked
	return grading
}

func (young) Display() Display {
	return Display{Figures: NoFigures, Help: HintsWhenStuck, Wordless: true}
}

func (y young) Record(p *player.Profile, won Result, kept func()) scores.Entry {
	const mostEasyWins = 1000
	wasEasy := !won.Entry.Assisted && won.Entry.Moves <= won.Limits.Two
	if wasEasy {
		easyWins := settings.YoungStep.In(p.Settings) + 1
		p.Set(settings.YoungStep.To(min(mostEasyWins, easyWins)))
	}
	return y.classic.Record(p, won, kept)
}

func (y young) Summarise(l words.Language, p *player.Profile, _ Result) Summary {
	return Summary{
		Title:       l.Say("win.title"),
		Next:        l.Say("win.again"),
		WithPicture: func(picture string) Mode { return Classic.dealLike(p, y.setup, picture) },
	}
}

// Next keeps a photo, and takes the built-in pictures in turn.
func (y young) Next(p *player.Profile) Mode {
	picture := y.setup.Picture
	builtIn := assets.PictureIDs()
	at := slices.Index(builtIn, picture)
	if at >= 0 {
		picture = builtIn[(at+1)%len(builtIn)]
	}
	return Classic.dealLike(p, y.setup, picture)
}
