package bkt

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"gonum.org/v1/gonum/mat"
)

const (
	standardL2Penalty    = 0.5    // precision of a skill's Gaussian prior around the pooled values, in log-odds
	pooledSampleSize     = 10_000 // approximate answer count: sufficient for four parameters
	pooledPrefixLength   = 30     // answers sampled from the start of each history, which is all that a sparse or new skill has
	maxIterationCount    = 60
	convergenceTolerance = 0.05 // in log-likelihood
	maxStepNorm          = 1.5  // in log-odds
)

// fitStandard fits the pooled parameters, then each skill independently and in parallel, starting from them.
func fitStandard(ctx context.Context, p *fitPlan) (*Model, error) {
	tries, sample := p.buildTries()
	pooled := sample.maximizeLikelihood(&p.pooledBounds, p.pooledBounds.unconstrainTerms(&p.InitialModel.Pooled), make([]dualEstimate, len(sample)))
	m := p.buildPooledModel(&pooled)
	// Longest first, so that the workers finish together.
	queue := make(chan int, len(tries))
	skillIndexes := make([]int, len(tries))
	for index := range skillIndexes {
		skillIndexes[index] = index
	}
	slices.SortFunc(skillIndexes, func(a, b int) int { return len(tries[b]) - len(tries[a]) })
	for _, index := range skillIndexes {
		queue <- index
	}
	close(queue)

	var workers sync.WaitGroup
	var resultMutex sync.Mutex
	fittedAnswerCount := 0
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			var estimates []dualEstimate
			for index := range queue {
				if ctx.Err() != nil {
					return
				}
				if estimates == nil {
					estimates = make([]dualEstimate, len(tries[index]))
				}
				skill := p.fitSkill(&p.skills[index], tries[index], pooled, estimates)
				resultMutex.Lock()
				m.Skills[p.skills[index].name] = skill
				fittedAnswerCount += skill.AnswerCount
				p.Progress(float64(fittedAnswerCount) / float64(p.answerCount))
				resultMutex.Unlock()
			}
		})
	}
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return m, nil
}

func (p *fitPlan) fitSkill(skill *skillPlan, histories historyTrie, unconstrained termVector, estimates []dualEstimate) SkillModel {
	if skillModel := p.InitialModel.Skills[skill.name]; skillModel.Origin == OriginFitted && skill.origin == OriginFitted {
		unconstrained = skill.bounds.unconstrainTerms(&skillModel)
	}
	termBounds := skill.bounds
	for term := range termBounds {
		if !skill.hasSkillValue(term) {
			value, _ := termBounds[term].constrain(unconstrained[term])
			termBounds[term] = newBound(value, value)
		}
	}
	unconstrained = histories.maximizeLikelihood(&termBounds, unconstrained, estimates)
	return skill.buildSkillModel(&unconstrained)
}

// buildTries builds a trie for each skill, and sample from a systematic sample of all skills' histories.
func (p *fitPlan) buildTries() (tries []historyTrie, sample historyTrie) {
	tries = make([]historyTrie, len(p.skills))
	buffer := make(historyTrie, p.answerCount) // a trie has at most one node per answer
	for index, skill := range p.skills {
		tries[index], buffer = buffer[:0:skill.answerCount], buffer[skill.answerCount:]
	}
	type skillCursors struct {
		perSkill, pooled     trieCursor
		remainingSampleCount int
	}
	cursors := make([]skillCursors, len(p.skills))
	sampleInterval, historyCount := max(1, p.answerCount/pooledSampleSize), 0
	for index, sequence := range p.log.buildSequences() {
		pupil := int32(index + 1)
		for _, i := range sequence {
			row := &p.log.rows[i]
			if row.kind != scoredRow {
				continue
			}
			skillCursor := &cursors[row.skill]
			if skillCursor.perSkill.pupil != pupil {
				skillCursor.remainingSampleCount = 0
				if historyCount%sampleInterval == 0 {
					skillCursor.remainingSampleCount = pooledPrefixLength
				}
				historyCount++
			}
			tries[row.skill].add(&skillCursor.perSkill, pupil, row.correct)
			if skillCursor.remainingSampleCount > 0 {
				skillCursor.remainingSampleCount--
				sample.add(&skillCursor.pooled, pupil, row.correct)
			}
		}
	}
	return tries, sample
}

// maximizeLikelihood returns the unconstrained terms that maximise the trie's log-likelihood with an L2 penalty around
// priorMean. It uses Fisher scoring with step halving.
func (t historyTrie) maximizeLikelihood(termBounds *bounds, priorMean termVector, estimates []dualEstimate) termVector {
	best := priorMean
	bestScore := t.computePenalizedScore(termBounds, &best, &priorMean, estimates)
	step, gain := bestScore.computeNewtonStep()
	for iteration := 0; iteration < maxIterationCount && gain > convergenceTolerance; iteration++ {
		candidate := best
		for i := range step {
			candidate[priorTerm+i] += step[i]
		}
		if s := t.computePenalizedScore(termBounds, &candidate, &priorMean, estimates); s.logLikelihood > bestScore.logLikelihood {
			best, bestScore = candidate, s
			step, gain = bestScore.computeNewtonStep()
			continue
		}
		gain /= 2
		for i := range step {
			step[i] /= 2
		}
	}
	return best
}

// computePenalizedScore returns the score with respect to unconstrained, including the L2 penalty around priorMean.
func (t historyTrie) computePenalizedScore(termBounds *bounds, unconstrained, priorMean *termVector, estimates []dualEstimate) likelihoodScore {
	var skill SkillModel
	derivatives := termBounds.constrainTerms(unconstrained, &skill)
	s := t.computeScore(skill.Params, estimates)
	for i := range standardTermCount {
		term := priorTerm + i
		for j := i; j < standardTermCount; j++ {
			s.information[i][j] *= derivatives[term] * derivatives[priorTerm+j]
		}
		offset := unconstrained[term] - priorMean[term]
		s.logLikelihood -= standardL2Penalty * offset * offset / 2
		s.gradient[i] *= derivatives[term]
		// Near a bound the transform's second derivative is most of the curvature; without it, steps overshoot.
		s.information[i][i] += standardL2Penalty + max(0, s.gradient[i]*unconstrained[term]/(2+max(unconstrained[term], -unconstrained[term])))
		s.gradient[i] -= standardL2Penalty * offset
	}
	return s
}

// computeNewtonStep returns the next step, limited to maxStepNorm, and the predicted gain in log-likelihood.
func (s *likelihoodScore) computeNewtonStep() (step [standardTermCount]float64, gain float64) {
	information := mat.NewSymDense(standardTermCount, nil)
	for i := range standardTermCount {
		for j := i; j < standardTermCount; j++ {
			information.SetSym(i, j, s.information[i][j])
		}
	}
	var factors mat.Cholesky
	solved, gradient := mat.NewVecDense(standardTermCount, step[:]), mat.NewVecDense(standardTermCount, s.gradient[:])
	if !factors.Factorize(information) || factors.SolveVecTo(solved, gradient) != nil {
		return [standardTermCount]float64{}, 0
	}
	gain = mat.Dot(solved, gradient) / 2
	solved.ScaleVec(min(1, maxStepNorm/solved.Norm(2)), solved)
	return step, gain
}
