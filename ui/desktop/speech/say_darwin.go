package speech

import (
	"os/exec"
	"regexp"
	"strings"

	"github.com/jeandeaual/go-locale"
)

const sayProgram = "/usr/bin/say"

// ScreenReaderRunning reports whether VoiceOver is running.
func ScreenReaderRunning() bool {
	return exec.Command("/usr/bin/pgrep", "-x", "VoiceOver").Run() == nil
}

func isInstalled() bool {
	_, err := exec.LookPath(sayProgram)
	return err == nil
}

// sayCommand runs macOS's say command once for each text.
type sayCommand struct {
	voices   map[string]string // by language; the system's own has none, and gets the user's choice
	speaking *exec.Cmd
}

// listedVoice matches a line such as "Kyoko    ja_JP    # a sample sentence".
var listedVoice = regexp.MustCompile(`(?m)^(.+?)\s+([a-z]{2})_\w+\s+#`)

func openVoice() (voice, error) {
	list, err := exec.Command(sayProgram, "-v", "?").Output()
	if err != nil {
		return nil, err
	}
	systemLanguage, _ := locale.GetLanguage() // if it is unknown, every language gets a named voice
	voices := map[string]string{}
	for _, match := range listedVoice.FindAllStringSubmatch(string(list), -1) {
		name, language := match[1], match[2]
		if language != systemLanguage && voices[language] == "" {
			voices[language] = name
		}
	}
	return &sayCommand{voices: voices}, nil
}

func (s *sayCommand) say(text, language string) error {
	s.close()
	if text == "" {
		return nil
	}
	cmd := exec.Command(sayProgram)
	base, _, _ := strings.Cut(language, "-")
	if name := s.voices[base]; name != "" {
		cmd.Args = append(cmd.Args, "-v", name)
	}
	// Double brackets would start a command to the voice.
	cmd.Stdin = strings.NewReader(strings.ReplaceAll(text, "[", "[ "))
	if err := cmd.Start(); err != nil {
		return err
	}
	s.speaking = cmd
	return nil
}

func (s *sayCommand) close() {
	if s.speaking != nil {
		_ = s.speaking.Process.Kill() // it may have finished
		_ = s.speaking.Wait()
		s.speaking = nil
	}
}
