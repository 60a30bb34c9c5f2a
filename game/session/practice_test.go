package session

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/record"
	"slidepuzzle/game/words"
)

// solveIt starts a game, and has it make the first move of its solution.
func solveIt(p *program) {
	g := p.start()
	g.Solve()
	for g.Moves() == 0 {
		<-p.disk.Loop.Ready()
		p.disk.Loop.Apply()
		g.Tick()
	}
}

func takeAHint(p *program) {
	p.start().AskForHint()
	p.play("R")
}

func TestOnlyAFirstTryAtAFullDealIsRanked(t *testing.T) {
	look := func(p *program) { p.start() }
	move := func(p *program) { p.play("D") }
	win := func(p *program) { p.play(shortestWay) }
	hint := func(p *program) { p.current.AskForHint() }
	beBo := func(p *program) { p.switchTo("Bo") }
	rename := func(p *program) { p.profile.Rename(p.profile.Player(), "Cy") }
	relax := func(p *program) { p.Start(mode.Relaxed.Play(p.profile, p.current.Setup())).Carry() }

	type steps []func(*program)
	cases := map[string]struct {
		before steps
		want   player.Practice
	}{
		"a first try":              {},
		"after only looking":       {before: steps{look}},
		"after one move":           {before: steps{look, move}, want: player.Seen},
		"after a hint":             {before: steps{look, hint}, want: player.Seen},
		"after a carry":            {before: steps{look, relax}, want: player.Seen},
		"after a win":              {before: steps{look, win}, want: player.Seen},
		"after another's win":      {before: steps{look, win, beBo}},
		"after another's Solve it": {before: steps{solveIt, beBo}, want: player.Shown},
		"under a new name":         {before: steps{beBo, look, move, rename}, want: player.Seen},
	}
	for name, c := range cases {
		for _, quits := range []bool{false, true} {
			p := run(t, t.TempDir())
			for _, step := range c.before {
				step(p)
			}
			if quits {
				p = p.again()
			}

			told := p.start().Practice()
			p.play(shortestWay)
			stored := p.stored()
			last := stored[len(stored)-1]
			if told != c.want || last.Ranked() != (c.want == "") || last.Stars != 3 {
				t.Errorf("%s, quitting %v: told %q, and recorded %v", name, quits, told, last)
			}
		}
	}
}

func TestASecondCopyCannotScoutAhead(t *testing.T) {
	first := run(t, t.TempDir())
	first.start()
	first.play(shortestWay[:1])
	second := run(t, first.dir)
	second.start().AskForHint()
	second.quit()
	first.play(shortestWay[1:])
	if e := first.stored(); len(e) != 1 || !e[0].Practice {
		t.Errorf("recorded %v", e)
	}
}

func TestAContinuedGameIsStillAFirstTry(t *testing.T) {
	p := run(t, t.TempDir())
	p.start()
	p.play(shortestWay[:3])
	p = p.again()
	p.resume(p.Unfinished()[0].ID)
	p.play(shortestWay[3:])
	if e := p.stored(); len(e) != 1 || !e[0].Ranked() {
		t.Errorf("recorded %v", e)
	}
}

func TestAGivenBoardIsPracticeButALuckyShuffleIsNot(t *testing.T) {
	p := run(t, t.TempDir())
	size := game.Square(3)
	halfway, _ := game.ParseBoard("7 4 1/0 5 2/8 6 3")
	hardest, _ := game.ParseBoard("8 6 7/2 5 4/3 0 1")
	seed := uint64(6)
	lucky := uint64(0)
	for len(shortest(t, game.NewDealer(lucky).Shuffle(size, size.LastCell()))) > 12 {
		lucky++
	}

	reasons := map[Request]player.Practice{
		{Board: halfway}:                     player.Given,
		{Board: hardest}:                     player.Given,
		{Size: size, Walk: 500, Seed: &seed}: player.Given,
		{Size: size, Seed: &lucky}:           "",
	}
	for request, want := range reasons {
		g := p.Start(request.Mode(p.profile, "dog"))
		told := g.Practice()
		p.play(shortest(t, g.Board()))
		if told != want || g.Entry().Ranked() != (want == "") {
			t.Errorf("%v is told to be %q, and recorded as %v", g.setup.Board, told, g.Entry())
		}
	}
}

func TestAPauseIsPracticeOnlyIfTheBoardStaysInView(t *testing.T) {
	for _, inView := range []bool{false, true} {
		p := run(t, t.TempDir())
		if inView {
			p.KeepBoardInView()
		}
		g := p.start()
		p.play(shortestWay[:3])
		g.SetPaused(true)
		p = p.again()
		p.resume(p.Unfinished()[0].ID)
		p.play(shortestWay[3:])
		if p.stored()[0].Practice != inView {
			t.Errorf("with the board in view %v, recorded %v", inView, p.stored())
		}
	}
}

func TestAGameLeftWithItsBoardInViewIsContinuedAsPractice(t *testing.T) {
	p := run(t, t.TempDir())
	p.KeepBoardInView()
	g := p.start()
	p.play(shortestWay[:3])
	if g.Practice() != "" {
		t.Fatalf("before it is left, the game is practice: %q", g.Practice())
	}

	p = p.again()
	p.resume(p.Unfinished()[0].ID)
	p.play(shortestWay[3:])
	if !p.stored()[0].Practice {
		t.Errorf("recorded %v", p.stored())
	}
}

func TestAGameInParIsCalledPerfect(t *testing.T) {
	for moves, want := range map[string]string{shortestWay: "A perfect game", "RL" + shortestWay: ""} {
		p := run(t, t.TempDir())
		g := p.start()
		p.play(moves)
		p.disk.Loop.Settle() // the search for par
		if praise := g.Summary(words.English()).Praise; praise != want {
			t.Errorf("%d moves are called %q", len(moves), praise)
		}
	}
}

func TestAGameFasterThanAnyHandIsPractice(t *testing.T) {
	p := run(t, t.TempDir())
	g := p.start()
	for _, m := range method.Solve(g.Board(), method.Goal{}) {
		p.wait(19 * time.Millisecond)
		g.Slide(m)
	}
	if g.Practice() != player.TooFast || !p.stored()[0].Practice {
		t.Errorf("recorded %v", p.stored())
	}
}

func TestADealFromVersion1CountsAsPlayed(t *testing.T) {
	p := run(t, copyOf10(t))
	old := &p.profile.Entries()[0]
	told := p.start().Practice()
	if told != player.Seen || !old.Ranked() {
		t.Errorf("the new game is %q, and the old result %v", told, old)
	}
	p.disk.Loop.Settle()
	if stars := p.profile.StarsOf(&p.profile.Entries()[0]); stars != 3 {
		t.Errorf("a perfect game from version 1.0 has %d stars", stars)
	}
}

func TestAMissedDayDoesNotMendTheStreak(t *testing.T) {
	p := run(t, t.TempDir())
	for _, daysAgo := range []int{0, 1} {
		p.Start(mode.Daily(p.profile, christmas.AddDate(0, 0, -daysAgo), "dog"))
		p.playMethod()
	}
	p = p.again()
	streak, solved := p.profile.Daily(christmas)
	onTime := map[string]bool{"2026-12-25": true, "2026-12-24": false}
	if streak != 1 || !maps.Equal(solved, onTime) {
		t.Errorf("the streak is %d, of %v", streak, solved)
	}
}

func TestContinuingAGameFromVersion1CountsAsPlayingItsDeal(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(filepath.Join(dir, "games"), os.DirFS("../datadir/testdata/data-1.0/games")))
	p := run(t, dir)
	p.resume(p.Unfinished()[0].ID)
	p.Remove(p.current.id(), "")
	told := p.start().Practice()
	if told != player.Seen {
		t.Errorf("the same deal again has the reason %q, want %q", told, player.Seen)
	}
}

func TestSolveItEarnsOneStarEvenIfTheGameIsContinued(t *testing.T) {
	for want, help := range map[int]func(*program){1: solveIt, 2: takeAHint} {
		p := run(t, t.TempDir())
		help(p)
		p = p.again()
		p.resume(p.Unfinished()[0].ID)
		p.play(shortest(t, p.current.Board()))
		if e := p.stored(); len(e) != 1 || e[0].Stars != want {
			t.Errorf("recorded %v, want %d stars", e, want)
		}
	}
}

func TestAReplayFromVersion1BelongsToWhoeverWonIt(t *testing.T) {
	for winner, own := range map[string]bool{"Zoë L": true, "Bo": false} {
		dir := copyOf10(t)
		path := filepath.Join(dir, "scores.txt")
		text, err := os.ReadFile(path)
		must(t, err)
		must(t, os.WriteFile(path, bytes.ReplaceAll(text, []byte("Zoë L"), []byte(winner)), 0o600))
		p := run(t, dir)
		var replay record.Record
		p.profile.LoadReplay(p.profile.Entries()[0].Replay, func(r record.Record, failure error) {
			replay = r
			err = failure
		})
		p.disk.Loop.Flush()
		must(t, err)
		// Watching is free only for the one who played.
		if p.profile.Player().Played(replay) != own || !p.profile.Named(winner).Played(replay) {
			t.Errorf("%s's replay is put down to %q", winner, replay.Player)
		}
		if !mode.Rematch(p.profile, replay).Setup().Given {
			t.Errorf("%s's deal is taken for a full shuffle", winner)
		}
	}
}
