package words

import (
	"strconv"
	"strings"

	"golang.org/x/text/message"
	"golang.org/x/text/number"
)

// smallestGrouped is the first number whose thousands are set apart. Four digits read well without.
const smallestGrouped = 10_000

// Number writes a whole number: "1204", or "12,040" in English and "12.040" in German.
func (l Language) Number(n int) string {
	if n < smallestGrouped {
		return strconv.Itoa(n)
	}
	return l.format(number.Decimal(n))
}

// Decimal writes a number with so many digits after its decimal sign: "2.50", or "2,50" in German.
func (l Language) Decimal(x float64, digits int) string {
	return l.format(number.Decimal(x, number.Scale(digits), number.NoSeparator()))
}

// Percent writes a whole percentage: "40%", or "%40" in Turkish.
func (l Language) Percent(percent int) string {
	return l.format(number.Percent(float64(percent) / 100))
}

// WithDecimalSign gives a figure that is already written, such as the time "1:35.2", the language's decimal sign.
func (l Language) WithDecimalSign(figure string) string {
	sign := strings.Trim(l.Decimal(0, 1), "0")
	return strings.Replace(figure, ".", sign, 1)
}

func (l Language) format(n number.Formatter) string {
	return message.NewPrinter(l.tag()).Sprint(n)
}
