package gallery

import (
	"errors"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"slidepuzzle/assets"
	"slidepuzzle/game"
	"slidepuzzle/game/words"
)

var christmas = time.Date(2026, 12, 25, 10, 0, 0, 0, time.Local)

func TestACamerasNameGivesWayToTheDay(t *testing.T) {
	const day = "14 July 2019"
	tests := map[string]string{
		"DSCN0010":                              day,
		"IMG_E1234":                             day,
		"_MG_0042":                              day,
		"P1010001":                              day,
		"PXL_20190714_101112345.MP":             day,
		"IMG-20190714-WA0001":                   day,
		"WhatsApp Image 2019-07-14 at 10.11.12": day,
		"8F3C1D2E-0A1B-4C5D-9E8F-0123456789AB":  day,
		"Rome 2019":                             "Rome 2019",
		"Me at 100":                             "Me at 100",
		"罗马 2019":                               "罗马 2019",
		"7":                                     "7",
	}
	for title, want := range tests {
		got := Picture{Title: title, Taken: "2019-07-14"}.Caption(words.English())
		if got != want {
			t.Errorf("%s is called %q", title, got)
		}
	}
	undated := Picture{Title: "DSCN0010"}.Caption(words.English())
	chinese := Picture{Title: "DSCN0010", Taken: "2019-07-14"}.Caption(words.For("zh"))
	if undated != "DSCN0010" || chinese != words.For("zh").Date(time.Date(2019, 7, 14, 0, 0, 0, 0, time.UTC)) {
		t.Errorf("got %q and %q", undated, chinese)
	}
}

func TestAFilesNameGivesTheDayOnlyIfItIsOne(t *testing.T) {
	tests := map[string]string{
		"IMG-20190714-WA0001.jpg":       "2019-07-14",
		"20190714101112.jpg":            "2019-07-14",
		"photo_2019-07-14_10-11-12.jpg": "2019-07-14",
		"IMG_20191345.jpg":              "",
		"received_1020190714553.jpg":    "",
		"2019-07-14/IMG_0001.jpg":       "",
	}
	for name, want := range tests {
		got := dayOf(time.Time{}, name)
		if got != want {
			t.Errorf("%s gives %q", name, got)
		}
	}
}

func TestTheGameNeverPicksAScreenshotOrAThumbnail(t *testing.T) {
	h := newHousehold(t)
	dir := writeRome(t)
	writePhoto(t, dir, "Screenshot_20191225-101010.jpg", 4, "")
	writePNG(t, filepath.Join(dir, "tiny.png"), scene(5, 160, 120))
	writePhoto(t, dir, "Screenshots/IMG_1.jpg", 6, "")
	h.add(dir)
	album := h.onlyAlbum()
	h.expectTitles(album.Pictures, "forum arch Screenshot_20191225-101010 IMG_1 bridge tiny")

	h.solved[h.id("forum")] = true
	h.expectTitles([]string{h.NextIn(album), h.Next(h.id("arch")), h.Next(h.id("bridge"))}, "arch bridge arch")
	h.solved[h.id("arch")] = true
	for range 20 {
		h.expectTitles([]string{h.Surprise(album.ID), h.Surprise("")}, "bridge bridge")
	}
	h.expectTitles([]string{h.Daily(christmas).Picture}, "bridge")
	if h.Next(h.id("bridge")) != "" || h.SolvedIn(album) != 2 {
		t.Errorf("the next is %q, and %d are solved", h.Next(h.id("bridge")), h.SolvedIn(album))
	}
}

func TestTheStripHasOwnPhotosFirstAndTheChosenPicture(t *testing.T) {
	h := newHousehold(t)
	ids, album := h.Strip("aurora", 4)
	if !slices.Equal(ids, []string{"dog", "harbour", "koi", "aurora"}) || album != nil {
		t.Errorf("with no photos the strip is %v", ids)
	}
	h.add(writeRome(t))
	ids, album = h.Strip("koi", 4)
	h.expectTitles(ids[:3], "forum arch bridge")
	if ids[3] != "koi" || album != h.onlyAlbum() {
		t.Errorf("the strip is %v", ids)
	}
	ids, _ = h.Strip(h.id("bridge"), 2)
	h.expectTitles(ids, "bridge forum")
}

func TestTheDailyPhotoIsFromThisDayOrElseUnsolvedAndIsKept(t *testing.T) {
	h := newHousehold(t)
	dir := writeRome(t)
	writePhoto(t, dir, "tree.jpg", 4, "2021-12-25")
	writePhoto(t, dir, "today.jpg", 5, "2026-12-25")
	h.add(dir)
	for _, title := range []string{"tree", "today", "arch", "forum"} {
		h.solved[h.id(title)] = true
	}
	if h.Daily(christmas) != (Daily{Picture: h.id("tree"), Own: true, YearsAgo: 5}) {
		t.Errorf("got %+v", h.Daily(christmas))
	}
	boxingDay := christmas.AddDate(0, 0, 1)
	want := Daily{Picture: h.id("bridge"), Own: true}
	if h.Daily(boxingDay) != want {
		t.Errorf("got %+v", h.Daily(boxingDay))
	}

	h.solved[want.Picture] = true
	writePhoto(t, dir, "walk.jpg", 6, "2020-12-26")
	h = h.restart()
	h.lookAgain()
	if h.Daily(boxingDay) != want || h.copies() != 0 {
		t.Errorf("once seen, the day changed to %+v", h.Daily(boxingDay))
	}
}

func TestNotThisOneSwapsThePhotoForGood(t *testing.T) {
	h := newHousehold(t)
	h.add(writeRome(t))
	refused := h.Daily(christmas).Picture
	h.NotThisOne(christmas)
	swapped := h.Daily(christmas)
	h = h.restart()
	if h.Daily(christmas) != swapped || !swapped.Own {
		t.Errorf("it was swapped for %+v, and is %+v", swapped, h.Daily(christmas))
	}
	for days := range 10 {
		if h.Daily(christmas.AddDate(0, 0, days)).Picture == refused {
			t.Fatalf("it is offered again after %d days", days)
		}
	}
}

func TestWithNoAlbumToUseTheDailyGoesThroughTheOpenBuiltInPictures(t *testing.T) {
	h := newHousehold(t)
	h.add(writeRome(t))
	h.Daily(christmas)
	h.UseForDaily(h.onlyAlbum().ID, false)
	h.uncovered = []string{"kitten", "treehouse"}
	h = h.restart()

	want := append(assets.PictureIDs(), "kitten", "treehouse")
	var got []string
	for days := range want {
		got = append(got, h.Daily(christmas.AddDate(0, 0, days)).Picture)
	}
	if !sameSet(got, want) {
		t.Errorf("the days have %v", got)
	}
}

func TestAYoungPlayerSeesOnlyWhatHasBeenSharedWithThem(t *testing.T) {
	h := newHousehold(t)
	h.add(writeRome(t))
	h.add(writePhoto(t, t.TempDir(), "private.jpg", 4, ""))
	rome := h.onlyAlbum().ID
	private := h.id("private")
	arch := h.id("arch")
	h.art(private, game.Square(3))
	h.thumbnail(private)
	grownUp := h.player
	mia := Viewer{ID: "mia", Young: true, Progress: h.progress}

	expectHidden := func(id string) {
		t.Helper()
		strip, _ := h.Strip(id, 20)
		_, isFound := h.Find(id)
		isListed := slices.Contains(slices.Concat(strip, h.Playable(20), h.Loose()), id)
		isPicked := h.Surprise("") == id || h.Daily(christmas).Picture == id
		isShown := h.thumbnail(id) != nil || h.Source(id).Image != nil
		if isFound || isListed || isPicked || isShown || !errors.Is(h.art(id, game.Square(3)).Err, ErrGone) {
			t.Fatalf("found %v, listed %v, picked %v, shown %v", isFound, isListed, isPicked, isShown)
		}
	}
	h.player = mia
	expectHidden(private)
	expectHidden(arch)

	h.player = grownUp
	if h.art(private, game.Square(3)).Image == nil {
		t.Fatal("the grown-up no longer sees the photo")
	}
	h.Share(arch, "mia", true)
	h.player = mia
	h = h.restart()
	h.expectTitles(h.Loose(), "arch")
	if len(h.Albums()) != 0 || h.Next(arch) != "" || h.play(arch).Image == nil {
		t.Errorf("the albums are %v", h.Albums())
	}

	h.player = grownUp
	h.ShareAlbum(rome, "mia", true)
	h.player = mia
	h.expectTitles(h.onlyAlbum().Pictures, "forum arch bridge")
	expectHidden(private)
	h.player = Viewer{ID: "leo", Young: true, Progress: h.progress}
	expectHidden(arch)
}

func TestAYoungPlayerIsShownNoPhotoWhileTheGalleryIsBeingRead(t *testing.T) {
	h := newHousehold(t)
	h.add(writePhoto(t, t.TempDir(), "private.jpg", 4, ""))
	id := h.id("private")

	h = startHousehold(t, h.dir)
	h.player.Young = true
	if h.art(id, game.Square(3)).Image != nil {
		t.Error("the photo is shown")
	}
}

func TestAPhotoThatIsOpenedForOneYoungPlayerIsNotShownToAnother(t *testing.T) {
	h := newHousehold(t)
	h.player = Viewer{ID: "mia", Young: true, Progress: h.progress}
	h.add(writePhoto(t, t.TempDir(), "zoo.jpg", 4, ""))
	h.expectTitles(h.Loose(), "zoo")
	h.player.ID = "leo"
	h.expectTitles(h.Loose(), "")
}
