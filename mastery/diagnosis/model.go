// Package diagnosis infers which misconceptions explain a pupil's errors. It adapts the misconception networks to the
// curriculum: its inputs are questions and submitted answers, and its outputs are findings.
package diagnosis

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strings"
	"sync"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/mastery/forecast"
	"foothold/mastery/misconception"
)

const (
	// splitSize is the member count of the networks into which a family too large for exact inference is split.
	splitSize = 4
	// defaultPrior replaces a missing prior, as for a custom misconception.
	defaultPrior = .1
)

// Model holds a network for each family of misconceptions. It is immutable, and safe to share.
type Model struct {
	catalogue []*item.Misconception
	networks  []*network
	locations map[item.MisconceptionID]memberLocation
	// general has only the proficiency node. It predicts questions that no misconception affects.
	general *network
	trained Tables
	// associations are set by WithAssociations.
	associations forecast.Associations
}

// network is one family's network. Its prior is computed on first use.
type network struct {
	// name lists the member IDs, so that tables and beliefs are never loaded into a network with another structure.
	name    string
	key     uint32
	members []*item.Misconception
	keys    []uint32 // of the members
	prior   func() misconception.Belief
}

// memberLocation is a misconception's network and its index there.
type memberLocation struct {
	network *network
	member  int
}

// New builds the networks for a catalogue. A family of more than buggyrules.MaxFamilySize is split, in order.
func New(misconceptions []*item.Misconception, trained Tables) *Model {
	m := &Model{catalogue: misconceptions, locations: map[item.MisconceptionID]memberLocation{}, trained: trained}
	for _, family := range groupByFamily(misconceptions) {
		size := buggyrules.MaxFamilySize
		if len(family) > size {
			size = splitSize
		}
		for members := range slices.Chunk(family, size) {
			m.addNetwork(members)
		}
	}
	m.general = m.addNetwork(nil)
	return m
}

func groupByFamily(misconceptions []*item.Misconception) [][]*item.Misconception {
	var families [][]*item.Misconception
	familyIndexes := map[item.Family]int{}
	for _, m := range misconceptions {
		index := assignIndex(familyIndexes, m.Family)
		if index == len(families) {
			families = append(families, nil)
		}
		families[index] = append(families[index], m)
	}
	return families
}

func (m *Model) addNetwork(members []*item.Misconception) *network {
	ids := make([]string, len(members))
	n := &network{members: members}
	for i, member := range members {
		ids[i] = string(member.ID)
		n.keys = append(n.keys, hashName(member.ID))
		m.locations[member.ID] = memberLocation{n, i}
	}
	n.name = cmp.Or(strings.Join(ids, " "), "general")
	n.key = hashName(n.name)
	n.prior = sync.OnceValue(func() misconception.Belief {
		if tables, found := m.trained.Networks[n.name]; found {
			return tables.Family.ComputePrior()
		}
		return n.buildInitialFamily().ComputePrior()
	})
	m.networks = append(m.networks, n)
	return n
}

func (n *network) buildInitialFamily() misconception.Family {
	var names []string
	var priors []float64
	members := make([]misconception.Member, len(n.members))
	for i, member := range n.members {
		members[i].Prior = getPriorOrDefault(member.Prior)
		for _, cause := range member.Causes {
			if !slices.Contains(names, cause.Name) {
				names, priors = append(names, cause.Name), append(priors, getPriorOrDefault(cause.Prior))
			}
			members[i].CauseIndexes = append(members[i].CauseIndexes, slices.Index(names, cause.Name))
		}
	}
	return misconception.NewFamily(members, priors)
}

func getPriorOrDefault(prior float64) float64 {
	if prior > 0 && prior < 1 {
		return prior
	}
	return defaultPrior
}

// hashName returns the key that Beliefs store instead of name.
func hashName[Name ~string](name Name) uint32 { return crc32.ChecksumIEEE([]byte(name)) }

// Tables are the result of Model.Train. The zero value means the initial values. They are stored as JSON.
type Tables struct {
	// Answers lists, for each frequently answered question, the answers that its tables index.
	Answers  map[string][]string      `json:"answers,omitempty"`
	Networks map[string]NetworkTables `json:"networks,omitempty"`
}

// NetworkTables are the trained tables of one network.
type NetworkTables struct {
	Family misconception.Family `json:"family"`
	// ItemTemplates apply to any question of an item template; Questions to the frequently answered ones.
	ItemTemplates map[string]misconception.ItemTemplateTable `json:"templates"`
	Questions     map[string]misconception.QuestionTable     `json:"questions,omitempty"`
}
