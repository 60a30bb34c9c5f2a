package play

import (
	"slidepuzzle/game/session"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
)

// announceNotice says the coach's line once, when it appears.
func (s *sliding) announceNotice() {
	line := ""
	notice, found := s.Game.Notice()
	if found {
		line = s.Language.Notice(notice.Notice)
	}
	if line != "" && line != s.saidNotice {
		s.announce(line)
	}
	s.saidNotice = line
}

// coachLine is what the coach has noticed, with the way back. It is nil if there is nothing to say.
func (s *sliding) coachLine(p screen.Page) view.Element {
	notice, found := s.Game.Notice()
	if !found {
		return nil
	}

	var rule view.Element
	if notice.Lesson.ID != "" {
		rule = view.Text(p.LessonRule(notice.Lesson))
	}
	return view.Column(
		view.Text(p.Notice(notice.Notice)).Style(theme.Strong),
		rule,
		s.offerButton(p, notice),
		view.Link("dismiss", p.Say("play.no_hint"), s.Game.DismissNotice),
	)
}

func (s *sliding) offerButton(p screen.Page, notice session.Notice) view.Element {
	const id = "offer"
	switch notice.Offer {
	case session.OfferWayBack:
		return labelled(id, p.Say("play.way_back"), icon.Undo, func() { s.Game.TakeWayBack() })
	case session.OfferLesson:
		return labelled(id, p.Say("play.lesson"), icon.Review, func() { s.Nav.ShowLesson(notice.Lesson) })
	case session.OfferRestart:
		return labelled(id, p.Say("action.same_deal"), icon.Restart, func() { s.Nav.Restart(s.Game.Mode()) })
	default:
		return labelled(id, p.Say("play.take_hint"), icon.Hint, s.askForHint)
	}
}
