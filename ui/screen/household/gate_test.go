package household_test

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
)

func atTheGate(t *testing.T) *screentest.Driver {
	t.Helper()
	p := screentest.New(t)
	p.AddPlayer("Mia", true)
	p.Click("players")
	p.Expect("For grown-ups")
	return p
}

func TestTheGateOpensToTheMouse(t *testing.T) {
	p := atTheGate(t)
	p.CheckLayout("the gate")
	for _, digit := range p.GateCode() {
		p.Click("digit:" + string(digit))
	}
	p.Expect("Who is playing?")
}

func TestTheGateOpensToTheKeyboardAndClosesAgainAtHome(t *testing.T) {
	p := atTheGate(t)
	p.PassGate()
	p.Expect("Who is playing?")

	p.Press(input.Escape)
	p.Wait(time.Second)
	p.Click("players")
	p.Expect("For grown-ups")
}

func TestAWrongDigitStartsAgainAndThreeCloseTheGate(t *testing.T) {
	p := atTheGate(t)
	miss := func() {
		first, _ := strconv.Atoi(p.GateCode()[:1])
		p.Click("digit:" + strconv.Itoa(first%9+1))
		p.Wait(time.Second) // or a second click on one key would be part of a double-click
	}

	miss()
	p.Expect("That was not right")
	p.CheckLayout("the gate after a miss")
	miss()
	miss()
	if p.Dialog != nil || !p.Profile.Player().Young() {
		t.Errorf("after three misses the page says: %s", p.Text())
	}
}

func TestAGateThatIsHeardAsksForSumsAndNeverSaysItsCode(t *testing.T) {
	listeners := map[string]func(*screentest.Driver){
		"Read aloud":      func(p *screentest.Driver) { p.Voice.Switch(true) },
		"a screen reader": func(p *screentest.Driver) { p.Voice.Yielding = true },
	}
	question := regexp.MustCompile(`What is (\d) times (\d)\?`)

	for name, listen := range listeners {
		t.Run(name, func(t *testing.T) {
			p := atTheGate(t)
			writtenCode := regexp.MustCompile(`\w+, \w+, \w+, \w+`).FindString(p.Text())
			listen(p)
			p.NextPage()
			p.CheckLayout("the gate that is heard")

			var reporter access.Reporter
			for range 2 {
				heard := reporter.News(p.Page.Tree(), true)
				factors := question.FindStringSubmatch(heard)
				if factors == nil || strings.Contains(heard, writtenCode) {
					t.Fatalf("the gate says %q", heard)
				}
				left, _ := strconv.Atoi(factors[1])
				right, _ := strconv.Atoi(factors[2])
				p.PressDigits(strconv.Itoa(left * right))
				p.Flush()
			}
			p.Expect("Who is playing?")
		})
	}
}

// The codes are random, so a few passes are allowed for: more than three happen about once in 70,000 runs.
func TestPressingAtRandomHardlyEverOpensTheGate(t *testing.T) {
	const (
		presses    = 1000
		mostPasses = 3
	)
	p := atTheGate(t)
	random := rand.New(rand.NewPCG(1, 2))

	passes := 0
	for range presses {
		p.PressDigits(strconv.Itoa(1 + random.IntN(9)))
		if strings.Contains(p.Text(), "Who is playing?") {
			passes++
			p.Press(input.Escape)
		}
		if p.Dialog == nil {
			p.AskWhoPlays()
			p.NextPage()
		}
	}
	if passes > mostPasses {
		t.Errorf("%d presses opened the gate %d times", presses, passes)
	}
}
