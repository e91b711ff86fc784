package cli

import (
	"context"
	"fmt"
	"runtime"

	"foothold/internal/curriculum"
	"foothold/internal/simulate"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
)

const maxSimulatedPupilCount = 10000

type simulateCommand struct {
	Experiments []simulate.Experiment `name:"parts" default:"selector,checks,diagnosis,coverage,level,growth,attention" enum:"selector,checks,diagnosis,coverage,level,growth,attention" help:"The experiments to run."`
	PupilCount  int                   `name:"children" default:"100" placeholder:"N" help:"How many children each selector is tried on (100). The other experiments grow in proportion."`
	Seed        uint64                `name:"seed" default:"1" help:"Another seed gives other children."`
}

func (c *simulateCommand) Run(ctx context.Context, streams console) error {
	if c.PupilCount < 1 || c.PupilCount > maxSimulatedPupilCount {
		return fmt.Errorf("--children is %d, but must be from 1 to %d", c.PupilCount, maxSimulatedPupilCount)
	}
	defer runtime.KeepAlive(newHeapBallast())
	domain := learner.NewDomainModel(curriculum.Builtin(), bkt.NewDefaultModel(), diagnosis.Tables{})
	return simulate.Study{Domain: domain, Seed: c.Seed, PupilCount: c.PupilCount}.WriteReport(ctx, streams.stdout, c.Experiments)
}
