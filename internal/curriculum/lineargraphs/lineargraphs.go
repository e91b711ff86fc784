// Package lineargraphs holds the skills for graphs of rules.
package lineargraphs

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineTablesOfValues(), defineStoryGraphs(), defineGraphStraightLines(), defineGradientAndIntercept(), defineSolveWithGraphs(), defineLinearModels(),
	}
}
