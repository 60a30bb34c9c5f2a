package speech

import (
	"cmp"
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
	// voices are keyed both as "pt" and as "pt-BR". The system's own language has
	// none here, and so gets the voice that the user has chosen.
	voices   map[string]string
	speaking *exec.Cmd
}

// listedVoice matches a line such as "Kyoko    ja_JP    # a sample sentence".
var listedVoice = regexp.MustCompile(`(?m)^(.+?)\s+([a-z]{2})_(\w+)\s+#`)

// englishVoice is macOS's usual one. The list is alphabetical, and its first English voices are jokes.
const englishVoice = "Samantha"

func openVoice() (voice, error) {
	list, err := exec.Command(sayProgram, "-v", "?").Output()
	if err != nil {
		return nil, err
	}
	systemLanguage, _ := locale.GetLanguage() // if it is unknown, every language gets a named voice
	voices := map[string]string{}
	for _, match := range listedVoice.FindAllStringSubmatch(string(list), -1) {
		name, language, region := match[1], match[2], match[3]
		if language == systemLanguage {
			continue
		}
		for _, code := range []string{language, language + "-" + region} {
			if voices[code] == "" || strings.HasPrefix(name, englishVoice) {
				voices[code] = name
			}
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
	name := cmp.Or(s.voices[withRegion(language)], s.voices[base])
	if name != "" {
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
