package player

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/record"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/testenv"
)

// This file lets a test run copies of the game as real processes, which it can kill or starve of disk space.

const folderVariable = "SLIDEPUZZLE_TEST_COPY"

func TestMain(m *testing.M) {
	dir := os.Getenv(folderVariable)
	if dir == "" {
		os.Exit(m.Run())
	}
	if err := obey(dir); err != nil {
		log.Fatal(err)
	}
}

type action string

const (
	playAsName   action = "play as"
	rename       action = "rename"
	removePlayer action = "remove the player"
	removeResult action = "remove the result"
	restoreThing action = "restore"
	winGame      action = "win"
	winLevel     action = "win the level"
	solveQuickly action = "solve"
	saveGame     action = "save a game"
	lookAgain    action = "look"
	fillDisk     action = "fill the disk"
	freeDisk     action = "free the disk"
	quit         action = "quit"
)

// command is what a copy is told to do.
type command struct {
	Action action
	ID     string // of a player, a level or a thing in the bin
	Name   string
	Number int // of moves or stars
}

// reply is what a copy says once it has done all that it can.
type reply struct {
	Declined bool   // what it knew of the household did not allow it
	Playing  string // the ID of its current player
	BinID    string
	Unsaved  string
}

// obey is the life of a copy. It uses the Profile as a front end does.
func obey(dir string) error {
	store, err := datadir.Open(dir)
	if err != nil {
		return err
	}
	p := Open(disk.New(store))
	slot := record.NewSlot(store)

	commands, replies := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for commands.More() {
		var c command
		if err := commands.Decode(&c); err != nil {
			return err
		}
		answer, err := perform(p, slot, c)
		if err != nil {
			return err
		}

		p.disk.Loop.Flush()
		answer.Playing = p.Player().ID
		if err := p.disk.Unsaved(); err != nil {
			answer.Unsaved = err.Error()
		}
		if err := replies.Encode(answer); err != nil {
			return err
		}
	}
	return nil
}

func perform(p *Profile, slot *record.Slot, c command) (answer reply, err error) {
	switch c.Action {
	case playAsName:
		playAs(p, c.Name)
	case rename, removePlayer:
		answer = changePlayer(p, c)
	case removeResult:
		answer = removeResultOf(p, c.Number)
	case restoreThing:
		p.Restore(c.ID, nil)
	case winGame:
		win(p, c.Number)
	case winLevel:
		earnStars(p, c.ID, c.Number)
	case solveQuickly:
		solve(p, c.Number)
	case saveGame:
		p.Set(settings.WindowWidth.To(settings.SmallestWindow + c.Number))
		err = slot.Save(newRecord(p))
	case lookAgain:
		p.LoadScores()
	case fillDisk:
		err = limitFileSize(0)
	case freeDisk:
		err = limitFileSize(datadir.MostBytes)
		p.disk.Retry()
	case quit:
		_ = p.Close() // the reply tells what is unsaved
	default:
		err = fmt.Errorf("unknown action %q", c.Action)
	}
	return answer, err
}

func changePlayer(p *Profile, c command) reply {
	player := p.WithID(c.ID)
	switch {
	case player == nil || player.removed:
		return reply{Declined: true}
	case c.Action == removePlayer:
		return reply{BinID: p.Remove(player)}
	case player.Name() == c.Name || p.CheckName(player, c.Name) != nil:
		return reply{Declined: true}
	default:
		p.Rename(player, c.Name)
		return reply{}
	}
}

func removeResultOf(p *Profile, moves int) reply {
	for _, e := range p.Entries() {
		if e.Moves == moves {
			return reply{BinID: p.RemoveScore(e)}
		}
	}
	return reply{Declined: true}
}

// limitFileSize with a limit of nothing fails every write of this process, as a full disk does.
func limitFileSize(bytes uint64) error {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit); err != nil {
		return err
	}
	limit.Cur = min(bytes, limit.Max)
	return syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit)
}

// process is a copy as the test sees it.
type process struct {
	t        *testing.T
	cmd      *exec.Cmd
	commands *json.Encoder
	replies  *json.Decoder
	playing  string // as of its last reply
}

func startProcess(t *testing.T, dir string) *process {
	t.Helper()
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), folderVariable+"="+dir)
	in, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	testenv.Start(t, cmd)

	c := &process{t: t, cmd: cmd, commands: json.NewEncoder(in), replies: json.NewDecoder(out)}
	c.do(command{Action: lookAgain})
	return c
}

func (c *process) send(order command) {
	c.t.Helper()
	must(c.t, c.commands.Encode(order))
}

func (c *process) receive() reply {
	c.t.Helper()
	var answer reply
	must(c.t, c.replies.Decode(&answer))
	c.playing = answer.Playing
	return answer
}

func (c *process) do(order command) reply {
	c.t.Helper()
	c.send(order)
	return c.receive()
}

func (c *process) kill() { testenv.Stop(c.cmd, os.Kill) }
