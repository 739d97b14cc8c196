import FoundationEssentials
import PosternModel
import Testing

struct OutboxEntryTests {
    private let now: Date = Date(timeIntervalSince1970: 0)

    @Test(arguments: [SendFailure.refused(reason: "No."), .held, .notStored])
    func `a failure stops an item, unless it has been edited since`(failure: SendFailure) {
        var entry = OutboxEntry(serverCopy: post("A"))
        entry.record(failure, isEditedSince: true, at: now)
        #expect(entry.state == .waiting)
        entry.record(failure, isEditedSince: false, at: now)
        #expect(entry.state != .waiting)
    }

    @Test func `an unanswered write keeps an entry that has nothing else to send`() {
        var entry = OutboxEntry(serverCopy: post("A"))
        #expect(!entry.isNeeded(for: post("A", body: "local"), isDeleted: false, sentFields: [.title]))
        entry.attempt = SendAttempt(.update, of: post("B"))
        #expect(entry.isNeeded(for: post("A"), isDeleted: false, sentFields: [.title]))
    }

    @Test func `an attempt that format 1 stored is still read`() throws {
        let stored = #"{"kind":"create","record":{"title":"A"},"isDoubtful":false,"claimedID":"7"}"#
        let attempt = try JSONDecoder().decode(SendAttempt.self, from: Data(stored.utf8))
        #expect(attempt.record == [.title: .text("A")])
        #expect(!attempt.mayHaveArrived)
        #expect(attempt.claimedID == "7")
    }
}
