package retention

import "math"

const (
	// normalQuantile gives a 95% interval.
	normalQuantile = 1.96
	// assumedCorrelation is the lowest intraclass correlation that is allowed for between pupils who were taught together.
	assumedCorrelation = .2
)

// Cluster is the pupils of one reteach, of whom Count have some verdict.
type Cluster struct{ Count, Size int }

// Share is Count pupils out of Total, with a 95% interval for the proportion.
type Share struct {
	Count, Total int
	Low, High    float64
}

// Proportion returns Count divided by Total.
func (s Share) Proportion() float64 { return float64(s.Count) / float64(s.Total) }

// EstimateShare pools clusters, none of which is empty. Its interval is Wilson's, on the sample size divided by the design effect.
// That is the greater of Kish's at assumedCorrelation and the one observed between the clusters.
func EstimateShare(clusters []Cluster) Share {
	share, squaredSizeSum := Share{High: 1}, 0
	for _, c := range clusters {
		share.Count, share.Total, squaredSizeSum = share.Count+c.Count, share.Total+c.Size, squaredSizeSum+c.Size*c.Size
	}
	if share.Total == 0 {
		return share
	}
	p, total, clusterCount := share.Proportion(), float64(share.Total), float64(len(clusters))
	designEffect := 1 + (float64(squaredSizeSum)/total-1)*assumedCorrelation
	if clusterCount > 1 && p > 0 && p < 1 {
		squaredResidualSum := 0.0
		for _, c := range clusters {
			squaredResidualSum += math.Pow(float64(c.Count)-p*float64(c.Size), 2)
		}
		designEffect = max(designEffect, clusterCount/(clusterCount-1)*squaredResidualSum/(total*p*(1-p)))
	}
	weight := normalQuantile * normalQuantile * designEffect / total
	centre, radius := p+weight/2, math.Sqrt(weight*p*(1-p)+weight*weight/4)
	share.Low, share.High = max(0, (centre-radius)/(1+weight)), min(1, (centre+radius)/(1+weight))
	return share
}
