package screentest

// Speech stands in for the system's voice.
type Speech struct {
	Said    []string
	NoVoice bool
}

// Say notes a text.
func (s *Speech) Say(text, _ string) {
	s.Said = append(s.Said, text)
}

// Missing reports whether the test has taken the voice away.
func (s *Speech) Missing() bool {
	return s.NoVoice
}
