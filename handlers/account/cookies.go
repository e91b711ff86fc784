package account

import "time"

const (
	browserCookie = "foothold-browser" // a random id that distinguishes browsers for throttling
	classCookie   = "foothold-class"   // the class code last used in this browser
	ssoFlowCookie = "foothold-sign-in" // an ssoRequest, until the provider redirects back
)

// persistentCookieLifetime is the lifetime of browserCookie and classCookie.
const persistentCookieLifetime = 365 * 24 * time.Hour
