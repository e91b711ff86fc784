package sampling

// collectionMethod is a way of collecting data, as an option names it.
type collectionMethod string

const (
	census       collectionMethod = "Census"
	sampleSurvey collectionMethod = "Sample survey"
	experiment   collectionMethod = "Experiment"
	observation  collectionMethod = "Observation"
)

var (
	collectionMethods = []string{string(census), string(sampleSurvey), string(experiment), string(observation)}
	// methodActions says what is done in each of collectionMethods.
	methodActions = []string{"Ask every member", "Ask only some members", "Change one thing and compare", "Watch without interfering"}
)

// Each study follows a name, and has one %d for a count from 12 to 40.
var (
	experimentStudies = []string{
		"gives half of %d seedlings fertiliser and the rest none, then measures them",
		"has half of %d students study with music and the rest in silence, then tests them",
		"drops a ball %d times, changing the height each time, and measures each bounce",
		"keeps half of %d slices of bread in the fridge and the rest on a bench, to see which go mouldy",
		"flies a paper plane %d times, adding a paperclip for half of the flights, and measures each one",
	}
	observationStudies = []string{
		"sits by a road for %d minutes and records each vehicle that passes",
		"hides near a waterhole on %d evenings and notes which animals come",
		"watches %d people enter a shop and notes which way they turn",
		"records for %d days which birds visit a gum tree, without disturbing them",
		"watches %d netball games and notes where each goal is shot from",
	}
)

// surveyChoice is a reason to take a census or a sample. Each situation follows a name.
type surveyChoice struct {
	option, clue string
	situations   []string
}

var surveyChoices = []surveyChoice{
	{"A sample, because testing uses up each one", "Think about what would be left after testing them all.", []string{
		"wants to know how long the batteries in a box will last before going flat",
		"wants to know whether the mangoes in a tray for sale taste sweet",
		"wants to know what force will crack the bike helmets in a new batch",
		"wants to know whether the fireworks in a crate will go off properly",
	}},
	{"A sample, because there are too many to reach", "Think about how long it would take to reach them all.", []string{
		"wants to know how long Australian teenagers sleep",
		"wants to know the typical length of the whiting in a bay",
		"wants to know which sport is most popular among adults in Sydney",
		"wants to know the typical height of the trees in a national park",
	}},
	{"A census, because the group is small", "Think about how many there are, and how easy they are to reach.", []string{
		"wants to know the mean height of the seven players in a netball team",
		"wants to know the favourite film among one class of 24 students",
		"wants to know how far the nine workers in an office travel",
		"wants to know the median age of the twelve members of a chess club",
	}},
	{"A census, because missing one would matter", "Think about what could happen if just one were left out.", []string{
		"must make sure that none of 2000 jars of baby food has a loose lid",
		"must find out which of 900 students have a food allergy before camp",
		"must make sure that the brakes work on each of 500 new cars",
		"must find out which of 800 rooms in a hotel have a broken smoke alarm",
	}},
}
