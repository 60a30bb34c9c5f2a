package words

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// The regions whose week does not start on Monday, as in the week data of Unicode's CLDR 48.
var (
	sundayRegions = strings.Fields(`AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR
		LA MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW`)
	saturdayRegions = strings.Fields("AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY")
	fridayRegions   = []string{"MV"}
)

// Date writes a whole date: "14 July 2019".
func (l Language) Date(day time.Time) string {
	return l.Say("date.long", l.dayOfMonth(day), l.monthInDate(day), strconv.Itoa(day.Year()))
}

// DayAndMonth writes a date with no year: "14 July".
func (l Language) DayAndMonth(day time.Time) string {
	return l.Say("date.day_and_month", l.dayOfMonth(day), l.monthInDate(day))
}

// WeekdayAndDate writes a date with its weekday and no year: "Sunday, 14 July".
func (l Language) WeekdayAndDate(day time.Time) string {
	return l.Say("date.with_weekday", l.Weekday(day.Weekday()), l.DayAndMonth(day))
}

// MonthAndYear writes the title of a calendar: "July 2019".
func (l Language) MonthAndYear(day time.Time) string {
	return l.Say("date.month_and_year", l.Month(day.Month()), strconv.Itoa(day.Year()))
}

// Month names a month that stands alone.
func (l Language) Month(month time.Month) string {
	return l.Say("month." + strconv.Itoa(int(month)))
}

// Weekday names a day of the week: "Sunday".
func (l Language) Weekday(day time.Weekday) string {
	return l.Say("weekday_name." + strconv.Itoa(int(day)))
}

// WeekdayInitial is the letter or two above a column of a calendar.
func (l Language) WeekdayInitial(day time.Weekday) string {
	return l.Say("weekday." + strconv.Itoa(int(day)))
}

// FirstWeekday is the day on which a week starts, by the region or else by the language.
func (l Language) FirstWeekday() time.Weekday {
	switch {
	case l.region == "":
		day, _ := strconv.Atoi(l.Say("date.first_weekday")) // a test reads every language's
		return time.Weekday(day)
	case slices.Contains(sundayRegions, l.region):
		return time.Sunday
	case slices.Contains(saturdayRegions, l.region):
		return time.Saturday
	case slices.Contains(fridayRegions, l.region):
		return time.Friday
	default:
		return time.Monday
	}
}

func (l Language) dayOfMonth(day time.Time) string {
	if day.Day() == 1 {
		return l.Say("date.first_of_month")
	}
	return strconv.Itoa(day.Day())
}

func (l Language) monthInDate(day time.Time) string {
	return l.Say("month_in_date." + strconv.Itoa(int(day.Month())))
}
