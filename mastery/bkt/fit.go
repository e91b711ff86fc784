package bkt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// FitOptions configure Fit. The zero value fits the full model from NewDefaultModel.
type FitOptions struct {
	Kind Kind
	// InitialModel is the mean of the prior, toward which parameters with few observations shrink; NewDefaultModel if
	// nil. Its skills and items that the log lacks are copied, and skills with OriginManual keep their values.
	InitialModel    *Model
	FixedParameters []FixedParameter
	// Seed determines the order of the full model's batches. The same log, options and seed give the same model.
	Seed uint64
	// Progress, if set, receives the fraction of the work done, from 0 to 1. Calls are never concurrent.
	Progress func(done float64)
}

// MinAnswersToFit is the number of answers below which a skill takes the pooled parameters.
const MinAnswersToFit = 20

// minPartlyPooledAnswers is the number of answers from which identical outcomes on a skill are treated as evidence.
const minPartlyPooledAnswers = 100

// ErrNoAnswers is returned for a log with nothing to fit.
var ErrNoAnswers = errors.New("the log has no answers")

// Fit estimates a model's parameters from log by penalised maximum likelihood.
func Fit(ctx context.Context, log *Log, options FitOptions) (*Model, error) {
	p, err := newFitPlan(log, options)
	if err != nil {
		return nil, err
	}
	if p.Kind == Standard {
		return fitStandard(ctx, p)
	}
	return fitFull(ctx, p)
}

// fitPlan holds the counts and bounds that both fitStandard and fitFull start from.
type fitPlan struct {
	FitOptions
	log          *Log
	answerCount  int
	pooledBounds bounds
	skills       []skillPlan // by skill index in log
}

type skillPlan struct {
	name                      string
	answerCount, correctCount int
	origin                    Origin
	bounds                    bounds
}

func newFitPlan(log *Log, options FitOptions) (*fitPlan, error) {
	p := &fitPlan{FitOptions: options, log: log, skills: make([]skillPlan, len(log.skills.list))}
	p.Kind, p.InitialModel = cmp.Or(p.Kind, Full), cmp.Or(p.InitialModel, NewDefaultModel())
	if p.Kind != Standard && p.Kind != Full {
		return nil, fmt.Errorf("there is no model called %q", p.Kind)
	}
	if p.Progress == nil {
		p.Progress = func(float64) {}
	}
	p.countAnswers()
	if p.answerCount == 0 {
		return nil, ErrNoAnswers
	}
	if err := p.setBounds(); err != nil {
		return nil, fmt.Errorf("cannot hold that value: %w", err)
	}
	return p, nil
}

func (p *fitPlan) countAnswers() {
	p.log.buildSequences() // marks duplicates
	for i := range p.log.rows {
		if row := &p.log.rows[i]; row.kind == scoredRow {
			p.answerCount++
			p.skills[row.skill].answerCount++
			if row.correct {
				p.skills[row.skill].correctCount++
			}
		}
	}
	for skillIndex, name := range p.log.skills.list {
		skill := &p.skills[skillIndex]
		skill.name, skill.origin = name, OriginFitted
		switch {
		case p.InitialModel.Skills[name].Origin == OriginManual:
			skill.origin = OriginManual
		case skill.answerCount < MinAnswersToFit:
			skill.origin = OriginTooFewAnswers
		case skill.correctCount > 0 && skill.correctCount < skill.answerCount:
		case skill.answerCount < minPartlyPooledAnswers:
			skill.origin = OriginSingleOutcome
		default:
			skill.origin = OriginPartlyPooled
		}
	}
}

func (p *fitPlan) setBounds() (err error) {
	for _, fixed := range p.FixedParameters {
		if fixed.Skill != "" && p.log.skills.findIndex(fixed.Skill) < 0 {
			return fmt.Errorf("the log has no skill called %q", fixed.Skill)
		}
		if p.Kind == Standard && (slices.Contains(weightNames[:], fixed.Name) || fixed.Name == termNames[lessonLearnTerm]) {
			return fmt.Errorf("only the full model has %s", fixed.Name)
		}
	}
	defaultBounds := newDefaultBounds(p.Kind)
	if initial := float64(p.InitialModel.Pooled.LessonLearn); p.Kind == Standard || !p.log.hasLessons() {
		defaultBounds[lessonLearnTerm] = newBound(initial, initial)
	}
	if p.pooledBounds, err = defaultBounds.withFixedParameters(p.FixedParameters, ""); err != nil {
		return err
	}
	for skillIndex := range p.skills {
		skill := &p.skills[skillIndex]
		skill.bounds = p.pooledBounds
		if skill.origin == OriginManual {
			skillModel := p.InitialModel.Skills[skill.name]
			for term := priorTerm; term < termCount; term++ {
				skill.bounds[term] = newBound(skillModel.terms()[term], skillModel.terms()[term])
			}
		}
		if skill.bounds, err = skill.bounds.withFixedParameters(p.FixedParameters, skill.name); err != nil {
			return fmt.Errorf("skill %q: %w", skill.name, err)
		}
	}
	return nil
}

// buildPooledModel returns a model with the unconstrained terms pooled as its pooled parameters. If InitialModel is of
// the same kind, its skills and items are copied.
func (p *fitPlan) buildPooledModel(pooled *termVector) *Model {
	m := &Model{Kind: p.Kind, Skills: make(map[string]SkillModel, len(p.skills))}
	p.pooledBounds.constrainTerms(pooled, &m.Pooled)
	if p.InitialModel.Kind == p.Kind {
		maps.Copy(m.Skills, p.InitialModel.Skills)
		m.Items = maps.Clone(p.InitialModel.Items)
	}
	return m
}

// hasSkillValue reports whether term is fitted for this skill, instead of taking the pooled value.
func (s *skillPlan) hasSkillValue(term int) bool {
	switch {
	case s.origin != OriginPartlyPooled:
		return s.origin == OriginFitted
	case s.correctCount > 0: // all correct: the unknown state was never observed
		return term == priorTerm || term == slipTerm
	default: // all incorrect: the known state was never observed
		return term == priorTerm || term == learnTerm || term == guessTerm
	}
}

func (s *skillPlan) buildSkillModel(unconstrained *termVector) SkillModel {
	skill := SkillModel{Origin: s.origin, AnswerCount: s.answerCount}
	s.bounds.constrainTerms(unconstrained, &skill)
	return skill
}
