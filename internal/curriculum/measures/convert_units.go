package measures

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

var conversionMisconceptions = []item.MisconceptionID{ConvertsBackwards, ConvertsByHundred, IgnoresMetricUnits}

func defineConvertLengths() item.Skill {
	topic := conversionTopic{
		pairs: []unitPair{centimetresAndMillimetres, metresAndCentimetres, metresAndCentimetres, metresAndMillimetres, kilometresAndMetres}, orderText: "shortest to longest",
		stories: []conversionStory{
			{metresAndCentimetres, "A sunflower is %s tall. It grows another %s. How tall is it now?", "A plank is %s long. A piece %s long is cut off. How much is left?"},
			{metresAndCentimetres, "A table is %s long. An extension adds %s. How long is it now?", "A ribbon is %s long. A bow uses %s of it. How much is left?"},
			{kilometresAndMetres, "A class walks %s to a lookout, then %s to a creek. How far is that in all?", "A fun run is %s long. A runner has gone %s. How far is left?"},
		},
	}
	facts := diagram.NewTable("Large unit|Small units").AddRow("1 cm|10 mm").AddRow("1 m|100 cm").AddRow("1 m|1000 mm").AddRow("1 km|1000 m")
	return generator.NewSkill(item.Skill{
		ID: "convert-lengths", Name: "Converting lengths", Topic: item.Measures, Year: 6,
		Description:    "Changes between millimetres, centimetres, metres and kilometres, using decimals.",
		Prerequisites:  []item.SkillID{"mixed-metric-units", "decimals-powers-of-ten"},
		Codes:          generator.ParseCodes("AC9M6M01", "5.MD.A.1"),
		Misconceptions: conversionMisconceptions,
		HomeActivity: "Measure a table, a door and a phone with a tape measure. Write each length in millimetres, centimetres and metres. Before each " +
			"change, ask whether the number will get bigger or smaller. Look up the distance to school, and write it in metres.",
		GenerateLesson: generator.NewLesson(func(l *generator.LessonDraft) {
			topic.declareLesson(l, metresAndCentimetres, "Centi means a hundredth, milli a thousandth, and kilo a thousand.", facts)
		}),
	}, topic.listTemplates()...)
}

func defineConvertMassCapacity() item.Skill {
	topic := conversionTopic{
		pairs: []unitPair{kilogramsAndGrams, kilogramsAndGrams, tonnesAndKilograms, litresAndMillilitres, litresAndMillilitres, kilolitresAndLitres}, orderText: "least to most",
		stories: []conversionStory{
			{kilogramsAndGrams, "A bag holds %s of apples and %s of grapes. What is their total mass?", "A bag has %s of flour. A recipe uses %s. How much is left?"},
			{litresAndMillilitres, "A punch has %s of juice and %s of soda water. How much is that in all?", "A jug has %s of milk. Pancakes use %s. How much is left?"},
			{tonnesAndKilograms, "A ute has a mass of %s. It is loaded with %s of sand. What is the total mass?", "A truck carries %s of hay. It unloads %s. How much is left?"},
			{kilolitresAndLitres, "A tank has %s of water. A storm adds %s. How much is that in all?", "A tank has %s of water. A garden uses %s. How much is left?"},
		},
	}
	facts := diagram.NewTable("Large unit|Small units").AddRow("1 kg|1000 g").AddRow("1 t (tonne)|1000 kg").AddRow("1 L|1000 mL").AddRow("1 kL|1000 L")
	return generator.NewSkill(item.Skill{
		ID: "convert-mass-capacity", Name: "Converting masses and capacities", Topic: item.Measures, Year: 6,
		Description:    "Changes between grams, kilograms and tonnes, and between millilitres, litres and kilolitres, using decimals.",
		Prerequisites:  []item.SkillID{"convert-lengths"},
		Codes:          generator.ParseCodes("AC9M6M01", "5.MD.A.1"),
		Misconceptions: conversionMisconceptions,
		HomeActivity: "Take six packets and bottles from the pantry. Write each label in the other unit, such as 375 g as 0.375 kg and 1.25 L as 1250 mL. " +
			"Line up the packets from lightest to heaviest, and find their total mass in kilograms.",
		GenerateLesson: generator.NewLesson(func(l *generator.LessonDraft) {
			topic.declareLesson(l, l.Pick(kilogramsAndGrams, litresAndMillilitres), "For these units of mass and capacity, each step is 1000.", facts)
		}),
	}, topic.listTemplates()...)
}

func (t conversionTopic) listTemplates() []generator.ItemTemplate {
	return []generator.ItemTemplate{
		generator.NewTemplate("to-smaller", "changing to a smaller unit", t.generateToSmaller),
		generator.NewTemplate("to-larger", "changing to a larger unit", t.generateToLarger),
		generator.NewTemplate("order", "ordering amounts in different units", t.generateOrder).AtLevels(2, 3),
		generator.NewTemplate("story", "problems with two different units", t.generateStory),
	}
}
