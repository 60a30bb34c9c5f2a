package screentest

import (
	"fmt"
	"strconv"
	"strings"

	"slidepuzzle/game/settings"
	"slidepuzzle/game/testenv"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/widget"
)

const (
	usualText   = 100
	largestText = 200
)

// CheckLayout fails the test if the page has clipped or overlapping text, a
// missing message, a small target or a nameless control. The full test tries
// every language. Afterwards, the window has its usual size.
func (p *Driver) CheckLayout(name string) {
	p.T.Helper()
	if testenv.Full() {
		p.checkOtherLanguages(name)
	}
	p.CheckEnglishLayout(name)
}

// CheckEnglishLayout is CheckLayout for one language. It tries each text size in
// the smallest window, and the usual and the largest in the usual window.
func (p *Driver) CheckEnglishLayout(name string) {
	p.T.Helper()
	defer p.overrideForNow(settings.TextSize.Key)()
	p.ResizeWindow(settings.SmallestWindow, settings.SmallestWindow)
	p.checkTextSizes(name+", in the smallest window", settings.TextSize.Choices...)
	p.ResizeWindow(float64(settings.WindowWidth.Default), float64(settings.WindowHeight.Default))
	p.checkTextSizes(name, largestText, usualText)
}

// checkOtherLanguages tries the usual and the largest text in the smallest window.
func (p *Driver) checkOtherLanguages(name string) {
	p.T.Helper()
	defer p.overrideForNow(settings.TextSize.Key)()
	defer p.overrideForNow(settings.Language.Key)()
	ownFonts := p.Fonts
	defer func() { p.Fonts = ownFonts }()

	p.ResizeWindow(settings.SmallestWindow, settings.SmallestWindow)
	for _, l := range words.All()[1:] {
		p.Fonts = fontsFor(p.T, l)
		p.Profile.Settings[settings.Language.Key] = l.Code()
		p.Fonts.SetScale(p.Page.Scale)
		p.checkTextSizes(fmt.Sprintf("%s, in %s in the smallest window", name, l.Code()), usualText, largestText)
	}
}

// overrideForNow lets a setting be changed in memory alone, which spares the disk, until the result is called.
func (p *Driver) overrideForNow(key string) (restore func()) {
	value, wasSet := p.Profile.Settings[key]
	return func() {
		delete(p.Profile.Settings, key)
		if wasSet {
			p.Profile.Settings[key] = value
		}
		p.NextPage()
	}
}

func (p *Driver) checkTextSizes(name string, sizes ...int) {
	p.T.Helper()
	for _, size := range sizes {
		p.Profile.Settings[settings.TextSize.Key] = strconv.Itoa(size)
		faults := widget.Check(p.NextPage())
		for _, node := range p.Page.Tree().Nodes {
			said := node.Name + " " + node.Value + " " + node.Description
			if strings.Contains(said, "⟦") || strings.Contains(said, "{1}") {
				faults = append(faults, "a message is missing or unfilled: "+said)
			}
		}
		for _, fault := range faults {
			p.T.Errorf("%s, with text at %d%%: %s", name, size, fault)
		}
	}
}
