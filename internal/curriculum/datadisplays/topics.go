package datadisplays

import (
	"slices"
	"strings"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// topic is a context for counts in categories. unit, verb and a name make a phrase: "children chose mango". A topic of
// pictures has no unit, because its names are what is counted.
type topic struct {
	title, heading, unit, verb string
	names                      []string
	// article precedes a name in a sentence, and includes its trailing space.
	article string
	// hasProperNames is set if a name keeps its capital letter in a sentence.
	hasProperNames bool
}

func newTopic(title, heading, unit, verb, names string) topic {
	return topic{title: title, heading: heading, unit: unit, verb: verb, names: strings.Fields(names)}
}

func (t topic) withArticle() topic {
	t.article = "the "
	return t
}

func (t topic) withProperNames() topic {
	t.hasProperNames = true
	return t
}

var pictureTopics = []topic{
	newTopic("Our fruit", "Fruit", "", "", "Apples Bananas Pears Cherries"),
	newTopic("Our shapes", "Shape", "", "", "Stars Hearts Circles Squares"),
	newTopic("Our pets", "Pet", "", "", "Cats Fish Birds Rabbits"),
	newTopic("Our toys", "Toy", "", "", "Cars Boats Kites Balls Drums"),
	newTopic("What we saw", "Vehicle", "", "", "Cars Buses Trucks Boats"),
	newTopic("Our stickers", "Sticker", "", "", "Flowers Trees Shells Leaves Stars"),
}

// survey is a topic whose data answers question. otherQuestions are on the same subject, but would collect other data.
type survey struct {
	topic
	question       string
	otherQuestions [3]string
}

var surveys = []survey{
	{newTopic("Favourite fruit", "Fruit", "children", "chose", "Apple Mango Banana Pear Peach"), "Which fruit do you like best?",
		[3]string{"Do you like fruit?", "How much fruit do you eat?", "When do you eat fruit?"}},
	{newTopic("Favourite sport", "Sport", "children", "chose", "Soccer Netball Cricket Tennis Footy"), "Which sport do you like best?",
		[3]string{"Do you play a sport?", "How many sports do you play?", "Where do you play sport?"}},
	{newTopic("Getting to school", "Transport", "children", "came by", "Bike Bus Car Train Tram"), "How did you get to school?",
		[3]string{"Did you come by bus?", "How long did your trip take?", "What time did you get to school?"}},
	{newTopic("Favourite animal", "Animal", "children", "chose", "Koala Emu Wombat Dingo Bilby").withArticle(), "Which animal do you like best?",
		[3]string{"Have you seen a koala?", "How many pets do you have?", "Where did you last see an animal?"}},
	{newTopic("Favourite subject", "Subject", "children", "chose", "Maths Art Music Science English").withProperNames(), "Which subject do you like best?",
		[3]string{"Do you like maths?", "How many subjects do you have?", "Why do you like that subject?"}},
	{newTopic("Votes for our school trip", "Place", "children", "voted for", "Zoo Farm Beach Museum Forest").withArticle(), "Where should we go on our trip?",
		[3]string{"Do you want to go on a trip?", "Which day should we go?", "How many trips have you been on?"}},
	{newTopic("Lunch orders", "Lunch", "children", "ordered", "Sushi Pasta Salad Soup Pizza"), "What did you order for lunch?",
		[3]string{"Did you order lunch?", "How much did your lunch cost?", "Who did you eat lunch with?"}},
	{newTopic("Clubs we joined", "Club", "children", "joined", "Chess Art Drama Choir Coding").withProperNames(), "Which club did you join?",
		[3]string{"Are you in a club?", "How many people are in your club?", "Which day does your club meet?"}},
}

// collectionTopics suit counts in the hundreds.
var collectionTopics = []topic{
	newTopic("Cans for recycling", "Team", "cans", "were collected by", "Emus Owls Sharks Dingoes Magpies").withProperNames().withArticle(),
	newTopic("House points", "House", "points", "were won by", "Wattle Banksia Acacia Fern Gum").withProperNames(),
	newTopic("Pages read in May", "Reader", "pages", "were read by", "Ava Dev Kirra Linh Omar").withProperNames(),
	newTopic("Trees planted", "Month", "trees", "were planted in", "April May June July August").withProperNames(),
	newTopic("Raffle tickets sold", "Seller", "tickets", "were sold by", "Mei Luca Zara Jarrah Sam").withProperNames(),
}

// categoryData is a count for each name of a topic.
type categoryData struct {
	topic
	counts []int
}

// withCounts returns t with as many consecutive names as there are counts.
func (t topic) withCounts(g *generator.Sampler, counts []int) categoryData {
	t.names = t.names[g.SampleInt(0, len(t.names)-len(counts)):][:len(counts)]
	return categoryData{t, counts}
}

func samplePictureData(g *generator.Sampler, nameCount, low, high int) categoryData {
	return g.Pick(pictureTopics...).withCounts(g, g.SampleDistinct(nameCount, low, high))
}

// sampleTopicData returns counts in a context that suits their size.
func sampleTopicData(g *generator.Sampler, counts []int) categoryData {
	if slices.Max(counts) > 60 || slices.Max(counts) > 12 && g.SampleOneIn(2) {
		return g.Pick(collectionTopics...).withCounts(g, counts)
	}
	return g.Pick(surveys...).withCounts(g, counts)
}

// withCount returns a copy of c with count at index.
func (c categoryData) withCount(index, count int) categoryData {
	c.counts = slices.Clone(c.counts)
	c.counts[index] = count
	return c
}

func (c categoryData) listIndexes() []int { return dataset.ListIndexes(len(c.counts)) }

// formatName returns the name at index as it reads in the middle of a sentence.
func (t topic) formatName(index int) string {
	if t.hasProperNames {
		return t.article + t.names[index]
	}
	return t.article + strings.ToLower(t.names[index])
}

// formatCounted returns what the count at index counts: "children chose mango", or "apples".
func (t topic) formatCounted(index int) string {
	return strings.TrimSpace(t.unit + " " + t.verb + " " + t.formatName(index))
}

func (t topic) formatCountQuestion(index int) string {
	return "How many " + t.formatCounted(index) + "?"
}

func (t topic) formatUnitHeading() string {
	if t.unit == "" {
		return ""
	}
	return strings.ToUpper(t.unit[:1]) + t.unit[1:]
}

// buildTable returns the table of c, with a row for each name.
func (c categoryData) buildTable() *diagram.Table {
	table := diagram.NewTable(c.heading + "|" + c.formatUnitHeading())
	for index, name := range c.names {
		table = table.AddRow("%s|%d", name, c.counts[index])
	}
	return table
}
