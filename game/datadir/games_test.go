package datadir

import (
	"image"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir/textfile"
)

func sampleRecord() Record {
	start := game.NewDealer(1).Shuffle(game.Square(3), 8)
	play := game.NewPlay(start)
	play.Slide(game.Down, 0)
	play.Slide(game.Right, 250*time.Millisecond)
	play.Undo(time.Second)
	return Record{
		Start: start, Steps: play.Steps(), Elapsed: 1500 * time.Millisecond,
		Picture: "0a", Frame: Frame{1, image.Rect(10, 20, 310, 320)}, Daily: "2026-12-25", Assisted: true,
	}
}

func TestOnlyOneProgramHoldsASavedGame(t *testing.T) {
	s, want := newStore(t), sampleRecord()
	slot := s.NewSlot()
	want.ID = slot.ID()
	must(t, slot.Save(want))
	if other, _, _ := s.ClaimGame(); other != nil {
		t.Fatal("a game in play was handed out")
	}
	slot.Release()
	other, got, errs := s.ClaimGame()
	if !reflect.DeepEqual(got, want) || errs != nil {
		t.Fatalf("got %+v, %v\nwant %+v", got, errs, want)
	}
	must(t, other.Discard())
	if left, _ := os.ReadDir(s.path("games")); len(left) != 0 {
		t.Errorf("left %v", left)
	}
}

func TestAGameWithAReplayIsNotContinued(t *testing.T) {
	s, record := newStore(t), sampleRecord()
	slot := s.NewSlot()
	record.ID = slot.ID()
	must(t, slot.Save(record))
	must(t, s.SaveReplay(record))
	slot.Release()
	if again, _, _ := s.ClaimGame(); again != nil {
		t.Error("a finished game could be won twice")
	}
}

func TestEveryCutIsNoticed(t *testing.T) {
	whole := sampleRecord().encode()
	for length := range len(whole) - 1 {
		if _, err := decodeRecord(textfile.Parse(whole[:length]).Lines()); err == nil {
			t.Errorf("accepted %q", whole[:length])
		}
	}
}

func TestUnusableGamesAreKept(t *testing.T) {
	whole := string(sampleRecord().encode())
	for text, want := range map[string]Fault{
		whole[:60]:                                    Damaged,
		"\x00\x00\x81garbage":                         Damaged,
		strings.Replace(whole, "D@", "U@", 1):         Damaged,
		strings.Replace(whole, "~L", "~R", 1):         Damaged,
		strings.Replace(whole, "game 1", "game 2", 1): TooNew,
	} {
		s := newStore(t)
		write(t, s.path("games", "a.txt"), text)
		slot, _, errs := s.ClaimGame()
		if slot != nil || len(errs) != 1 || faultOf(errs[0]) != want {
			t.Fatalf("%q: got %v", text, errs)
		}
		kept, _ := filepath.Glob(s.path("games", "a.txt*"))
		if len(kept) != 1 || string(read(t, kept[0])) != text || !strings.Contains(errs[0].Error(), kept[0]) {
			t.Errorf("%q: kept as %v, with the message %v", text, kept, errs[0])
		}
	}
}

func FuzzRecord(f *testing.F) {
	for _, text := range asSaved(string(sampleRecord().encode())) {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		record, err := decodeRecord(textfile.Parse(data).Lines())
		if err != nil {
			return
		}
		if again, err := decodeRecord(textfile.Parse(record.encode()).Lines()); err != nil || !reflect.DeepEqual(again, record) {
			t.Errorf("%+v came back as %+v, %v", record, again, err)
		}
	})
}
