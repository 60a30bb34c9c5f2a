package mode

import (
	"math/rand/v2"
	"slices"

	"slidepuzzle/assets"
	"slidepuzzle/game"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// young is play for a child who cannot read: a few moves from solved at first,
// and a little harder after each easy win.
type young struct{ free }

// rungs lists the sizes that a young player climbs through. Each easy win adds
// one move to the walk, and after the longest comes the next size.
var rungs = []struct {
	size              game.Size
	shortest, longest int
}{
	{game.Square(2), 2, 4}, {game.Size{Cols: 3, Rows: 2}, 3, 7}, {game.Square(3), 4, 18},
	{game.Size{Cols: 4, Rows: 3}, 10, 22}, {game.Square(4), 14, 80},
}

// YoungDeal is the size of a young player's next deal, and how many moves it is walked.
func YoungDeal(v settings.Values) (size game.Size, walk int) {
	step := settings.YoungStep.In(v)
	for _, rung := range rungs {
		if size, walk = rung.size, min(rung.longest, rung.shortest+step); rung.shortest+step <= rung.longest {
			break
		}
		step -= rung.longest - rung.shortest + 1
	}
	return size, walk
}

func dealYoung(p *player.Profile, picture string) Mode {
	size, walk := YoungDeal(p.Settings)
	return young{free{Setup{Board: game.NewDealer(rand.Uint64()).Walk(size, size.LastCell(), walk), Picture: picture, Practice: true}}}
}

func (young) Rules() Rules { return Rules{Hints: Offered, Untimed: true, Wordless: true} }

func (y young) Record(p *player.Profile, won Result, kept func()) scores.Entry {
	const mostSteps = 1000
	if easy := !won.Entry.Assisted && won.Entry.Moves <= won.Limits.Two; easy {
		p.Set(settings.YoungStep.To(min(mostSteps, settings.YoungStep.In(p.Settings)+1)))
	}
	return y.free.Record(p, won, kept)
}

func (young) Summarise(_ words.Language, p *player.Profile, _ Result) Summary {
	return Summary{WithPicture: func(picture string) Mode { return dealYoung(p, picture) }}
}

// Next keeps a picture from home, and takes ours in turn.
func (y young) Next(p *player.Profile) Mode {
	picture, ours := y.setup.Picture, assets.PictureIDs()
	if i := slices.Index(ours, picture); i >= 0 {
		picture = ours[(i+1)%len(ours)]
	}
	return dealYoung(p, picture)
}
