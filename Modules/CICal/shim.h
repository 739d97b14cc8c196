#include <libical/ical.h>

#include "../../Sources/Platform/libraries.h"

// libical brings the larger half of ICU with it, and no first screen needs it. So it is loaded by the first call.
#define ICAL(result, name, parameters, arguments) \
    static inline result postern_##name parameters { return POSTERN_REQUIRED(POSTERN_ICAL_LIBRARY, name) arguments; }

ICAL(icalcomponent *, icalparser_parse_string, (const char *text), (text))
ICAL(void, icalcomponent_free, (icalcomponent *component), (component))
ICAL(struct icaltimetype, icaltime_from_string, (const char *text), (text))
ICAL(icaltimezone *, icaltimezone_new, (void), ())
ICAL(void, icaltimezone_free, (icaltimezone *zone), (zone, 1))
ICAL(icaltimezone *, icaltimezone_get_builtin_timezone, (const char *location), (location))
ICAL(int, icaltimezone_set_component, (icaltimezone *zone, icalcomponent *component), (zone, component))
ICAL(int, icaltimezone_get_utc_offset_of_utc_time, (icaltimezone *zone, struct icaltimetype time), (zone, &time, NULL))
