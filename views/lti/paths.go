// Package lti has the pages of LTI launches, of a class's connected courses, and of the admin's platforms.
package lti

import (
	"foothold/models"
	"foothold/views/ui"
)

// The paths that a platform is given, and that of the form with which its frame collects a deep linking response.
const (
	LoginPath  = "/lti/login"
	LaunchPath = "/lti/launch"
	KeySetPath = "/lti/jwks"
	ReturnPath = "/lti/return"
)

// PlatformsPath is the path of the admin's list of platforms.
const PlatformsPath = "/admin/platforms"

// FormatPlatformPath returns the path of the admin's page for a platform, such as FormatPlatformPath(platform, "/remove").
func FormatPlatformPath(platform models.LTIPlatform, page string) string {
	return PlatformsPath + "/" + ui.FormatID(platform.ID) + page
}

// FormatLaunchPath returns the path of the accepted launch with token.
func FormatLaunchPath(token string) string { return "/lti/launches/" + token }
