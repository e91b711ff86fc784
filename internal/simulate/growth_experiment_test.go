package simulate

import "testing"

func TestOnlyPupilsWhoLearnShowGrowth(t *testing.T) {
	t.Parallel()
	static, err := newStudy(growthPupilDivisor).measureGrowth(t.Context(), growthCohort{isStatic: true})
	if err != nil || static.secured.value() < 5 || static.learnt.value() > 2 || static.significant.count > 0 {
		t.Errorf("static pupil: results = %+v, err = %v, expected at least 5 skills secured, at most 2 learnt and no significant growth", static, err)
	}
	learning, err := newStudy(3*growthPupilDivisor).measureGrowth(t.Context(), growthCohort{})
	if err != nil || learning.learnt.value() < 3 || 2*learning.significant.count <= learning.significant.total {
		t.Errorf("learning pupils: results = %+v, err = %v, expected a mean of at least 3 skills learnt, and significant growth for most", learning, err)
	}
}
