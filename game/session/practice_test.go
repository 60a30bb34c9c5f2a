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
	for g.Solve(); g.Moves() == 0; g.Tick() {
		<-p.disk.Loop.Ready()
		p.disk.Loop.Apply()
	}
}

func TestOnlyAFirstTryAtAFullDealIsRanked(t *testing.T) {
	for name, c := range map[string]struct {
		before func(*program) *program
		want   player.Practice
	}{
		"a first try":                {func(p *program) *program { return p }, ""},
		"after only looking":         {func(p *program) *program { p.start(); return p.again() }, ""},
		"after one move":             {func(p *program) *program { p.start(); p.play("D"); return p }, player.Seen},
		"after a hint, and quitting": {func(p *program) *program { p.start().AskForHint(); return p.again() }, player.Seen},
		"after a win":                {func(p *program) *program { p.start(); p.play(shortestWay); return p.again() }, player.Seen},
		"after another's win":        {func(p *program) *program { p.start(); p.play(shortestWay); p.switchTo("Bo"); return p }, ""},
		"after another's Solve it":   {func(p *program) *program { solveIt(p); p.switchTo("Bo"); return p.again() }, player.Shown},
		"under a new name": {func(p *program) *program {
			p.switchTo("Bo")
			p.start()
			p.play("D")
			p.profile.Rename(p.profile.Player(), "Cy")
			return p.again()
		}, player.Seen},
	} {
		t.Run(name, func(t *testing.T) {
			p := c.before(run(t, t.TempDir()))
			if told := p.start().Practice(); told != c.want {
				t.Errorf("before the first move, the reason is %q, want %q", told, c.want)
			}
			p.play(shortestWay)
			if e := p.stored(); e[len(e)-1].Ranked() != (c.want == "") || e[len(e)-1].Stars != 3 {
				t.Errorf("recorded %v", e)
			}
		})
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
		p.passed.Add(int64(19 * time.Millisecond))
		g.Slide(m)
	}
	if g.Practice() != player.TooFast || !p.stored()[0].Practice {
		t.Errorf("recorded %v", p.stored())
	}
}

func TestADealFromVersion1CountsAsPlayed(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("../datadir/testdata/data-1.0")))
	p := run(t, dir)
	if old := &p.profile.Entries()[0]; p.start().Practice() != player.Seen || !old.Ranked() {
		t.Errorf("the new game is %q, and the old result %v", p.current.Practice(), old)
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
	if streak, solved := p.profile.Daily(christmas); streak != 1 || !maps.Equal(solved, map[string]bool{"2026-12-25": true, "2026-12-24": false}) {
		t.Errorf("the streak is %d, of %v", streak, solved)
	}
}

func TestContinuingAGameFromVersion1CountsAsPlayingItsDeal(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(filepath.Join(dir, "games"), os.DirFS("../datadir/testdata/data-1.0/games")))
	p := run(t, dir)
	p.resume(p.Unfinished()[0].ID)
	p.Remove(p.current.id(), "")
	if told := p.start().Practice(); told != player.Seen {
		t.Errorf("the same deal again has the reason %q, want %q", told, player.Seen)
	}
}

func TestSolveItEarnsOneStarEvenIfTheGameIsContinued(t *testing.T) {
	for want, help := range map[int]func(*program){1: solveIt, 2: func(p *program) { p.start().AskForHint(); p.play("R") }} {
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
		dir := t.TempDir()
		must(t, os.CopyFS(dir, os.DirFS("../datadir/testdata/data-1.0")))
		path := filepath.Join(dir, "scores.txt")
		text, err := os.ReadFile(path)
		must(t, err)
		must(t, os.WriteFile(path, bytes.ReplaceAll(text, []byte("Zoë L"), []byte(winner)), 0o600))
		p := run(t, dir)
		var replay record.Record
		p.profile.LoadReplay(p.profile.Entries()[0].Replay, func(r record.Record, failure error) { replay, err = r, failure })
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
