import PosternModel
import PosternStore
import PosternSync
import Testing

/// The clauses for a network that fails.
extension Story {
    func offlineEditArrivesLater() async throws {
        try await share()
        try await retitle(on: ann, " on a train")
        ann.network.follow { _ in .offline }
        await #expect(throws: ServerError.self) { try await ann.sync() }
        #expect(try states(on: ann) == [.waiting(reason: nil)])
        ann.network.follow(nil)
        try ann.restart()
        try await expectAgreement(on: [" on a train"])
    }

    /// A creation may take two requests, and either may be the one that fails.
    func lostCreationIsNotDoubled() async throws {
        var made: [String] = []
        for fault in [Network.Fault.lostRequest, .lostReply, .crash] {
            for skipped in 0...1 {
                let title = " \(made.count)"
                made.append(title)
                let id = try await ann.add(Content.sample(name + title))
                ann.network.spoilWrite(with: fault, after: skipped)
                if await (try? ann.sync()) != nil { #expect(skipped > 0) }
                ann.network.follow(nil)
                try await ann.sync()
                guard try ann.syncIssues().contains(where: { $0.item == id && $0.state == .uncertain }) else {
                    continue
                }
                #expect(try titles(on: ann).count { $0 == title } == (fault == .lostRequest ? 1 : 2))
                try await ann.decide { try fault == .lostRequest ? $0.retry($1) : $0.discard($1) }
                try await ann.sync()
            }
        }
        try await syncBoth()
        for device in [ann, bob] { #expect(try titles(on: device).sorted() == made) }
        #expect(try states(on: ann) == [])
        let status = Content.sample(name)[.status]
        #expect(
            try bob.items(Content.self).allSatisfy {
                !$0.content.label.hasPrefix(name) || $0.content[.status] == status
            })
    }

    func lostEditIsNoConflict() async throws {
        try await share()
        for (first, second) in [(" one", " two"), (" three", " two")] {
            try await retitle(on: ann, first)
            ann.network.spoilWrite(with: .lostReply)
            await #expect(throws: ServerError.self) { try await ann.sync() }
            try await retitle(on: ann, second)
            try await expectAgreement(on: [second])
        }
    }

    func lostDeletionIsFinished() async throws {
        try await share()
        for isUndone in [true, false] {
            let item = try await ann.delete(Content.self, name)
            ann.network.spoilWrite(with: .lostReply)
            await #expect(throws: ServerError.self) { try await ann.sync() }
            if isUndone { try await ann.restore(item) }
            try await expectAgreement(on: isUndone ? [""] : [])
        }
    }

    func cacheLosesNoEdit() async throws {
        let cache = CachingClient()
        for device in [ann, bob] { device.network.use(cache) }
        try await syncBoth()
        try await share()
        for (device, title) in [(ann, " one"), (ann, " one two"), (bob, " one two three")] {
            try await retitle(on: device, title)
            try await expectAgreement(on: [title])
        }
    }

    func editDuringCreationSurvives() async throws {
        try await ann.add(Content.sample(name))
        ann.network.spoilWrite(with: nil) { try await retitle(on: ann, " meanwhile") }
        try await expectAgreement(on: [" meanwhile"])
    }
}
