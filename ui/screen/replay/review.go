package replay

import (
	"context"

	"slidepuzzle/game"
	"slidepuzzle/game/solver"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/view"
)

// review is the solver's verdict on each move of a game, as far as it has got.
type review struct {
	verdicts map[int]solver.Verdict // by the move's index
	stop     context.CancelFunc
}

// canReview reports whether there are moves to judge, and the shortest way can be found in a reasonable time.
func (s *Screen) canReview() bool {
	return s.moves() > 0 && s.goal.IsWhole() && solver.CanProve(s.record.Start.Size())
}

// startReview judges every move in the background.
func (s *Screen) startReview() {
	s.Profile.ShowSolution(s.record.Start, s.record.ID)
	s.seek(0)

	ctx, cancel := context.WithCancel(context.Background())
	r := &review{verdicts: map[int]solver.Verdict{}, stop: cancel}
	s.review = r
	start := s.record.Start
	moves := game.MovesOf(s.record.Steps)
	s.Disk.Loop.Go(ctx, func() func() {
		err := solver.Review(ctx, start, moves, func(i int, verdict solver.Verdict) {
			s.Disk.Loop.Post(ctx, func() { r.verdicts[i] = verdict })
		})
		return func() { s.Disk.Report(err) }
	})
}

// detours lists the moves, so far as they are judged, that led away from the shortest way.
func (s *Screen) detours() []int {
	var detours []int
	for i := range s.moves() {
		if s.review.verdicts[i].Wasted {
			detours = append(detours, i)
		}
	}
	return detours
}

// seekNextDetour goes on to the next one, or round to the first.
func (s *Screen) seekNextDetour() {
	detours := s.detours()
	next := detours[0]
	for _, i := range detours {
		if i > s.position {
			next = i
			break
		}
	}
	s.seek(next)
	s.Announce(s.remark(s.Language))
}

func (s *Screen) shortestWay(p screen.Page) view.Element {
	next := view.Button("detour", p.Say("replay.next"), s.seekNextDetour)
	return view.Panel(
		view.Text(s.remark(p.Language)),
		next.Icon(icon.Skip).Repeats().Enabled(s.detours() != nil),
	)
}

// remark speaks of the next move if that is a detour, and otherwise of the whole game.
func (s *Screen) remark(l words.Language) string {
	verdicts := s.review.verdicts
	detours := len(s.detours())
	isFinished := s.boards[s.moves()].IsSolved() // a speed solve may have been given up
	switch {
	case verdicts[s.position].Wasted:
		return s.detourRemark(l, verdicts[s.position])
	case len(verdicts) < s.moves():
		return l.Say("replay.working", l.Number(len(verdicts)), l.Number(s.moves()))
	case detours == 0 && isFinished:
		return l.Say("replay.perfect")
	default:
		return l.Say("replay.summary", l.Number(detours), l.Number(s.moves()), l.Number(verdicts[0].Left))
	}
}

func (s *Screen) detourRemark(l words.Language, verdict solver.Verdict) string {
	tiles := s.boards[s.position]
	moved, _ := tiles.Source(s.record.Steps[s.position].Move)
	better, _ := tiles.Source(verdict.Better)
	return l.Count("detour", verdict.Left, l.Number(tiles.Tile(moved)), l.Number(tiles.Tile(better)))
}
