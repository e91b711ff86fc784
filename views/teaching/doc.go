// Package teaching renders a class's dashboards, assignments, worksheets, reports and conversations.
package teaching
