package demo

import (
	"time"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/mastery/retention"
)

const (
	day             = 24 * time.Hour
	sessionInterval = 3 * day
	// The latest session is recent, so that the class activity page is not empty.
	latestSessionAge = 15 * time.Minute

	// absenceDuration is how long ago the pupil of classSpec.absentName stopped practising.
	absenceDuration = 14 * day
	// The pupil of classSpec.poorReaderName practises storySkillID in the last storyPracticeDuration.
	storySkillID          item.SkillID = "multiply-divide-stories"
	storyPracticeDuration              = 8 * day

	// parentFamilyName is the family name of the demo parent's two children.
	parentFamilyName = "Nguyen"
	parentVisitAge   = 8 * day

	// customSkillID is the ID that the skill of customQuestionsCSV is given.
	customSkillID item.SkillID = item.CustomPrefix + "1"
)

// classSpec describes a class and its history.
type classSpec struct {
	name, teacherName string
	year              int
	pupilNames        string
	// units are in the order taught. The last is current.
	units       []unit
	assessments []assessmentSpec
	// misconceptions are by given name. Nobody else holds a misconception.
	misconceptions map[string]misconceptionSpec
	// paperMisconceptions are those that show only in the paper quiz, by given name.
	paperMisconceptions map[string]item.MisconceptionID
	reteach             reteachSpec
	// poorReaderName and absentName are the given names, if any, of a pupil who can do the calculation of a word problem
	// but cannot read it, and of one who has stopped practising.
	poorReaderName, absentName string
	// abilities maps a given name to the ability of a pupil who is below year level.
	abilities map[string]float64
	// homeLanguages maps a given name to a language tag.
	homeLanguages map[string]string
}

// unit is consecutive study sessions with the same assigned skills, which may be none.
type unit struct {
	sessionCount int
	skills       []item.SkillID
}

// assessmentSpec is an assessment of skills, or the decimal study if there are none.
type assessmentSpec struct {
	skills []item.SkillID
	// roundDaysAgo is how many days ago each round opened. A single round is an adaptive assessment.
	roundDaysAgo []int
}

const questionsPerAssessedSkill = 6

// misconceptionSpec is the misconception of an otherwise able pupil. Remediation never removes a persistent one.
type misconceptionSpec struct {
	id           item.MisconceptionID
	isPersistent bool
}

// Everyone here is invented. The demo's buttons open the first pupil and the first teacher.
var classSpecs = []classSpec{
	{
		name: "5 Banksia", year: 5, teacherName: "Tess Okafor",
		pupilNames: `Matilda Nguyen, Jarrah Walker, Ava Singh, Liam O'Brien, Zoë Marchetti, Minh Tran, Charlotte Lee, Omar Haddad,
			Isla Campbell, Kai Tuiasosopo, Ruby Papadopoulos, Noah Fischer, Amira Yusuf, Hugo Bennett, Mei Chen, Archie Doyle,
			Priya Nair, Felix Novak, Kirra Johnson, Mateo Silva, Evie Thompson, Arjun Patel`,
		units: []unit{
			{1, nil},
			{3, []item.SkillID{"times-tables", "division-facts", "multiply-one-digit", customSkillID}},
			{3, []item.SkillID{"equivalent-fractions", "fractions-on-line", "mixed-numerals", "add-like-fractions"}},
			{4, []item.SkillID{"hundredths", "compare-decimals", "thousandths", "order-decimals"}},
		},
		assessments:    []assessmentSpec{{[]item.SkillID{"equivalent-fractions", "add-like-fractions"}, []int{19, 11, 4}}, {nil, []int{7}}},
		poorReaderName: "Felix", absentName: "Archie",
		homeLanguages: map[string]string{"Mei": "zh-Hans", "Minh": "vi", "Omar": "ar"},
		reteach: reteachSpec{buggyrules.DropsCarryInProduct, buggyrules.CarryBeforeMultiplying, "multiply-one-digit", 36, map[string]retention.Verdict{
			"Ava": retention.Confirmed, "Zoë": retention.Confirmed, "Isla": retention.Confirmed,
			"Amira": retention.Relapsed, "Mei": retention.Swapped, "Arjun": retention.Persisting,
		}},
		paperMisconceptions: map[string]item.MisconceptionID{"Kai": buggyrules.SmallerFromLarger, "Evie": buggyrules.SmallerFromLarger, "Noah": buggyrules.AddsTheFactors},
		misconceptions: map[string]misconceptionSpec{
			"Matilda": {buggyrules.LongerIsLarger, true}, "Hugo": {buggyrules.LongerIsLarger, true},
			"Minh": {buggyrules.ShorterIsLarger, true}, "Ruby": {buggyrules.LongerIsLarger, false},
			"Omar": {buggyrules.AddsDenominators, false}, "Isla": {buggyrules.AddsDenominators, false},
		},
	},
	{
		name: "6 Waratah", year: 6, teacherName: "Tess Okafor",
		pupilNames: `Eli Cohen, Mia van der Berg, Jack Harris, Anika Rao, Billy Moss, Sofia Costa, Tom Nakamura, Layla Saad,
			Max Kowalski, Ivy Clarke, Nico Ferraro, Hana Aydin`,
		abilities:   map[string]float64{"Nico": -1, "Hana": -2.5},
		units:       []unit{{5, []item.SkillID{"compare-decimals", "order-decimals", "add-decimals", "multiply-decimal-by-whole"}}},
		assessments: []assessmentSpec{{nil, []int{13, 5, 2}}},
		misconceptions: map[string]misconceptionSpec{
			"Eli": {buggyrules.LongerIsLarger, false}, "Jack": {buggyrules.LongerIsLarger, false}, "Anika": {buggyrules.ShorterIsLarger, false},
			"Sofia": {buggyrules.LongerIsLarger, false}, "Max": {buggyrules.ShorterIsLarger, true},
		},
	},
	{
		name: "4 Grevillea", year: 4, teacherName: "Owen Pryce",
		pupilNames: `Oscar Nguyen, Harper Reid, Yusuf Demir, Grace Kim, Leo Romano, Tahlia Evans`,
		units:      []unit{{1, nil}, {4, []item.SkillID{"round-whole", "add-large", "times-tables", "division-facts"}}},
		reteach: reteachSpec{buggyrules.ForgetsCarry, "", "add-large", 13, map[string]retention.Verdict{
			"Harper": retention.Cured, "Yusuf": retention.Cured, "Grace": retention.Cured, "Leo": retention.Persisting,
		}},
	},
}

// customQuestionsCSV is the first teacher's question bank, with a custom misconception.
const customQuestionsCSV = `Question,Answer,Wrong answer 1,Misconception 1,Hint
How many minutes are in 1 hour and 20 minutes?,80,120,An hour has 100 minutes,Change the hour into minutes first.
How many minutes are in 2 hours and 5 minutes?,125,205,An hour has 100 minutes,Change the hours into minutes first.
How many minutes are in 3 hours?,180,300,An hour has 100 minutes,How many minutes are in one hour?
How many minutes are in half an hour?,30,50,An hour has 100 minutes,Picture the minute hand going halfway round.
How many minutes are in a quarter of an hour?,15,25,An hour has 100 minutes,Picture a clock face cut into four.
Sport starts at 1:45 and ends at 2:10. How many minutes is that?,25,65,An hour has 100 minutes,Count on to the next o’clock first.
The bus leaves at 8:50 and arrives at 9:25. How many minutes is the trip?,35,75,An hour has 100 minutes,Count on to the next o’clock first.
Lunch starts at 12:40 and ends at 1:00. How many minutes is that?,20,60,An hour has 100 minutes,Count on in tens.
`
