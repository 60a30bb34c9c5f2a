package speech

import (
	"errors"
	"fmt"
	"unsafe"

	"github.com/go-ole/go-ole"
	"github.com/go-ole/go-ole/oleutil"
	"golang.org/x/sys/windows"
)

var (
	systemParametersInfo = windows.NewLazySystemDLL("user32.dll").NewProc("SystemParametersInfoW")
	localeNameToLCID     = windows.NewLazySystemDLL("kernel32.dll").NewProc("LocaleNameToLCID")
)

// ScreenReaderRunning reports whether NVDA, JAWS, Narrator or the like is running.
func ScreenReaderRunning() bool {
	const getScreenReader = 0x46
	var running int32
	_, _, _ = systemParametersInfo.Call(getScreenReader, 0, uintptr(unsafe.Pointer(&running)), 0) // a failure leaves 0
	return running != 0 || narratorRunning()
}

// narratorRunning looks for Narrator's mutex, as it does not set the system's flag.
func narratorRunning() bool {
	mutex, err := windows.OpenMutex(windows.SYNCHRONIZE, false, windows.StringToUTF16Ptr("NarratorRunning"))
	if err != nil {
		return false
	}
	_ = windows.CloseHandle(mutex) // it was only looked at
	return true
}

// isInstalled is true, as SAPI is part of Windows.
func isInstalled() bool {
	return true
}

// sapi is Windows's speech object.
type sapi struct {
	object   *ole.IDispatch
	language string
}

func openVoice() (voice, error) {
	_ = ole.CoInitializeEx(0, ole.COINIT_MULTITHREADED) // it complains if this thread has done so before
	unknown, err := oleutil.CreateObject("SAPI.SpVoice")
	if err != nil {
		return nil, err
	}
	defer unknown.Release()
	object, err := unknown.QueryInterface(ole.IID_IDispatch)
	if err != nil {
		return nil, err
	}
	return &sapi{object: object}, nil
}

func (s *sapi) say(text, language string) error {
	const (
		inBackground = 1
		cutOff       = 2
		notXML       = 16
	)
	if language != s.language {
		s.language = language
		_ = s.chooseVoice(language) // with no voice for the language, the present one does its best
	}
	_, err := oleutil.CallMethod(s.object, "Speak", text, inBackground|cutOff|notXML)
	return err
}

// chooseVoice takes the first voice of a language. SAPI lists the user's own choice first.
func (s *sapi) chooseVoice(language string) error {
	name, err := windows.UTF16PtrFromString(withRegion(language))
	if err != nil {
		return err
	}
	localeID, _, _ := localeNameToLCID.Call(uintptr(unsafe.Pointer(name)), 0) // an unknown name gives 0, and no voice
	voices, err := asObject(oleutil.CallMethod(s.object, "GetVoices", fmt.Sprintf("Language=%X", localeID), ""))
	if err != nil {
		return err
	}
	defer voices.Release()
	first, err := asObject(oleutil.CallMethod(voices, "Item", 0))
	if err != nil {
		return err
	}
	defer first.Release()
	_, err = oleutil.PutPropertyRef(s.object, "Voice", first)
	return err
}

// asObject takes the result of a call that should give an object. One that gives none would crash when used.
func asObject(result *ole.VARIANT, err error) (*ole.IDispatch, error) {
	if err != nil {
		return nil, err
	}
	object := result.ToIDispatch()
	if object == nil {
		return nil, errors.New("SAPI gave no object")
	}
	return object, nil
}

func (s *sapi) close() {
	_ = s.say("", s.language) // it may be what has failed
	s.object.Release()
}
