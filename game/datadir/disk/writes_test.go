package disk

import (
	"errors"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/testenv"
)

// journal notes the writes that succeed, and fails some while it is full.
type journal struct {
	full    atomic.Bool
	written []string
}

func (j *journal) write(subject, what string) Write {
	return Write{Subject: subject, What: what, Do: func() error {
		if j.full.Load() && strings.HasPrefix(what, "large") {
			return datadir.NewError(datadir.Writing, subject, syscall.ENOSPC)
		}
		j.written = append(j.written, what)
		return nil
	}}
}

func (j *journal) expect(t *testing.T, want string) {
	t.Helper()
	if got := strings.Join(j.written, ", "); got != want {
		t.Errorf("wrote %q, want %q", got, want)
	}
}

func fullDisk(t *testing.T) (*Disk, *journal) {
	d := New(nil)
	t.Cleanup(func() { _ = d.Close() }) // some tests leave writes unsaved
	j := &journal{}
	j.full.Store(true)
	return d, j
}

func TestAFailedWriteHoldsUpOnlyItsOwnSubjectAndIsTriedAgainOnClosing(t *testing.T) {
	d, j := fullDisk(t)
	d.Save(j.write("a", "large a"))
	d.Save(j.write("a", "small a"))
	d.Save(j.write("b", "large b"))
	d.Save(j.write("c", "small c"))
	d.Loop.Flush()
	j.expect(t, "small c")
	if troubles := d.Troubles(); len(troubles) != 1 || d.Unsaved() == nil {
		t.Errorf("the troubles are %v", troubles)
	}

	j.full.Store(false)
	if err := d.Close(); err != nil {
		t.Error(err)
	}
	j.expect(t, "small c, large a, small a, large b")
}

func TestAFailedWriteIsTriedAgainUnasked(t *testing.T) {
	d, j := fullDisk(t)
	done := false
	write := j.write("a", "large a")
	write.Done = func(err error) { done = err == nil }
	d.Save(write)
	d.Loop.Flush()

	j.full.Store(false)
	testenv.Await(t, "the second try", func() bool {
		d.Loop.Apply()
		return done
	})
}

func TestClosingSaysWhatIsUnsaved(t *testing.T) {
	d, j := fullDisk(t)
	d.Save(j.write("a", "large score"))
	game := j.write("b", "large game")
	game.Queue = "games"
	d.Save(game)

	err := d.Close()
	if err == nil || !strings.HasPrefix(err.Error(), "not saved: large score; large game (cannot write") {
		t.Errorf("got %v", err)
	}
}

func TestAWriteCanSupersedeThoseThatFailed(t *testing.T) {
	d, j := fullDisk(t)
	d.Save(j.write("a", "large a"))
	last := j.write("a", "small a")
	last.Supersedes = true
	d.Save(last)

	if err := d.Close(); err != nil {
		t.Error(err)
	}
	j.expect(t, "small a")
}

func TestARefusalIsReportedAndNotTriedAgain(t *testing.T) {
	d, _ := fullDisk(t)
	refusal := errors.New("that name is taken")
	var got error
	d.Save(Write{Do: func() error { return refusal }, Done: func(err error) { got = err }})

	if err := d.Close(); err != nil || !errors.Is(got, refusal) || len(d.Troubles()) != 1 {
		t.Errorf("closing gives %v, and the write %v", err, got)
	}
}

func TestARefusalThatFollowsAFullDiskIsReportedToo(t *testing.T) {
	d, j := fullDisk(t)
	refusal := errors.New("that name is taken")
	d.Save(Write{Do: func() error {
		if j.full.Load() {
			return datadir.NewError(datadir.Writing, "name", syscall.ENOSPC)
		}
		return refusal
	}})
	d.Loop.Flush()

	j.full.Store(false)
	if err := d.Close(); err != nil {
		t.Error(err)
	}
	if troubles := errors.Join(d.Troubles()...); !errors.Is(troubles, refusal) {
		t.Errorf("the troubles are %v", troubles)
	}
}

func TestADiskThatFillsAgainIsReportedAgain(t *testing.T) {
	d, j := fullDisk(t)
	for round := range 2 {
		j.full.Store(true)
		d.Save(j.write("a", "large a"))
		d.Save(j.write("b", "small b"))
		d.Save(j.write("c", "large c"))
		d.Loop.Flush()
		troubles := d.Troubles()
		if len(troubles) != 1 {
			t.Errorf("in round %d the troubles are %v", round, troubles)
		}

		j.full.Store(false)
		d.Retry()
		d.Loop.Flush()
	}
}
