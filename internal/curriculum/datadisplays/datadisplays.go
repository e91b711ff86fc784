// Package datadisplays holds the skills for tables and graphs of data.
package datadisplays

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineTallyTables(), definePictureGraphs(), defineFrequencyTables(), defineColumnGraphs(), defineScaledPictographs(),
		defineScaledColumnGraphs(), defineChooseAGraph(), defineDotPlots(), defineLineGraphs(), defineSideBySideGraphs(),
		definePieCharts(), defineStemAndLeafPlots(),
	}
}
