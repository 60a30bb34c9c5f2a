package scores

import (
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func storeWith(t *testing.T, text string) *datadir.Store {
	t.Helper()
	store, err := datadir.Open(t.TempDir())
	must(t, err)
	must(t, File(store).Write([]byte(text)))
	return store
}

func score(moves int) Entry {
	return Entry{Size: game.Square(4), Moves: moves, Time: time.Second, Name: "李 雷", Replay: strconv.Itoa(moves)}
}

func expectScores(t *testing.T, store *datadir.Store, want ...Entry) {
	t.Helper()
	got, warnings, err := Read(store)
	if !slices.Equal(got, want) || warnings != nil || err != nil {
		t.Errorf("read %v, want %v: %v, %v", got, want, warnings, err)
	}
}

func expectNoneWaiting(t *testing.T, store *datadir.Store) {
	t.Helper()
	for _, name := range store.Names() {
		if strings.HasPrefix(name, waitingPrefix) {
			t.Errorf("%s is left", name)
		}
	}
}

func TestEditingLeavesOtherLinesAlone(t *testing.T) {
	const before = "Our games\r\n3 20 9.5 name=Zoë mood=fine\r\nwhat is this\r\n"
	store := storeWith(t, before)
	amended := score(1)
	amended.Par = Par{Moves: 1, Proven: true}

	must(t, errors.Join(Add(store, score(1)), Add(store, score(2)), Amend(store, score(1), amended)))
	must(t, Delete(store, score(2).SameGame))

	data, err := os.ReadFile(File(store).Path())
	if string(data) != before+amended.String()+"\r\n" {
		t.Errorf("the file holds %q: %v", data, err)
	}
}

func TestAScoreInAnotherEncodingStillCounts(t *testing.T) {
	for form, text := range map[string]string{
		"Windows-1252":        "3 20 9.5 name=\"Zo\xEB L\"\r\n",
		"GBK":                 "3 20 9.5 \xC0\xEE\xC0\xD7\r\n",
		"UTF-16 with no mark": "3\x00 \x002\x000\x00 \x009\x00\r\x00\n\x00",
	} {
		entries, warnings, err := Read(storeWith(t, text))
		if len(entries) != 1 || entries[0].Moves != 20 || err != nil {
			t.Errorf("%s is read as %v, %v", form, entries, err)
		}
		if len(warnings) != 1 || !strings.Contains(warnings[0].Error(), "UTF-8") {
			t.Errorf("%s has the warnings %v", form, warnings)
		}
	}
}

func TestOneReplayCountsOnceAndGoesToTheBinOnce(t *testing.T) {
	twice := strings.Repeat(score(1).String()+"\n3 30 9\n", 2)
	store := storeWith(t, twice)
	typed := Entry{Size: game.Square(3), Moves: 30, Time: 9 * time.Second}
	must(t, Add(store, score(1)))
	expectScores(t, store, score(1), typed, typed)

	must(t, MoveToBin(store, datadir.Removal{ID: "a", Kind: "result"}, score(1).SameGame))
	must(t, MoveToBin(store, datadir.Removal{ID: "b", Kind: "result"}, typed.SameGame))
	expectScores(t, store, typed)
}

func TestAScoreCanWaitWhileTheFolderIsLocked(t *testing.T) {
	store := storeWith(t, "")
	must(t, store.Lock(func(*datadir.Store) error { return AddWaiting(store, score(1)) }))
	expectScores(t, store, score(1))

	must(t, Add(store, score(2)))
	expectScores(t, store, score(1), score(2))
	expectNoneWaiting(t, store)
}

func TestAWaitingScoreCanBeAmendedAndCountsOnce(t *testing.T) {
	store := storeWith(t, "")
	must(t, os.Chmod(File(store).Path(), 0o444))
	named := score(1)
	named.Name = "Ada"
	must(t, errors.Join(AddWaiting(store, score(1)), Amend(store, score(1), named)))
	expectScores(t, store, named)

	must(t, os.Chmod(File(store).Path(), 0o644))
	must(t, Add(store, score(1)))
	expectScores(t, store, named)
	expectNoneWaiting(t, store)
}
