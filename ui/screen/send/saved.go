package send

import (
	"context"

	"slidepuzzle/scores"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
)

// savedDialog says where a gift is, and what to do with it.
type savedDialog struct {
	*screen.Env
	path string
}

// CopyToClipboard is part of screen.Copier.
func (d *savedDialog) CopyToClipboard() {
	d.CopyText(d.path, screen.Line("send.path_copied"))
}

// handOver gives the file to another program, which may take a moment to answer.
func (d *savedDialog) handOver(open func(path string) error) {
	d.Disk.Loop.Go(context.Background(), func() func() {
		err := open(d.path)
		return func() {
			if err != nil {
				d.Notices.Answer(screen.Failure("send.not_opened", err))
			}
		}
	})
}

func (d *savedDialog) View(p screen.Page) {
	path := view.Text(scores.Printable(d.path)).Style(theme.Strong).Centre()
	try := func() { d.handOver(d.OpenFile) }
	show := func() { d.handOver(d.ShowInFolder) }

	view.Dialog{
		Title: p.Say("send.saved_title"),
		Body: view.Column(
			view.Panel(path).Look(view.Sunken),
			view.Text(p.Say("send.saved")).Muted(),
			view.Even(
				view.Button("try", p.Say("send.try"), try).Icon(icon.Play),
				view.Button("show", p.Say("send.show_in_folder"), show).Icon(icon.OpenFolder),
			),
		),
		Buttons: []view.Element{
			view.Button("copy", p.Say("send.copy_path"), d.CopyToClipboard).Icon(icon.Copy),
			view.Button("ok", p.Say("common.ok"), d.Nav.Back).Primary(),
		},
	}.Show(p.Page)
}
