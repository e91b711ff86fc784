package bkt

import (
	"context"
	"math/rand/v2"
)

const (
	// batchSize is the maximum number of one pupil's consecutive answers in a forward and backward pass.
	batchSize = 64
	// The epoch count is chosen to process about targetExampleCount examples, within the limits below.
	targetExampleCount           = 1_800_000
	minEpochCount, maxEpochCount = 3, 30
	batchesPerProgressReport     = 256
)

// trainer fits the full model by stochastic gradient ascent with truncated backpropagation through time. Batches of
// different pupils are interleaved in a seeded order.
type trainer struct {
	*fitPlan
	data          *trainingSet
	prerequisites [][]int32

	pooledInitial        termVector
	pooledParameters     [termCount]adaGradParameter
	skillParameters      []trainableSkill
	itemParameters       []trainableItem
	transitionParameters []trainableTransition

	cursors        []pupilCursor
	states         []SkillState
	stateGradients []stateGradient
	batchSkills    []int32 // the skills in the current batch
	inputs         [batchSize]modelInput
	passes         [batchSize]forwardPass
}

type trainableSkill struct {
	current          SkillModel
	initial          termVector // its unconstrained terms in InitialModel, minus the pooled ones
	parameters       [termCount]adaGradParameter
	derivatives      termVector
	gradient         termVector
	batchAnswerCount int
}

type trainableItem struct {
	initial                                                         *ItemEffects // nil for nearly all, which keeps a log of a million items small
	difficulty, discrimination, abilityWeight, recentResidualWeight adaGradParameter
}

type trainableTransition struct {
	initial float64
	adaGradParameter
}

// pupilCursor is a pupil's state and position in the current epoch.
type pupilCursor struct {
	pupil     PupilState
	nextIndex int
}

func fitFull(ctx context.Context, p *fitPlan) (*Model, error) {
	t := newTrainer(p)
	var order []int
	for pupil, examples := range t.data.sequences {
		for range (len(examples) + batchSize - 1) / batchSize {
			order = append(order, pupil)
		}
	}
	random := rand.New(rand.NewPCG(p.Seed, 0))
	stepCount := len(order) * min(max(targetExampleCount/p.answerCount, minEpochCount), maxEpochCount)
	for step := range stepCount {
		done := float64(step) / float64(stepCount)
		if step%batchesPerProgressReport == 0 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			p.Progress(done)
		}
		if step%len(order) == 0 {
			random.Shuffle(len(order), func(a, b int) { order[a], order[b] = order[b], order[a] })
		}
		examples := t.runForward(order[step%len(order)])
		learningRateScale := min(1, 2*(1-done))
		t.runBackward(examples, learningRateScale)
		t.applySkillGradients(len(examples), learningRateScale)
	}
	p.Progress(1)
	return t.buildModel(), nil
}

func newTrainer(p *fitPlan) *trainer {
	t := &trainer{fitPlan: p, prerequisites: p.log.buildPrerequisiteIndexes(), pooledInitial: p.pooledBounds.unconstrainTerms(&p.InitialModel.Pooled)}
	t.data = newTrainingSet(p, t.prerequisites)
	t.cursors = make([]pupilCursor, len(t.data.sequences))
	t.states, t.stateGradients = make([]SkillState, t.data.stateCount), make([]stateGradient, t.data.stateCount)
	t.skillParameters = make([]trainableSkill, len(p.skills))
	for index, skill := range p.skills {
		if skillModel, ok := p.InitialModel.Skills[skill.name]; ok && skillModel.Origin == OriginFitted && skill.origin == OriginFitted {
			for term, unconstrained := range p.pooledBounds.unconstrainTerms(&skillModel) {
				t.skillParameters[index].initial[term] = unconstrained - t.pooledInitial[term]
			}
		}
	}
	t.itemParameters = make([]trainableItem, len(t.data.itemAnswerCounts))
	for index, name := range p.log.items.list {
		if _, ok := p.InitialModel.Items[name]; ok {
			t.itemParameters[index].initial = new(p.InitialModel.Items[name])
		}
	}
	t.transitionParameters = make([]trainableTransition, len(t.data.transitions))
	for index, transition := range t.data.transitions {
		t.transitionParameters[index].initial = p.InitialModel.Skills[p.skills[transition.skill].name].DifficultyAfter[t.getSkillName(transition.previousSkill)]
	}
	return t
}

// runForward runs the forward pass over the pupil's next batch and returns that batch. After the pupil's last batch it
// restarts from the zero state.
func (t *trainer) runForward(pupil int) []trainingExample {
	cursor, examples := &t.cursors[pupil], t.data.sequences[pupil]
	if cursor.nextIndex >= len(examples) {
		*cursor = pupilCursor{}
		for i := range examples {
			t.states[examples[i].state].OpportunityCount = 0
		}
	}
	examples = examples[cursor.nextIndex:min(cursor.nextIndex+batchSize, len(examples))]
	cursor.nextIndex += batchSize
	for i := range examples {
		e, q, pass := &examples[i], &t.inputs[i], &t.passes[i]
		state := &t.states[e.state]
		*q = modelInput{skill: t.addSkillToBatch(e.skill), item: t.itemParameters[e.item].value(), isFullModel: true,
			guessProbability: float64(e.guessProbability), level: computeLevelFeature(int(e.level)), features: e.features, at: int64(e.at)}
		q.item.Difficulty += t.transitionParameters[e.transition].value()
		if state.OpportunityCount == 0 {
			*state, q.readiness = SkillState{}, t.computeReadiness(e)
		}
		pass.predict(&cursor.pupil, state, q)
		pass.updateSkillState(state, q, e.correct)
		if e.updatesPupil {
			pass.updatePupil(&cursor.pupil, q)
		}
		t.stateGradients[e.state] = stateGradient{}
	}
	return examples
}

// addSkillToBatch counts one answer on skill in the current batch and returns the skill's parameters, which it
// recomputes at the first such answer.
func (t *trainer) addSkillToBatch(skill int32) *SkillModel {
	trainable := &t.skillParameters[skill]
	if trainable.batchAnswerCount == 0 {
		unconstrained := t.computeUnconstrainedTerms(trainable)
		trainable.derivatives = t.skills[skill].bounds.constrainTerms(&unconstrained, &trainable.current)
		t.batchSkills = append(t.batchSkills, skill)
	}
	trainable.batchAnswerCount++
	return &trainable.current
}

func (t *trainer) computeUnconstrainedTerms(trainable *trainableSkill) (unconstrained termVector) {
	for term := range unconstrained {
		unconstrained[term] = t.pooledInitial[term] + t.pooledParameters[term].offset + trainable.initial[term] + trainable.parameters[term].offset
	}
	return unconstrained
}

func (t *trainer) computeReadiness(e *trainingExample) (mean float64) {
	count := len(t.prerequisites[e.skill])
	for _, state := range t.data.prerequisiteStates[e.prerequisiteOffset:][:count] {
		if state >= 0 {
			mean += t.states[state].readiness() / float64(count)
		}
	}
	return mean
}

// runBackward backpropagates through examples, the batch from runForward. It updates item and transition parameters
// immediately, and accumulates the skills' gradients.
func (t *trainer) runBackward(examples []trainingExample, learningRateScale float64) {
	var dPupil pupilGradient
	for i := len(examples) - 1; i >= 0; i-- {
		e := &examples[i]
		gradient := t.passes[i].backpropagate(&t.inputs[i], e.updatesPupil, &dPupil, &t.stateGradients[e.state], &t.skillParameters[e.skill].gradient)
		t.transitionParameters[e.transition].applyGradient(gradient.Difficulty, 1/float64(t.data.transitions[e.transition].answerCount),
			learningRateScale, transitionHyperparameters)
		if t.log.items.list[e.item] == "" {
			continue
		}
		item, batchFraction := &t.itemParameters[e.item], 1/float64(t.data.itemAnswerCounts[e.item])
		item.difficulty.applyGradient(gradient.Difficulty, batchFraction, learningRateScale, difficultyHyperparameters)
		if t.data.itemAnswerCounts[e.item] >= minItemDetailAnswers {
			termBounds := &t.skills[e.skill].bounds
			item.discrimination.applyGradient(gradient.Discrimination, batchFraction, learningRateScale, discriminationHyperparameters)
			if !termBounds[abilityWeight].isFixed() {
				item.abilityWeight.applyGradient(gradient.AbilityWeight, batchFraction, learningRateScale, itemWeightHyperparameters)
			}
			if !termBounds[recentResidualWeight].isFixed() {
				item.recentResidualWeight.applyGradient(gradient.RecentResidualWeight, batchFraction, learningRateScale, itemWeightHyperparameters)
			}
		}
	}
}

// minItemDetailAnswers is the number of answers from which an item's discrimination and weights are fitted, as well as
// its difficulty.
const minItemDetailAnswers = 5

// applySkillGradients applies the gradients accumulated over a batch of answerCount answers to the batch's skills and
// the pooled parameters.
func (t *trainer) applySkillGradients(answerCount int, learningRateScale float64) {
	var pooledGradient termVector
	for _, index := range t.batchSkills {
		trainable, skill := &t.skillParameters[index], &t.skills[index]
		batchFraction := float64(trainable.batchAnswerCount) / float64(skill.answerCount)
		for term := range trainable.gradient {
			gradient := trainable.gradient[term] * trainable.derivatives[term]
			pooledGradient[term] += gradient
			if skill.hasSkillValue(term) {
				trainable.parameters[term].applyGradient(gradient, batchFraction, learningRateScale,
					selectHyperparameters(term, skillWeightHyperparameters, skillProbabilityHyperparameters))
			}
		}
		trainable.gradient, trainable.batchAnswerCount = termVector{}, 0
	}
	t.batchSkills = t.batchSkills[:0]
	for term, gradient := range pooledGradient {
		t.pooledParameters[term].applyGradient(gradient, float64(answerCount)/float64(t.answerCount), learningRateScale,
			selectHyperparameters(term, pooledWeightHyperparameters, pooledProbabilityHyperparameters))
	}
}

func selectHyperparameters(term int, forWeights, forProbabilities hyperparameters) hyperparameters {
	switch {
	case term < decayRate:
		return forWeights
	case term == lessonLearnTerm:
		return lessonHyperparameters
	}
	return forProbabilities
}

func (p *trainableItem) value() (item ItemEffects) {
	if p.initial != nil {
		item = *p.initial
	}
	return ItemEffects{item.Difficulty + p.difficulty.offset, item.Discrimination + p.discrimination.offset,
		item.AbilityWeight + p.abilityWeight.offset, item.RecentResidualWeight + p.recentResidualWeight.offset}
}

func (p *trainableTransition) value() float64 { return p.initial + p.offset }
