package folder

import (
	"archive/zip"
	"errors"
	"io"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game/words"
)

// The limits on what a zip may unpack to. They are checked against its table of contents, and
// Go's reader refuses a member that turns out longer than the table says.
const (
	MostZipPictures  = 10_000
	MostZipGigabytes = 20
)

// ZipError says why a zip cannot become an album.
type ZipError int

// The causes.
const (
	ErrZipDamaged ZipError = iota + 1
	ErrZipEncrypted
	ErrZipTooLarge
)

// Say gives the cause in a sentence.
func (e ZipError) Say(l words.Language) string {
	switch e {
	case ErrZipEncrypted:
		return l.Say("zip.encrypted")
	case ErrZipTooLarge:
		return l.Say("zip.too_large", l.Number(MostZipPictures), l.Number(MostZipGigabytes))
	case ErrZipDamaged:
	}
	return l.Say("zip.damaged")
}

func (e ZipError) Error() string { return e.Say(words.English()) }

// Archive is an open zip. Nothing of it is ever unpacked to the disk, so the paths in it can do no harm.
type Archive struct {
	Photos  []*zip.File
	LeftOut LeftOut
	reader  *zip.ReadCloser
}

// OpenArchive lists the photos in a zip, by the same rules as [Walk].
func OpenArchive(zipPath string) (*Archive, error) {
	info, err := os.Stat(zipPath)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return nil, &picture.Error{Problem: picture.Missing, Cause: err}
	case err == nil && info.Size() == 0: // so is a named pipe, which would never open
		return nil, &picture.Error{Problem: picture.Empty}
	}
	reader, err := zip.OpenReader(zipPath)
	switch {
	case errors.Is(err, os.ErrPermission):
		return nil, &picture.Error{Problem: picture.Unreadable, Cause: err}
	case err != nil:
		return nil, ErrZipDamaged
	}

	archive := &Archive{reader: reader}
	archive.choosePhotos()
	err = archive.check()
	if err != nil {
		archive.Close()
		return nil, err
	}
	return archive, nil
}

func (a *Archive) choosePhotos() {
	byFolder := map[string][]*zip.File{}
	for _, member := range a.reader.File {
		member.Name = strings.ReplaceAll(member.Name, `\`, "/") // as some Windows programs write them
		switch {
		case strings.HasSuffix(member.Name, "/") || isSidecar(path.Base(member.Name)):
		case isHiddenMember(member) || isLibraryPreview(member.Name):
			a.LeftOut.Add(Hidden, member.Name)
		default:
			dir := path.Dir(member.Name)
			byFolder[dir] = append(byFolder[dir], member)
		}
	}
	for _, dir := range slices.Sorted(maps.Keys(byFolder)) {
		a.chooseAmong(byFolder[dir])
	}
}

// chooseAmong takes the photos among the members of one folder.
func (a *Archive) chooseAmong(members []*zip.File) {
	slices.SortStableFunc(members, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	var names []string
	for _, member := range members {
		names = append(names, path.Base(member.Name))
	}
	passedOver := passOver(names)
	for i, member := range members {
		reason, isPassedOver := passedOver[names[i]]
		if isPassedOver {
			a.LeftOut.Add(reason, member.Name)
		} else {
			a.Photos = append(a.Photos, member)
		}
	}
}

func isHiddenMember(member *zip.File) bool {
	const hiddenOnWindows = 0x02
	for name := range strings.SplitSeq(member.Name, "/") {
		if name != "." && name != ".." && hasHiddenName(name) {
			return true
		}
	}
	return member.ExternalAttrs&hiddenOnWindows != 0
}

// isLibraryPreview reports whether a path leads into a photo library, but not to its originals.
func isLibraryPreview(memberPath string) bool {
	names := strings.Split(memberPath, "/")
	library := slices.IndexFunc(names[:len(names)-1], isPhotoLibrary)
	return library >= 0 && !holdsOriginals(names[library+1])
}

func (a *Archive) check() error {
	const encryptedFlag = 0x01
	if len(a.Photos) > MostZipPictures {
		return ErrZipTooLarge
	}
	bytesLeft := uint64(MostZipGigabytes) << 30
	for _, member := range a.Photos {
		if member.Flags&encryptedFlag != 0 {
			return ErrZipEncrypted
		}
		if member.UncompressedSize64 > bytesLeft {
			return ErrZipTooLarge
		}
		bytesLeft -= member.UncompressedSize64
	}
	return nil
}

// Close ends the use of the zip.
func (a *Archive) Close() {
	_ = a.reader.Close() // nothing was written, so nothing can be lost
}

// Unpack returns the bytes of one of an archive's photos.
func Unpack(member *zip.File) ([]byte, error) {
	if member.UncompressedSize64 > picture.MaxBytes {
		return nil, &picture.Error{Problem: picture.TooManyBytes}
	}
	reader, err := member.Open()
	if err != nil {
		return nil, ErrZipDamaged
	}
	data, err := io.ReadAll(reader)
	if errors.Join(err, reader.Close()) != nil {
		return nil, ErrZipDamaged
	}
	return data, nil
}
