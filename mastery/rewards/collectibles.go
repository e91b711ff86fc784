package rewards

// Currency is what earns a Collectible.
type Currency int

// The currencies.
const (
	EffortPoints Currency = iota
	Footholds
)

// Collectible is a plant or animal of Australia's mountains and forests.
type Collectible struct {
	// ID is also the name of its drawing in views/illustration.
	ID, Name, Fact string
	Currency       Currency
	// Threshold is the lifetime amount of Currency that earns it. Raising one would take the collectible from pupils.
	Threshold int
}

// Collectibles lists every Collectible, by currency and then by threshold.
var Collectibles = []Collectible{
	{"wattle", "Golden wattle", "It is Australia’s national flower.", EffortPoints, 5},
	{"echidna", "Echidna", "It is a mammal that lays eggs.", EffortPoints, 20},
	{"kookaburra", "Kookaburra", "Its laugh tells other kookaburras to keep away.", EffortPoints, 40},
	{"wombat", "Wombat", "Its poo is shaped like cubes.", EffortPoints, 60},
	{"billy-buttons", "Billy buttons", "Each yellow ball is made of many tiny flowers.", EffortPoints, 90},
	{"corroboree-frog", "Corroboree frog", "It is only about 3 cm long, and it walks instead of hopping.", EffortPoints, 120},
	{"gang-gang", "Gang-gang cockatoo", "Its call sounds like a creaky door.", EffortPoints, 160},
	{"bogong-moth", "Bogong moth", "It flies up to 1000 km to spend summer in cool mountain caves.", EffortPoints, 200},
	{"waratah", "Waratah", "It can grow back from its base after a bushfire.", EffortPoints, 260},
	{"platypus", "Platypus", "It hunts under water with its eyes shut.", EffortPoints, 330},
	{"sugar-glider", "Sugar glider", "It can glide 50 metres from tree to tree.", EffortPoints, 420},
	{"flame-robin", "Flame robin", "It nests in the mountains, and moves lower down for winter.", EffortPoints, 540},
	{"wollemi-pine", "Wollemi pine", "Scientists first learnt of it in 1994. It was hiding in a deep gorge.", EffortPoints, 700},
	{"koala", "Koala", "It sleeps for up to 20 hours a day.", EffortPoints, 1000},
	{"pygmy-possum", "Mountain pygmy possum", "It sleeps through winter under the snow.", Footholds, 1},
	{"snow-gum", "Snow gum", "It grows high in the mountains, and keeps its leaves in the snow.", Footholds, 3},
	{"grasshopper", "Chameleon grasshopper", "The male turns from black to bright blue as he warms up.", Footholds, 5},
	{"lyrebird", "Lyrebird", "It can copy the calls of other birds.", Footholds, 10},
	{"quoll", "Spotted-tailed quoll", "It is the only quoll with spots on its tail.", Footholds, 20},
	{"eagle", "Wedge-tailed eagle", "Its wings can stretch more than 2 metres from tip to tip.", Footholds, 40},
}

// Totals is a pupil's lifetime amount of each Currency.
type Totals [Footholds + 1]int

// CountRemaining returns how much more of its currency collectible needs, which is 0 once it is earned.
func (t Totals) CountRemaining(collectible Collectible) int {
	return max(0, collectible.Threshold-t[collectible.Currency])
}

// ListEarnedSince lists the collectibles that t earns and earlier does not.
func (t Totals) ListEarnedSince(earlier Totals) (earned []Collectible) {
	for _, collectible := range Collectibles {
		if t.CountRemaining(collectible) == 0 && earlier.CountRemaining(collectible) > 0 {
			earned = append(earned, collectible)
		}
	}
	return earned
}

// ListEarned lists the collectibles that t earns.
func (t Totals) ListEarned() []Collectible { return t.ListEarnedSince(Totals{}) }

// FindNext returns the next collectible that currency earns. isFound is false if all of them are earned.
func (t Totals) FindNext(currency Currency) (next Collectible, isFound bool) {
	for _, collectible := range Collectibles {
		if collectible.Currency == currency && t.CountRemaining(collectible) > 0 {
			return collectible, true
		}
	}
	return Collectible{}, false
}
