package screen

import (
	"slices"
	"time"

	"slidepuzzle/game/words"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/view"
)

// How long a notice shows, unless the player is on one of its buttons.
const (
	NoticeTime = 12 * time.Second
	briefTime  = 4 * time.Second
)

// The IDs of a notice's buttons.
const (
	dismissID = "notice"
	undoID    = "notice:undo"
)

// Message is something to say, in whatever the language is when it shows.
type Message func(words.Language) string

// Line is the message with a key.
func Line(key string, values ...string) Message {
	return func(l words.Language) string { return l.Say(key, values...) }
}

// Explain is the message that tells of an error.
func Explain(err error) Message {
	return func(l words.Language) string { return l.Explain(err) }
}

// Notices are messages that do not stop the game. They show one at a time, at the foot of the window.
type Notices struct {
	// Waiting holds the notices in their order. The first is the one that shows.
	Waiting []Notice

	activities []*Activity // the latest shows, in place of any notice
	undos      []func()    // the latest is last
}

// Notice is a message, and how it shows.
type Notice struct {
	text       Message
	lasts      time.Duration
	offersUndo bool
	goesAt     time.Time // zero until it has been shown
}

// Activity is something that the player is waiting for.
type Activity struct {
	Text   Message
	cancel func() // nil if it cannot be cancelled from here
}

// Tell adds news behind whatever is waiting, unless the same is waiting already.
func (n *Notices) Tell(m Message) {
	english := m(words.English())
	for _, waiting := range n.Waiting {
		if waiting.text(words.English()) == english {
			return
		}
	}
	n.Waiting = append(n.Waiting, Notice{text: m, lasts: NoticeTime})
}

// Answer replies to something that the player has just done, ahead of older news.
func (n *Notices) Answer(m Message) {
	n.showAtOnce(Notice{text: m, lasts: NoticeTime})
}

// Confirm is Answer for good news, which soon goes by itself.
func (n *Notices) Confirm(m Message) {
	n.showAtOnce(Notice{text: m, lasts: briefTime})
}

// OfferUndo says that something has been removed, with a button that calls undo.
// Ctrl+Z calls it too, even after the notice has gone.
func (n *Notices) OfferUndo(m Message, undo func()) {
	n.showAtOnce(Notice{text: m, lasts: NoticeTime, offersUndo: true})
	n.undos = append(n.undos, undo)
}

// ShowsUndo reports whether the notice in view has an Undo button.
func (n *Notices) ShowsUndo() bool {
	return len(n.activities) == 0 && len(n.Waiting) > 0 && n.Waiting[0].offersUndo
}

// Undo takes back the latest removal, and reports whether there was one.
func (n *Notices) Undo() bool {
	if len(n.undos) == 0 {
		return false
	}
	last := len(n.undos) - 1
	undo := n.undos[last]
	n.undos = n.undos[:last]
	n.withdrawOffer()
	undo()
	return true
}

// ForgetUndos leaves the removals so far to the bin, for when Ctrl+Z comes to mean something else.
func (n *Notices) ForgetUndos() {
	n.undos = nil
	n.withdrawOffer()
}

func (n *Notices) withdrawOffer() {
	n.Waiting = slices.DeleteFunc(n.Waiting, func(notice Notice) bool { return notice.offersUndo })
}

func (n *Notices) showAtOnce(notice Notice) {
	n.withdrawOffer() // its button would undo a later removal than the one that it names
	firstWasShown := len(n.Waiting) > 0 && !n.Waiting[0].goesAt.IsZero()
	if firstWasShown {
		n.dismiss()
	}
	n.Waiting = slices.Insert(n.Waiting, 0, notice)
}

func (n *Notices) dismiss() {
	n.Waiting = n.Waiting[1:]
}

// Begin shows an activity until it ends.
func (n *Notices) Begin(a *Activity) {
	n.activities = append(n.activities, a)
}

// End takes an activity away.
func (n *Notices) End(a *Activity) {
	n.activities = slices.DeleteFunc(n.activities, func(other *Activity) bool { return other == a })
}

// Update takes away a notice whose time is up, given the ID of the control with the focus.
func (n *Notices) Update(now time.Time, focus string) {
	if len(n.activities) > 0 || len(n.Waiting) == 0 {
		return
	}
	first := &n.Waiting[0]
	inUse := focus == dismissID || focus == undoID
	switch {
	case first.goesAt.IsZero():
		first.goesAt = now.Add(first.lasts)
	case now.Before(first.goesAt): // its time is not up
	case inUse:
		first.goesAt = now.Add(first.lasts)
	default:
		n.dismiss()
		n.Update(now, focus)
	}
}

// View shows the latest activity, or else the first notice.
func (n *Notices) View(p Page) {
	switch {
	case len(n.activities) > 0:
		activityToast(p, n.activities[len(n.activities)-1]).Show(p.Page)
	case len(n.Waiting) > 0:
		n.noticeToast(p, n.Waiting[0]).Show(p.Page)
		p.ChangesAt(n.Waiting[0].goesAt)
	}
}

func activityToast(p Page, a *Activity) view.Toast {
	cancel := view.Button(dismissID, p.Say("common.cancel"), a.cancel)
	return view.Toast{
		Text:    a.Text(p.Language),
		Busy:    true,
		Buttons: []view.Element{view.If(a.cancel != nil, cancel)},
	}
}

func (n *Notices) noticeToast(p Page, notice Notice) view.Toast {
	undo := view.Button(undoID, p.Say("common.undo"), func() { n.Undo() })
	return view.Toast{
		Text: notice.text(p.Language),
		Buttons: []view.Element{
			view.If(notice.offersUndo, undo.Icon(icon.Undo).Shortcut(Shortcut("Z")).Primary()),
			view.IconButton(dismissID, p.Say("common.close"), icon.Close, n.dismiss),
		},
	}
}
