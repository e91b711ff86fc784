package chance

import (
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// everydayEvent is something that might happen, with the reason for its chance.
type everydayEvent struct{ name, reason string }

// everydayEvents is indexed by chanceWord.
var everydayEvents = [...][]everydayEvent{
	impossible: {
		{"Rolling 9 on an ordinary die", "A die has only the numbers 1 to 6."},
		{"Being younger tomorrow", "People only ever get older."},
		{"A wombat reading you a story", "Wombats cannot read or talk."},
		{"Two Mondays in a row", "Monday is always followed by Tuesday."},
		{"Jumping to the Moon", "Nobody can jump that high."},
		{"A kitten hatching from an egg", "Cats do not lay eggs."},
	},
	unlikely: {
		{"Finding $50 on the path today", "People do find money, but not often."},
		{"Hail at school tomorrow", "It does hail, but on very few days."},
		{"An emu visiting your classroom", "An emu could wander in, but it almost never happens."},
		{"Rolling three sixes in a row", "It can be done, but it usually takes many tries."},
		{"Meeting a film star today", "Some people do, but on most days you will not."},
		{"A blackout at home tonight", "The power can go off, but on most nights it stays on."},
	},
	evenChance: {
		{"A tossed coin landing on heads", "Heads is one of the two sides of a coin."},
		{"A tossed coin landing on tails", "Tails is one of the two sides of a coin."},
		{"Rolling an odd number on a die", "Three of the six numbers on a die are odd."},
	},
	likely: {
		{"Seeing a bird this week", "Birds are about on most days, but you could miss them."},
		{"A hot day in Darwin tomorrow", "Most days in Darwin are hot, but a few are not."},
		{"Rain in Sydney next month", "It rains there in nearly every month, but it does not have to."},
		{"Rolling more than 1 on a die", "Five of the six numbers are more than 1, and one is not."},
		{"Hearing someone laugh today", "People laugh on most days, but you might not hear it."},
		{"A busy beach on a hot Sunday", "Hot weekends usually bring crowds, but not always."},
	},
	certain: {
		{"Friday coming after Thursday", "The days always come in the same order."},
		{"The sun rising tomorrow", "The sun rises every day, even behind clouds."},
		{"Rolling less than 7 on a die", "Every number on a die is less than 7."},
		{"Next week having seven days", "Every week has seven days."},
		{"Ice melting in a hot oven", "Ice always melts when it gets hot."},
		{"June coming after May", "The months always come in the same order."},
	},
}

func (w chanceWord) sampleEvent(g *generator.Sampler) everydayEvent {
	return g.Pick(everydayEvents[w]...)
}

// generateEverydayChance asks for the word for one event at level 1, and otherwise for the event that fits a word.
func generateEverydayChance(g *generator.Sampler) *generator.Draft {
	words := []chanceWord{impossible, unlikely, likely, certain}
	word := g.Pick(words...)
	event := word.sampleEvent(g)
	if g.Level == 1 {
		question, isYes := "Could it happen at all?", word != impossible
		if word > evenChance {
			question, isYes = "Does it have to happen?", word == certain
		}
		return g.NewChoice(moveToFront(word.String(), generator.FormatStringers(listChanceWords())), "%s: which word fits its chance?", event.name).
			SetModel(diagram.NewChanceScale(int(certain))).
			AddBuggyAnswer(LikelyMeansCertain, exaggerateWord(word).String()).
			SetHint("First ask if it can happen. Then ask if it happens every time, most times or hardly ever.").
			SetChoiceScaffold(generator.ListYesNo(isYes), "%s", question).
			AddSolutionLine("%s", event.reason).
			AddSolutionLine("%s. So it is %s.", word.describeMeaning(), word).IllustrateLine(word.buildScale("this event"))
	}
	if g.Level == item.MaxLevel {
		words = listChanceWords()
	}
	var names, meanings []string
	var exaggerated string
	for _, other := range words {
		name := event.name
		if other != word {
			name = other.sampleEvent(g).name
		}
		if other != word && exaggerateWord(other) == word {
			exaggerated = name
		}
		names, meanings = append(names, name), append(meanings, other.describeMeaning())
	}
	d := g.NewChoice(moveToFront(event.name, names), "Which of these is %s?", word.formatStrict()).
		SetHint("Say what “%s” means. Then test each event against that.", word).
		SetChoiceScaffold(moveToFront(word.describeMeaning(), meanings), "What does “%s” mean?", word).
		AddSolutionLine("%s: %s.", english.Capitalize(word.String()), strings.ToLower(word.describeMeaning())).IllustrateLine(word.buildScale(diagram.Unknown)).
		AddSolutionLine("%s", event.reason).
		AddSolutionLine("So choose: %s.", event.name)
	if exaggerated != "" {
		d.AddBuggyAnswer(LikelyMeansCertain, exaggerated)
	}
	return d
}

func generateEverydayOrder(g *generator.Sampler) *generator.Draft {
	// The chances are closer together at each level.
	words := g.Pick(g.SelectByLevel(
		[][]chanceWord{{impossible, evenChance, certain}, {impossible, likely, certain}, {impossible, unlikely, certain}},
		[][]chanceWord{{impossible, unlikely, likely}, {unlikely, likely, certain}},
		[][]chanceWord{{impossible, unlikely, evenChance}, {unlikely, evenChance, likely}, {evenChance, likely, certain}})...)
	var names []string
	for _, word := range words {
		names = append(names, word.sampleEvent(g).name)
	}
	d := g.NewOrder(names, "Put these events in order, least likely first.").
		SetModel(diagram.NewChanceScale(int(certain))).
		SetHint("Give each event a chance word. Then follow the chance line from impossible to certain.").
		SetChoiceScaffold(moveToFront(words[1].String(), generator.FormatStringers(listChanceWords())), "%s: which word fits its chance?", names[1])
	scale := diagram.NewChanceScale(int(certain))
	for index, word := range words {
		scale = scale.Mark(int(word), [...]string{"1st", "2nd", "3rd"}[index])
		d.AddSolutionLine("%s: %s.", names[index], word).IllustrateLine(scale)
	}
	return d.AddSolutionLine("In order: %s.", strings.Join(names, "; "))
}
