package yearlevel

import "foothold/internal/locale"

var bandLabels = [BandCount]string{
	Unknown:   locale.Mark("Too early to say"),
	WellBelow: locale.Mark("Well below year level"),
	Below:     locale.Mark("Below year level"),
	At:        locale.Mark("At year level"),
	Above:     locale.Mark("Above year level"),
}

// Label returns the English name of b, for locale.Translate.
func (b Band) Label() string { return bandLabels[b] }

// Label is r.Band.Label, except for the reasons that are not a shortage of answers.
func (r Result) Label() string {
	switch r.Reason {
	case Expired:
		return locale.Mark("No recent answers")
	case NoYear:
		return locale.Mark("No year level set")
	case OutsideScale:
		return locale.Mark("Outside the years tested")
	default:
		return r.Band.Label()
	}
}
