import Foundation
import PosternModel
import PosternPresentation
import PosternWording
import Testing

struct TimeZoneTests {
    /// It runs in a process of its own, since the zone is the whole process's.
    @Test func `a time is read in the zone that the system has changed to`() async {
        await #expect(processExitsWith: .success) {
            setenv("TZ", "UTC0", 1)
            let clock = SystemClock()
            setenv("TZ", "JST-9", 1)
            let dates = DateWording(clock: clock)
            let tokyo = Zone { _ in 9 * 3600 }
            let typed = try #require(try dates.when("9am"))
            #expect(tokyo.wallTime(at: typed.date(in: dates.zone)).date().wholeSeconds % 86400 == 9 * 3600)
        }
    }
}
