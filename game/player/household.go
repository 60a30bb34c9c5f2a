package player

import (
	"cmp"
	"errors"
	"slices"

	"slidepuzzle/game/journey"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
)

// Reasons that a name is refused.
var (
	ErrNoName    = errors.New("a player needs a name")
	ErrNameTaken = errors.New("another player has that name")
)

func (p *Profile) readPlayers() {
	s := p.disk.Store
	p.players, p.current = []*Player{p.first}, p.first
	for _, id := range s.PlayerIDs() {
		player := p.first
		if id != firstID {
			player = &Player{ID: id, own: settings.Values{}}
			bad, err := s.PlayerSettings(id, player.own.Accept)
			p.disk.Report(err)
			p.disk.ReportLines(s.PlayerPath(id), bad)
			p.players = append(p.players, player)
		}
		stars, bad, err := s.Journey(id)
		player.stars = stars
		p.disk.Report(err)
		p.disk.ReportLines(s.JourneyPath(id), bad)
		if id == settings.Player.In(p.first.own) {
			p.current = player
		}
	}
	p.Settings = p.first.own.With(p.current.own)
}

// Player is the one who is playing.
func (p *Profile) Player() *Player { return p.current }

// Players lists the household by name. Once the scores are read, that includes
// everyone on the leaderboard.
func (p *Profile) Players() []*Player {
	listed := slices.DeleteFunc(slices.Clone(p.players), func(player *Player) bool {
		// A household that began with a named player has no use for a nameless one.
		return player.Name() == "" && player != p.current && settings.Colour.In(player.own) == 0
	})
	slices.SortStableFunc(listed, func(a, b *Player) int { return cmp.Compare(fold(a.Name()), fold(b.Name())) })
	return listed
}

// Named finds the player who has a name, or returns nil.
func (p *Profile) Named(name string) *Player {
	if name = fold(name); name == "" {
		return p.first
	}
	if i := slices.IndexFunc(p.players, func(player *Player) bool { return fold(player.Name()) == name }); i >= 0 {
		return p.players[i]
	}
	return nil
}

// meet lists a new player, but writes nothing until there is something to keep.
func (p *Profile) meet(name string) *Player {
	id := idOf(name)
	for slices.ContainsFunc(p.players, func(other *Player) bool { return other.ID == id }) {
		id += "x" // its holder has been renamed
	}
	player := &Player{ID: id, own: settings.Values{}, unstored: true}
	for _, change := range []settings.Change{settings.Name.To(tidy(name)), settings.Colour.To(p.FreeColour() + 1)} {
		player.own[change.Key] = change.Value
	}
	p.players = append(p.players, player)
	return player
}

// meetWinners makes a player of each name on the leaderboard.
func (p *Profile) meetWinners(names []string) {
	const mostPlayers = 100 // a leaderboard with more is not a household's
	for _, name := range names {
		if len(p.players) < mostPlayers && p.Named(name) == nil {
			p.meet(name)
		}
	}
}

// FreeColour is a colour that as few players as possible have.
func (p *Profile) FreeColour() int {
	var uses [settings.Colours]int
	for _, player := range p.players {
		uses[player.Colour()]++
	}
	return slices.Index(uses[:], slices.Min(uses[:]))
}

// Keep makes sure that a player is in the data folder, and so is listed from now on.
func (p *Profile) Keep(player *Player) {
	if player.unstored {
		met := player.own
		player.own, player.unstored = settings.Values{}, false
		p.setFor(player, settings.Name.To(settings.Name.In(met)))
		p.setFor(player, settings.Colour.To(settings.Colour.In(met)))
	}
	p.setFor(player, settings.Colour.To(player.Colour()+1))
}

// Enrol returns the player who has a name that [CheckSpelling] accepts, and
// makes one if there is none.
func (p *Profile) Enrol(name string) *Player {
	player := p.Named(name)
	if player == nil {
		player = p.meet(name)
		p.Keep(player)
	}
	return player
}

// CheckSpelling says why no player can have a name.
func CheckSpelling(name string) error {
	if tidy(name) == "" {
		return ErrNoName
	}
	return scores.CheckName(name)
}

// CheckName says why a player, or a new one if nil, cannot have a name.
func (p *Profile) CheckName(player *Player, name string) error {
	if err := CheckSpelling(name); err != nil {
		return err
	}
	if other := p.Named(name); other != nil && other != player {
		return ErrNameTaken
	}
	return nil
}

// Switch makes another player the current one. Front ends call it through the
// controller, which first puts the game in play away.
func (p *Profile) Switch(player *Player) {
	if player == p.current {
		return
	}
	if p.current != p.first || p.first.hasPlayed() {
		p.Keep(p.current)
	}
	p.Keep(player)
	p.current = player
	p.Set(settings.Player.To(player.ID))
	p.Settings = p.first.own.With(player.own)
	p.revision++
}

func (pl *Player) hasPlayed() bool {
	for key := range pl.own {
		if settings.IsPersonal(key) {
			return true
		}
	}
	return len(pl.stars) > 0
}

// Rename gives a player a name that [Profile.CheckName] accepts. Their results follow.
func (p *Profile) Rename(player *Player, name string) {
	old, name := player.Name(), tidy(name)
	if old == name {
		return
	}
	p.Keep(player)
	if won := player.Won(); old != "" {
		p.renameScores(func(e *scores.Entry) bool { return e.Name != "" && won(e) }, name)
	}
	p.setFor(player, settings.Name.To(name))
	p.revision++
}

// Describe sets a player's colour, and whether they are young.
func (p *Profile) Describe(player *Player, colour int, young bool) {
	p.Keep(player)
	p.setFor(player, settings.Colour.To(colour+1))
	if young != player.Young() {
		p.setFor(player, settings.Young.To(young))
	}
}

// Remove deletes a player other than the current one, with their results.
func (p *Profile) Remove(player *Player) {
	p.removeScores(player.Won())
	p.disk.Write(func() error { return p.disk.Store.RemovePlayer(player.ID) })
	if player != p.first {
		p.players = slices.DeleteFunc(p.players, func(other *Player) bool { return other == player })
		return
	}
	player.stars, player.speed = nil, speedRecord{}
	for _, change := range []settings.Change{settings.Name.To(""), settings.Colour.To(0), settings.Young.To(false)} {
		p.setFor(player, change)
	}
}

// AddStars records the current player's stars in a level, and calls kept, off
// the loop, once they are on the disk.
func (p *Profile) AddStars(level string, stars int, kept func()) {
	player := p.current
	if player.stars == nil {
		player.stars = map[string]int{}
	}
	player.stars[level] = max(player.stars[level], stars)
	p.revision++
	p.disk.Write(func() error {
		err := p.disk.Store.AddStars(player.ID, level, stars)
		if err == nil {
			kept()
		}
		return err
	})
}

// Uncovered lists the Journey's pictures that anyone has uncovered whole.
func (p *Profile) Uncovered() (pictures []string) {
	for _, chapter := range journey.Chapters() {
		if slices.ContainsFunc(p.players, func(player *Player) bool {
			solved, _ := player.Progress(chapter.Levels)
			return solved == len(chapter.Levels)
		}) {
			pictures = append(pictures, chapter.Picture)
		}
	}
	return pictures
}
