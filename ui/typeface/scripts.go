package typeface

import "golang.org/x/text/language"

// Package is the Debian and Ubuntu package with a font for every language that Roboto lacks.
const Package = "fonts-noto-cjk"

// A script is a way of writing that Roboto does not cover. Chinese, Japanese and
// Korean share most Han characters, but each draws many of them in its own way.
type script struct {
	language language.Tag
	// sample has letters that a font for any other of the scripts may lack.
	sample string
	// families suit the script, best first. They are spelt as fontscan spells them.
	families []string
}

// scripts are keyed by the code of the game's language.
var scripts = map[string]*script{
	"zh": {
		language: language.SimplifiedChinese,
		sample:   "滑块拼图",
		families: []string{
			"notosanscjksc", "notosanssc", "sourcehansanssc", "microsoftyahei", "pingfangsc",
			"hiraginosansgb", "heitisc", "wenquanyimicrohei", "wenquanyizenhei",
		},
	},
	"zh-Hant": {
		language: language.TraditionalChinese,
		sample:   "滑塊拼圖說",
		families: []string{
			"notosanscjktc", "notosanstc", "sourcehansanstc", "microsoftjhenghei", "pingfangtc",
			"heititc", "notosanscjkhk",
		},
	},
	"ja": {
		language: language.Japanese,
		sample:   "パズルの図込",
		families: []string{
			"notosanscjkjp", "notosansjp", "sourcehansansjp", "sourcehansans", "yugothic", "meiryo",
			"hiraginosans", "hiraginokakugothicpron", "ipaexgothic", "ipapgothic", "takaopgothic",
			"vlpgothic", "mspgothic",
		},
	},
	"ko": {
		language: language.Korean,
		sample:   "퍼즐",
		families: []string{
			"notosanscjkkr", "notosanskr", "sourcehansanskr", "malgungothic", "applesdgothicneo",
			"nanumgothic", "undotum",
		},
	},
}

// defaultScript draws Han characters, as in a player's name, until a language chooses another.
var defaultScript = scripts["zh"]

// generalFamilies sit well beside Roboto. Each also stands for the families
// whose names start with it, such as "notosansthai".
var generalFamilies = []string{"segoeui", "notosans", "dejavusans"}
