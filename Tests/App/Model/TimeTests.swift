import Foundation
import PosternModel
import Testing

struct TimeTests {
    @Test(arguments: [
        "2027-03-01", "2027-03-01T09:00:00", "2027-03-01T09:00:00Z", "1969-12-31T23:59:59Z",
        "2027-03-01T09:00:00Z[Europe/Oslo]",
    ])
    func `a date reads back as it was written`(text: String) {
        #expect(When(iso: text)?.description == text)
    }

    @Test(arguments: ["2027-03-01T18:00:00+09:00", "2027-03-01 04:00-0500", "2027-03-01T09:00:00.250Z"])
    func `offsets and fractions are understood`(text: String) {
        #expect(Date(iso: text)?.iso == "2027-03-01T09:00:00Z")
    }

    @Test(arguments: [
        "", "2027-02-29", "2027-13-01", "2027-3-1", "2027-03-01T24:00", "2027-03-01x", "2027-03-01T09:00Zx",
    ])
    func `what is no date is refused`(text: String) {
        #expect(When(iso: text) == nil)
    }

    @Test func `a whole day is the same day in every zone`() throws {
        let due = try #require(When(iso: "2027-03-01"))
        #expect(due.day(in: Zone { _ in -8 * 3600 }).description == "2027-03-01")
        #expect(due.day(in: .utc).weekday == 0)
    }

    @Test func `a skipped time moves past the gap and a repeated one is the first`() throws {
        let (spring, autumn) = (
            try #require(Date(iso: "2027-03-28T01:00Z")), try #require(Date(iso: "2027-10-31T01:00Z"))
        )
        let oslo = Zone { (spring..<autumn).contains($0) ? 7200 : 3600 }
        #expect(When(iso: "2027-03-28T02:30")?.date(in: oslo).iso == "2027-03-28T01:30:00Z")
        #expect(When(iso: "2027-03-28T09:00")?.date(in: oslo).iso == "2027-03-28T07:00:00Z")
        #expect(When(iso: "2027-10-31T02:30")?.date(in: oslo).iso == "2027-10-31T00:30:00Z")
    }
}
