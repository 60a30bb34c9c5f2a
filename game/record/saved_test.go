package record

import (
	"errors"
	"image"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newStore(t *testing.T) *datadir.Store {
	t.Helper()
	store, err := datadir.Open(t.TempDir())
	must(t, err)
	return store
}

func sample() Record {
	start := game.NewDealer(1).Shuffle(game.Square(3), 8)
	play := game.NewPlay(start)
	play.Slide(game.Down, 0)
	play.Slide(game.Right, 250*time.Millisecond)
	play.Undo(time.Second)
	return Record{
		Mode:     "relaxed",
		Player:   "ada",
		Start:    start,
		Steps:    play.Steps(),
		Elapsed:  1500 * time.Millisecond,
		Picture:  "0a",
		Frame:    picture.Frame{Turns: 1, Rect: image.Rect(10, 20, 310, 320)},
		Daily:    "2026-12-25",
		Assisted: true,
	}
}

// savedSample returns a slot that still holds its game.
func savedSample(t *testing.T, store *datadir.Store) (*Slot, Record) {
	t.Helper()
	slot := NewSlot(store)
	r := sample()
	r.ID = slot.ID()
	must(t, slot.Save(r))
	return slot, r
}

func decodeText(text string) (Record, error) {
	return decode(datadir.ParseText([]byte(text)).Lines())
}

func TestOnlyOneProgramHoldsASavedGame(t *testing.T) {
	store := newStore(t)
	slot, want := savedSample(t, store)
	listed, _ := SavedGames(store)
	if other, _, _ := Claim(store, want.ID); other != nil || listed != nil {
		t.Fatal("a game in play was handed out")
	}

	slot.Release()
	other, got, err := Claim(store, want.ID)
	if !reflect.DeepEqual(got, want) || err != nil {
		t.Fatalf("got %+v, %v\nwant %+v", got, err, want)
	}
	must(t, other.Discard())
	if left := store.Names(gamesFolder); len(left) != 0 {
		t.Errorf("left %v", left)
	}
}

func TestAGameWithAReplayIsNotContinued(t *testing.T) {
	store := newStore(t)
	slot, r := savedSample(t, store)
	must(t, SaveReplay(store, r))
	slot.Release()
	if again, _, _ := Claim(store, r.ID); again != nil {
		t.Error("a finished game could be won twice")
	}
}

func TestASavedGameComesBackFromTheBin(t *testing.T) {
	store := newStore(t)
	slot, want := savedSample(t, store)
	must(t, slot.MoveToBin("a", "Dog"))
	if left, _ := SavedGames(store); left != nil {
		t.Fatalf("left %v", left)
	}

	must(t, store.RestoreFromBin("a"))
	if got, _ := SavedGames(store); !reflect.DeepEqual(got, []Record{want}) {
		t.Errorf("got %+v", got)
	}
}

func TestWhatOlderVersionsLeftOutIsFilledIn(t *testing.T) {
	modeOf := map[string]string{
		"":                     "classic",
		"level = 1-1\n":        "level",
		"daily = 2026-12-25\n": "daily",
		"mode = young\n":       "young",
	}
	for lines, want := range modeOf {
		r, err := decodeText("slidepuzzle game 1\nboard = 1 2/0 3\n" + lines + "end\n")
		if err != nil || r.Mode != want || r.Player != FirstPlayer || !r.From10 {
			t.Errorf("%q is read as %+v, %v", lines, r, err)
		}
	}
}

func TestEveryCutIsNoticed(t *testing.T) {
	whole := string(sample().encode())
	for length := range len(whole) - 1 {
		if _, err := decodeText(whole[:length]); err == nil {
			t.Errorf("accepted %q", whole[:length])
		}
	}
}

func TestUnusableGamesAreKept(t *testing.T) {
	whole := string(sample().encode())
	faultOf := map[string]datadir.Fault{
		whole[:60]:                                    datadir.Damaged,
		"\x00\x00\x81garbage":                         datadir.Damaged,
		strings.Replace(whole, "D@", "U@", 1):         datadir.Damaged,
		strings.Replace(whole, "~L", "~R", 1):         datadir.Damaged,
		strings.Replace(whole, "game 1", "game 2", 1): datadir.TooNew,
	}
	for text, want := range faultOf {
		store := newStore(t)
		must(t, store.File(gamesFolder, "a.txt").Write([]byte(text)))

		listed, passedOver := SavedGames(store)
		fileErr, ok := errors.AsType[*datadir.Error](errors.Join(passedOver...))
		if listed != nil || !ok || fileErr.Fault != want {
			t.Fatalf("%q gives %v", text, passedOver)
		}
		if kept, err := os.ReadFile(fileErr.Path); string(kept) != text {
			t.Errorf("%q is kept as %q: %v", text, kept, err)
		}
	}
}

func FuzzARecordComesBack(f *testing.F) {
	whole := string(sample().encode())
	f.Add(whole)
	f.Add("\uFEFF" + strings.ReplaceAll(whole, "\n", "\r\n"))
	f.Add("slidepuzzle game 1\nboard = 1 2/0 3\nend")

	f.Fuzz(func(t *testing.T, text string) {
		r, err := decodeText(text)
		if err != nil {
			return
		}
		again, err := decodeText(string(r.encode()))
		if err != nil || !reflect.DeepEqual(again, r) {
			t.Errorf("%+v came back as %+v, %v", r, again, err)
		}
	})
}
