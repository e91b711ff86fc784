package wordproblems

// storyTemplate is a one-step word problem. Its texts have the placeholders {A} and {B} for names, {things} for the
// objects, and {1} and {2} for the operands.
type storyTemplate struct {
	text      string
	structure storyStructure
	// names label the bar model: its two parts, its longer and its shorter bar, or its groups.
	names [2]string
	// rationale relates the story to the bar model.
	rationale string
	// keyword, if any, is the word that suggests the inverse operation.
	keyword string
}

var (
	firstHasMore  = [2]string{"{A}", "{B}"}
	secondHasMore = [2]string{"{B}", "{A}"}
)

// The stories that lessons also select individually.
var (
	givesAwayStory = storyTemplate{"{A} has {1} {things} and gives away {2}. How many are left?",
		partUnknown, [2]string{"given away", "left"}, "The {1} at the start are the whole. The {2} given away are one part.", ""}
	hasMoreStory = storyTemplate{"{A} has {1} {things}. {B} has {2} more than {A}. How many does {B} have?",
		largerUnknown, secondHasMore, "{B} has {2} more, so {B}'s bar is the longer one.", ""}
	isMoreThanStory = storyTemplate{"{A} has {1} {things}. That is {2} more than {B} has. How many does {B} have?",
		smallerUnknown, firstHasMore, "{A} has {2} more, so {A}'s bar is the longer one.", "more"}
	sharesStory = storyTemplate{"{A} shares {1} {things} equally among {2} friends. How many does each friend get?",
		groupSizeUnknown, [2]string{"friends"}, "The total is {1}. It is shared into {2} equal groups.", ""}
	hasTimesStory = storyTemplate{"{A} has {1} {things}. {B} has {2} times as many. How many does {B} have?",
		multipleUnknown, secondHasMore, "{B}'s bar is {2} copies of {A}'s bar.", ""}
	isTimesStory = storyTemplate{"{A} has {1} {things}. That is {2} times as many as {B} has. How many does {B} have?",
		unitUnknown, firstHasMore, "{A}'s bar is {2} copies of {B}'s bar.", "times"}
)

var changeStories = []storyTemplate{
	{"{A} has {1} {things} and gets {2} more. How many does {A} have now?",
		wholeUnknown, [2]string{"at first", "gets"}, "The {1} at the start are one part. The {2} new ones are the other part.", ""},
	givesAwayStory,
	{"{1} people are on the ferry. {2} get off at the zoo. How many are still on the ferry?",
		partUnknown, [2]string{"get off", "stay on"}, "The {1} people are the whole. The {2} who get off are one part.", ""},
	{"The canteen sells {1} pies and {2} salad rolls. How many is that in all?",
		wholeUnknown, [2]string{"pies", "rolls"}, "The {1} pies are one part. The {2} rolls are the other part.", ""},
}

var compareStories = []storyTemplate{
	{"{A} has {1} {things}. {B} has {2}. How many more does {A} have than {B}?",
		differenceUnknown, firstHasMore, "{A}'s bar is longer. The gap shows the difference.", "more"},
	hasMoreStory,
	{"{A} has {1} {things}. {B} has {2} fewer than {A}. How many does {B} have?",
		smallerUnknown, firstHasMore, "{B} has {2} fewer, so {A}'s bar is the longer one.", ""},
}

var inverseStories = []storyTemplate{
	isMoreThanStory,
	{"{A} has {1} {things}. That is {2} fewer than {B} has. How many does {B} have?",
		largerUnknown, secondHasMore, "{A} has {2} fewer, so {B}'s bar is the longer one.", "fewer"},
	{"{A} has {1} {things} left after giving away {2}. How many did {A} start with?",
		wholeUnknown, [2]string{"left", "given away"}, "The {1} left are one part. The {2} given away are the other part.", "left"},
	{"{A} and {B} have {1} {things} altogether. {A} has {2}. How many does {B} have?",
		partUnknown, [2]string{"{A}", "{B}"}, "The {1} {things} are the whole. {A}'s {2} are one part.", "altogether"},
}

var groupStories = []storyTemplate{
	{"There are {2} boxes with {1} lamingtons in each. How many lamingtons are there?",
		totalUnknown, [2]string{"boxes"}, "The boxes are {2} equal groups, with {1} in each.", ""},
	{"{A} shares some {things} equally among {2} friends. They get {1} each. How many were shared?",
		totalUnknown, [2]string{"friends"}, "The shares are {2} equal groups, with {1} in each.", "shares"},
	sharesStory,
	{"{1} children line up for relay races. Each team has {2} children. How many teams are there?",
		groupCountUnknown, [2]string{"teams"}, "The total is {1}. Each team is a group of {2}.", "each"},
}

var multiplicativeCompareStories = []storyTemplate{hasTimesStory, isTimesStory}
