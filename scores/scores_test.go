package scores

import (
	"slices"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
)

var ada = Entry{
	Size: game.Square(4), Moves: 112, Time: 95004 * time.Millisecond,
	Date: time.Date(2026, 12, 25, 10, 14, 3, 0, time.UTC), Name: "Ada L", Picture: "dog",
}

const adaLine = `4x4 112 95.004 date=2026-12-25T10:14:03Z name="Ada L" picture=dog`

var adaAsPeopleSaveIt = []string{
	adaLine,
	`４ｘ４　１１２　９５．００４　date=2026-12-25T10:14:03Z name="Ada L" picture=dog`,
	"  4X4\t112\t95,004\tdate=2026-12-25T10:14:03Z\tname=Ada L\tpicture=dog\t\t",
	`4×4,112,95.004,date=2026-12-25T10:14:03Z,"name=""Ada L""",picture=dog,,`,
	`"4x4","112","95,004","date=2026-12-25T10:14:03Z","name=Ada L","picture=dog"`,
	`4; 112; 95,004; date=2026-12-25T11:14:03+01:00; NAME=“Ada L”; picture=dog # a good day`,
	`4x4, 112, 1:35.004, date=2026-12-25T10:14:03Z, name = "Ada L", picture = dog, mood=fine`,
	`"4x4 112 95.004 date=2026-12-25T10:14:03Z name=""Ada L"" picture=dog"`,
}

func TestLinesAsPeopleSaveThem(t *testing.T) {
	if ada.String() != adaLine {
		t.Errorf("wrote %s", ada)
	}
	for _, line := range adaAsPeopleSaveIt {
		if got, _, err := ParseLine(line); got != ada || err != nil {
			t.Errorf("%s\nread as %v, %v", line, got, err)
		}
	}
}

func TestBadLinesAreReportedByNumber(t *testing.T) {
	entries, bad := Parse([]string{
		"Our scores for 2026", "size;moves;seconds", "4x4 many 95", "", ";;;", "# note", "4 112 95",
		"4x4,112,95,004", "hello", `4 1 1 name="Ad`, "4 1 NaN", "4 0 1", "12 1 1", "4 1 1 assisted=perhaps",
	})
	var numbers []int
	for _, line := range bad {
		numbers = append(numbers, line.Number)
	}
	if len(entries) != 1 || !slices.Equal(numbers, []int{3, 8, 9, 10, 11, 12, 13, 14}) {
		t.Errorf("read %v, and reported %v", entries, bad)
	}
}

func FuzzNameComesBack(f *testing.F) {
	for _, name := range []string{
		`"`, "a\nb\r", "x=1 assisted=yes", "\x1b[2J\u009b", "李雷", `\`, "#1", "a,b;c", "“a”", " ", "\xff", "1,2",
		"\u202eabc",
	} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if CheckName(name) != nil {
			return
		}
		want := ada
		want.Name = name
		if got, _, err := ParseLine(want.String()); got != want || err != nil {
			t.Errorf("%s came back as %q, %v", want, got.Name, err)
		}
		if shown := want.String() + Printable(name); strings.ContainsAny(shown, "\n\r\x1b\u009b\u202e") {
			t.Errorf("%q is not harmless", shown)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, line := range adaAsPeopleSaveIt {
		f.Add(line)
	}
	f.Add("3 9 1 par=7 practice=1 = =\"")
	f.Fuzz(func(t *testing.T, line string) {
		entries, _ := Parse([]string{line})
		for _, entry := range entries {
			if again, _, err := ParseLine(entry.String()); again != entry || err != nil {
				t.Errorf("%q read as %v, then as %v, %v", line, entry, again, err)
			}
		}
	})
}

func TestRanking(t *testing.T) {
	entries, _ := Parse([]string{
		"4 50 30 name=a", "4 40 90 name=b", "4 50 20 name=c", "4 50 20 name=d",
		"4 1 1 assisted=yes", "4 1 1 practice=yes", "3 1 1",
	})
	for order, want := range map[Order]string{ByMoves: "bcda", ByTime: "cdab"} {
		games := Ranked(entries, game.Square(4))
		got := ""
		for _, e := range order.Sorted(games) {
			got += e.Name
		}
		if got != want || order.Best(games).Name != want[:1] {
			t.Errorf("order %d gave %s, want %s", order, got, want)
		}
	}
}

func TestRankingByParRewardsTheBestPlayAndNotTheLuckiestDeal(t *testing.T) {
	entries, _ := Parse([]string{
		"3 19 9 name=lucky par=15",
		"3 25 9 name=perfect par=25",
		"3 10 9 name=unknown",
		"3 12 9 name=unproven best_known=12",
		"3 30 9 name=close best_known=28",
	})
	var got []string
	for _, e := range ByPar.Sorted(Ranked(entries, game.Square(3))) {
		got = append(got, e.Name)
		if e.Perfect() != (e.Name == "perfect") {
			t.Errorf("for %v, Perfect is %v", e, e.Perfect())
		}
	}
	if !slices.Equal(got, []string{"perfect", "close", "lucky", "unknown", "unproven"}) {
		t.Errorf("the order is %v", got)
	}
}

func TestAStreakStandsUntilADayIsOver(t *testing.T) {
	done := map[string]bool{"2026-02-26": true, "2026-02-27": false, "2026-02-28": true, "2026-03-01": true}
	pacific := time.FixedZone("", -8*60*60)
	for day, want := range map[int]int{1: 2, 2: 2, 3: 0} {
		if got := Streak(done, time.Date(2026, 3, day, 23, 0, 0, 0, pacific)); got != want {
			t.Errorf("on March %d the streak is %d, want %d", day, got, want)
		}
	}
}

func TestTimeForms(t *testing.T) {
	long := time.Hour + 2*time.Minute + 3999*time.Millisecond
	if got := Clock(ada.Time) + " " + Stopwatch(ada.Time) + " " + Stopwatch(long); got != "1:35 1:35.0 1:02:03.9" {
		t.Error(got)
	}
}

func TestAFileOfTheWrongKindDoesNotPassForTitles(t *testing.T) {
	if _, bad := Parse([]string{"eggs", "milk", "tea", "bread"}); len(bad) != 1 {
		t.Errorf("reported %v", bad)
	}
}

func TestANameAfterTheTimeNeedsNoKey(t *testing.T) {
	for line, want := range map[string]string{
		"4x4 112 95 Ada":               "Ada",
		"4x4 112 95 Ada L picture=dog": "Ada L",
		`4x4 112 95 "Ada L"`:           "Ada L",
		"4x4,112,95,Ada L,dog":         "Ada L",
		"4x4\t112\t95\t李雷":             "李雷",
		"4x4 112 95 “Ada L”":           "Ada L",
		"4x4 112 95 fast name=Ada":     "Ada",
		"4x4 112 95 seconds":           "",
		"4x4 112 95 # Ada":             "",
		"4x4 112 95 picture=my dog":    "",
	} {
		if got, _, err := ParseLine(line); got.Name != want || err != nil {
			t.Errorf("%s has the name %q, want %q: %v", line, got.Name, want, err)
		}
	}
}

func TestLinesAndNamesHaveLimits(t *testing.T) {
	longest := strings.Repeat("李", LongestName)
	entries, bad := Parse([]string{
		strings.Repeat("title ", 1<<20),
		"4 1 1 name=" + longest,
		"4 1 1 name=" + longest + "x",
		"4 1 1 picture=" + longest + "x",
		"4 1 1" + strings.Repeat(" a", LongestName),
		"# " + strings.Repeat("a long comment ", 1<<20),
	})
	const longName = "a name may have at most 256 letters"
	want := []datadir.BadLine{
		{Number: 1, Reason: "it is longer than 16 KB"},
		{Number: 3, Reason: longName},
		{Number: 4, Reason: longName},
		{Number: 5, Reason: longName},
	}
	if len(entries) != 1 || entries[0].Name != longest || !slices.Equal(bad, want) {
		t.Errorf("read %d scores, and reported %v", len(entries), bad)
	}
}
