package speech

import (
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
	localeID, _, _ := localeNameToLCID.Call(uintptr(unsafe.Pointer(windows.StringToUTF16Ptr(language))), 0)
	voices, err := oleutil.CallMethod(s.object, "GetVoices", fmt.Sprintf("Language=%X", localeID), "")
	if err != nil {
		return err
	}
	defer voices.ToIDispatch().Release()
	first, err := oleutil.CallMethod(voices.ToIDispatch(), "Item", 0)
	if err != nil {
		return err
	}
	defer first.ToIDispatch().Release()
	_, err = oleutil.PutPropertyRef(s.object, "Voice", first.ToIDispatch())
	return err
}

func (s *sapi) close() {
	_ = s.say("", s.language) // it may be what has failed
	s.object.Release()
}
