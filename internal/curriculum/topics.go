package curriculum

import (
	"foothold/internal/curriculum/addsubtract"
	"foothold/internal/curriculum/algebra"
	"foothold/internal/curriculum/angles"
	"foothold/internal/curriculum/area"
	"foothold/internal/curriculum/averages"
	"foothold/internal/curriculum/chance"
	"foothold/internal/curriculum/circles"
	"foothold/internal/curriculum/datadisplays"
	"foothold/internal/curriculum/decimals"
	"foothold/internal/curriculum/earlynumber"
	"foothold/internal/curriculum/equations"
	"foothold/internal/curriculum/expressions"
	"foothold/internal/curriculum/factors"
	"foothold/internal/curriculum/fractions"
	"foothold/internal/curriculum/integers"
	"foothold/internal/curriculum/lineargraphs"
	"foothold/internal/curriculum/measures"
	"foothold/internal/curriculum/multiplydivide"
	"foothold/internal/curriculum/patterns"
	"foothold/internal/curriculum/percentages"
	"foothold/internal/curriculum/placevalue"
	"foothold/internal/curriculum/position"
	"foothold/internal/curriculum/rates"
	"foothold/internal/curriculum/ratio"
	"foothold/internal/curriculum/realnumbers"
	"foothold/internal/curriculum/sampling"
	"foothold/internal/curriculum/shapes"
	"foothold/internal/curriculum/solids"
	"foothold/internal/curriculum/timetelling"
	"foothold/internal/curriculum/transformations"
	"foothold/internal/curriculum/volume"
	"foothold/internal/curriculum/wordproblems"
)

// topicPackages lists the built-in content. Within a year, skills are taught in this order.
var topicPackages = []topicPackage{
	{earlynumber.ListSkills, earlynumber.ListMisconceptions},
	{placevalue.ListSkills, placevalue.ListMisconceptions},
	{addsubtract.ListSkills, addsubtract.ListMisconceptions},
	{multiplydivide.ListSkills, multiplydivide.ListMisconceptions},
	{factors.ListSkills, factors.ListMisconceptions},
	{fractions.ListSkills, fractions.ListMisconceptions},
	{decimals.ListSkills, decimals.ListMisconceptions},
	{percentages.ListSkills, percentages.ListMisconceptions},
	{ratio.ListSkills, ratio.ListMisconceptions},
	{integers.ListSkills, integers.ListMisconceptions},
	{expressions.ListSkills, expressions.ListMisconceptions},
	{wordproblems.ListSkills, wordproblems.ListMisconceptions},
	{realnumbers.ListSkills, realnumbers.ListMisconceptions},
	{patterns.ListSkills, patterns.ListMisconceptions},
	{algebra.ListSkills, algebra.ListMisconceptions},
	{equations.ListSkills, equations.ListMisconceptions},
	{lineargraphs.ListSkills, lineargraphs.ListMisconceptions},
	{timetelling.ListSkills, timetelling.ListMisconceptions},
	{measures.ListSkills, measures.ListMisconceptions},
	{angles.ListSkills, angles.ListMisconceptions},
	{area.ListSkills, area.ListMisconceptions},
	{volume.ListSkills, volume.ListMisconceptions},
	{circles.ListSkills, circles.ListMisconceptions},
	{rates.ListSkills, rates.ListMisconceptions},
	{shapes.ListSkills, shapes.ListMisconceptions},
	{solids.ListSkills, solids.ListMisconceptions},
	{position.ListSkills, position.ListMisconceptions},
	{transformations.ListSkills, transformations.ListMisconceptions},
	{datadisplays.ListSkills, datadisplays.ListMisconceptions},
	{averages.ListSkills, averages.ListMisconceptions},
	{sampling.ListSkills, sampling.ListMisconceptions},
	{chance.ListSkills, chance.ListMisconceptions},
}
