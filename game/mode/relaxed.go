package mode

import (
	"slidepuzzle/game/player"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// relaxed is play with no clock, count, star or rank: the player finds each
// tile, and the game carries it home.
type relaxed struct {
	setup    Setup
	wordless bool
}

func newRelaxed(p *player.Profile, setup Setup) relaxed {
	setup.Practice = true  // in case an earlier version finishes the saved game
	setup.Surprise = false // the player needs the picture to find the tiles by
	return relaxed{setup: setup, wordless: p.Player().Young()}
}

func (r relaxed) Setup() Setup {
	return r.setup
}

func (relaxed) Saving() Saving {
	return Saving{Name: RelaxedName, Keep: WhenWellUnderWay}
}

func (relaxed) Grading() Grading {
	return Grading{Clock: NoClock, Ranking: Unranked}
}

func (r relaxed) Display() Display {
	return Display{Figures: NoFigures, Help: Carrying, Wordless: r.wordless}
}

func (r relaxed) Describe(l words.Language) Description {
	return Description{
		Kind: l.Say("relaxed.kind", l.Size(r.setup.Board.Size())),
		Next: l.Say("action.new_deal"),
	}
}

func (relaxed) Record(p *player.Profile, won Result, kept func()) scores.Entry {
	p.AddRelaxed(won.Entry, kept)
	return won.Entry
}

func (r relaxed) Summarise(l words.Language, p *player.Profile, _ Result) Summary {
	return Summary{
		Title:       l.Say("relaxed.whole"),
		Next:        l.Say("win.again"),
		WithPicture: func(picture string) Mode { return Relaxed.dealLike(p, r.setup, picture) },
	}
}

// Next deals again, with the same size and picture.
func (r relaxed) Next(p *player.Profile) Mode {
	return Relaxed.dealLike(p, r.setup, r.setup.Picture)
}
