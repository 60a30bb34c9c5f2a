package replay

import (
	"strconv"

	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// stageTable sets the player's moves in each row or column beside the method's.
func (s *Screen) stageTable(p screen.Page) view.Element {
	verdict := p.Say("replay.kept_up")
	worst := s.worstStage()
	if worst >= 0 {
		verdict = p.Count("lost_most", s.stages[worst].Lost(), p.Stage(s.stages[worst]))
	}
	columns := []view.TableColumn{
		{Title: p.Say("replay.part"), Grow: true},
		{Title: p.Say("replay.played"), Align: widget.Right},
		{Title: p.Say("replay.method"), Align: widget.Right},
	}
	table := view.Table("stages", p.Say("replay.method"), columns, len(s.stages), func(i int) view.TableRow {
		return s.stageRow(p, i, i == worst)
	})
	return view.Panel(view.Text(verdict).Style(theme.Strong), table).Padding(theme.Gap, theme.Gap)
}

// worstStage is the index of the stage that took the most moves more than the method does, or -1.
func (s *Screen) worstStage() int {
	worst := -1
	mostLost := 0
	for i, stage := range s.stages {
		if stage.Lost() > mostLost {
			worst = i
			mostLost = stage.Lost()
		}
	}
	return worst
}

func (s *Screen) stageRow(p screen.Page, index int, worst bool) view.TableRow {
	stage := s.stages[index]
	begin := stage.End - stage.Moves
	played := view.Text(p.Number(stage.Moves)).Style(theme.Strong)
	if worst {
		played = played.Accent()
	}
	return view.TableRow{
		ID:       "stage:" + strconv.Itoa(index),
		Name:     p.Stage(stage),
		Press:    func() { s.seek(begin) },
		Selected: begin <= s.position && s.position < stage.End,
		Cells: []view.Element{
			view.Text(p.Stage(stage)).Style(theme.Caption),
			played,
			view.Text(p.Number(stage.Method)).Muted(),
		},
	}
}
