package averages

// measurePurpose is a situation that one measure suits best. clue is the feature that decides it.
type measurePurpose struct{ situation, clue string }

var measureNeeds = map[measure]string{
	mean:      "An equal share of the total",
	median:    "A middle value that outliers do not drag",
	mode:      "The result that comes up most often",
	dataRange: "The gap from lowest to highest",
}

// measurePurposes lists six situations for each measure, from the plainest to the least plain. NAME stands for a child.
var measurePurposes = map[measure][]measurePurpose{
	mean: {
		{"NAME and three friends picked different numbers of apples. They want to share them equally.", "All the apples are put together and shared."},
		{"Five friends spent different amounts on a picnic. NAME wants them all to pay an equal share.", "The whole cost is split evenly."},
		{"NAME pours six jugs of different sizes equally into six bowls, and wants the amount per bowl.", "All the water is shared out evenly."},
		{"NAME has five similar test marks, and wants one score in which every mark counts equally.", "Every mark must count towards the score."},
		{"NAME knows how much hay each of ten horses eats. The amount per horse will be used to order for 50 horses.", "The amount per horse has to give the right total."},
		{"Two teams of different sizes collected cans. NAME wants to compare their cans per person.", "Each team's total is shared among its members."},
	},
	median: {
		{"NAME wants a typical house price for a street of small houses and one huge mansion.", "The mansion's price is an outlier."},
		{"NAME wants a typical age for a group of nine children and one grandparent.", "The grandparent's age is an outlier."},
		{"NAME wants a typical race time. The times all differ, and one runner fell and took far longer.", "The fallen runner's time is an outlier."},
		{"NAME wants a typical wage at a cafe. The wages all differ, and the owner earns ten times as much as anyone else.", "The owner's wage is an outlier."},
		{"NAME wants a typical month's rainfall. The totals all differ, and one month had a cyclone.", "The cyclone month is an outlier."},
		{"NAME wants a typical number of views for a video. Most have a few hundred, but one has a million.", "The video with a million views is an outlier."},
	},
	mode: {
		{"NAME wants to know the most popular ice-cream flavour in the class.", "Flavours can be counted, but not added or put in order."},
		{"A shop can order more of only one shoe size. NAME wants the size that sells most often.", "The shop needs the size with the most sales."},
		{"NAME wants the most common eye colour in the school.", "Colours can be counted, but not added or put in order."},
		{"NAME has a list of how each child travels to school, and wants the typical way.", "Ways of travelling can be counted, but not added or put in order."},
		{"The class voted among four places for camp. NAME has to report where they will go.", "The place with the most votes wins."},
		{"A club can buy shirts in only one size. NAME wants them to fit as many players as possible.", "The size worn by the most players is best."},
	},
	dataRange: {
		{"NAME wants to know how spread out the heights in the class are.", "The question is about spread, not about a typical value."},
		{"NAME wants to know how much warmer the hottest day was than the coldest.", "Only the two ends of the data matter."},
		{"NAME wants to know how much the price of milk varies between shops.", "The question is about how much the prices differ."},
		{"Two batters have the same mean score. NAME wants to know who is more consistent.", "Consistent scores stay close together."},
		{"NAME wants to check that a machine fills every bottle to nearly the same level.", "The question is about how much the levels differ."},
		{"Two buses take the same time on average. NAME wants the one whose time changes less.", "The question is about how much the times differ."},
	},
}
