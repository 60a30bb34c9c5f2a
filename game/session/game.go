package session

import (
	"time"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/record"
	"slidepuzzle/game/work"
	"slidepuzzle/scores"
)

// Game is a game in progress, or just ended.
type Game struct {
	profile *player.Profile
	loop    *work.Loop
	now     func() time.Time

	// The mode, and its answers when the game began.
	mode    mode.Mode
	setup   mode.Setup
	saving  mode.Saving
	grading mode.Grading
	display mode.Display

	play        *game.Play
	saver       *saver
	playerID    string
	from10      bool // it was begun in version 1.0
	onFirstMove func()

	stopwatch        stopwatch
	checkedAt        time.Time
	stillSince       time.Time // when the player last did anything
	paused           bool      // by the player, or because the program stood still
	away             bool      // the window has lost the focus, or shows something else
	boardStaysInView bool      // even while it is paused
	givenUp          bool

	assisted     bool
	practice     player.Practice
	entry        scores.Entry // zero until the win
	methodLength int          // 0 until it is needed

	hints    hints
	coaching coaching
	solving  solving
	par      par
}

func (s *Session) newGame(m mode.Mode, slot *record.Slot) *Game {
	setup := m.Setup()
	return &Game{
		profile:          s.profile,
		loop:             s.disk.Loop,
		now:              s.now,
		mode:             m,
		setup:            setup,
		saving:           m.Saving(),
		grading:          m.Grading(),
		display:          m.Display(),
		play:             game.NewPlay(setup.Board),
		saver:            &saver{disk: s.disk, now: s.now, slot: slot},
		playerID:         s.profile.Player().ID,
		onFirstMove:      s.dropBarelyBegun,
		boardStaysInView: s.boardStaysInView,
	}
}

// savedGame makes a game that goes on where a record left off.
func (s *Session) savedGame(r record.Record, slot *record.Slot) *Game {
	g := s.newGame(mode.Of(s.profile, r), slot)
	g.play, _ = r.Play() // reading the record has checked its moves
	g.playerID = r.Player
	g.from10 = r.From10
	g.assisted = r.Assisted
	g.stopwatch.banked = r.Elapsed
	if len(r.Steps) > 0 {
		g.stopwatch.banked = max(r.Elapsed, r.Steps[len(r.Steps)-1].At)
	}

	if r.From10 {
		g.noteSeen() // version 1.0 kept no list of the deals that were seen
	}
	if g.assisted && g.display.Solution == nil {
		// The saved game does not tell a hint from Solve it, but the list of deals seen does.
		g.profile.CheckSolutionShown(g.setup.Board, g.id(), func() { g.solving.hasMoved = true })
	}
	return g
}

func (g *Game) begin() {
	g.checkPractice()
	g.Enter()
	g.beginHints()
	g.beginCoaching()
}

func (g *Game) id() string {
	return g.saver.slot.ID()
}

// Mode is how the game is played. Start it again for the same deal.
func (g *Game) Mode() mode.Mode {
	return g.mode
}

// Setup is what the game started from.
func (g *Game) Setup() mode.Setup {
	return g.setup
}

// Level returns the level of the Journey that is being played, and reports whether there is one.
func (g *Game) Level() (journey.Level, bool) {
	return journey.Find(g.setup.Level)
}

// Grading is how the game is won, timed and rated.
func (g *Game) Grading() mode.Grading {
	return g.grading
}

// Display is what to show with the board.
func (g *Game) Display() mode.Display {
	return g.display
}

// SetFrame notes the frame that the picture turned out to have.
func (g *Game) SetFrame(frame picture.Frame) {
	g.setup.Frame = frame
}

// ChangePicture goes on with another picture, which a restart then has too.
func (g *Game) ChangePicture(id string) {
	g.setup.Picture = id
	g.setup.Frame = picture.Frame{}
	g.mode = mode.Of(g.profile, g.Record())
	g.save()
}

// Board is the board as it stands.
func (g *Game) Board() game.Board {
	return g.play.Board()
}

// Moves is the number of moves made.
func (g *Game) Moves() int {
	return g.play.Count()
}

// Won reports whether the goal has been reached.
func (g *Game) Won() bool {
	return g.grading.Goal.Reached(g.Board())
}

// GivenUp reports whether a speed solve has been left before its end.
func (g *Game) GivenUp() bool {
	return g.givenUp
}

// isInPlay reports whether the board takes moves.
func (g *Game) isInPlay() bool {
	return !g.Paused() && !g.Won() && !g.givenUp
}

// canBeContinued reports whether there is anything to save.
func (g *Game) canBeContinued() bool {
	return g.Moves() > 0 && !g.Won() && g.saving.Keep != mode.Never
}

func (g *Game) save() {
	if !g.canBeContinued() {
		return
	}
	saved := g.Record()
	// A game whose board stays in view is practice once it is continued. Only a continued
	// game is read from its file, so marking every save covers each way of leaving, even a kill.
	if g.boardStaysInView && g.grading.Ranking != mode.Unranked {
		saved.Practice = true
	}
	g.saver.save(saved, g.stopwatch)
}

// Enter returns to a game that was left, and lifts any pause.
func (g *Game) Enter() {
	g.away = false
	g.SetPaused(false)
	g.seekPar()
}

// Leave stops the clock and all background work. The game can be entered
// again, except that a speed solve which has begun is given up.
func (g *Game) Leave() {
	if !g.grading.Clock.CanStop() {
		g.giveUp()
	}
	g.SetAway(true)
	g.StopSolving()
	g.stopPar()
}

// Record is the game as it would be kept now.
func (g *Game) Record() record.Record {
	return record.Record{
		ID:       g.id(),
		Mode:     g.saving.Name,
		Player:   g.playerID,
		From10:   g.from10,
		Start:    g.setup.Board,
		Steps:    g.play.Steps(),
		Elapsed:  g.Elapsed(),
		Picture:  g.setup.Picture,
		Frame:    g.setup.Frame,
		Daily:    g.setup.Daily,
		Level:    g.setup.Level,
		Given:    g.setup.Given,
		Surprise: g.setup.Surprise,
		Assisted: g.assisted,
		Practice: g.setup.Practice || g.practice != "",
	}
}
