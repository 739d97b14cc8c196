import PosternModel
import PosternStore
import PosternSync
import Testing

/// The clauses for a sound network.
extension Story {
    func creationArrivesOnce() async throws {
        try await ann.add(Content.sample(name))
        #expect(try await ann.sync().sent == [Content.kind: 1])
        #expect(try await ann.sync().sent == [:])
        try await expectAgreement(on: [""])
        #expect(try ann.item(Content.self, name).remoteID == bob.item(Content.self, name).remoteID)
    }

    func awkwardTextArrivesWhole() async throws {
        let text = #" Crème, 買い物; "two" \n 100% a+b=c 🍵"#
        try await ann.add(Content.sample(name + text))
        try await expectAgreement(on: [text])
        try await retitle(on: bob, text + text)
        try await expectAgreement(on: [text + text])
    }

    func editsOfSeparateFieldsMerge() async throws {
        try await share()
        try await retitle(on: ann, " Ann")
        try await bob.edit(Content.self, name) { $0[other.field] = other.value }
        try await expectAgreement(on: [" Ann"])
        for device in [ann, bob] { #expect(try device.item(Content.self, name).content[other.field] == other.value) }
    }

    func editsOfOneFieldConflict() async throws {
        try await share()
        try await retitle(on: ann, " Ann")
        try await retitle(on: bob, " Bob")
        try await syncBoth()
        try await syncBoth()
        #expect(try titles(on: ann) == [" Ann"])
        guard case .conflict(.fields(let fields)) = try states(on: bob).first else {
            Issue.record("Bob is shown no conflict")
            return
        }
        #expect(fields.map { [$0.mine, $0.theirs] } == [[.text(name + " Bob"), .text(name + " Ann")]])
        try await bob.decide { try $0.resolve($1, .values([.title: .text(name + " both")])) }
        try await expectAgreement(on: [" both"])
    }

    func deletionArrivesAndIsUndone() async throws {
        try await share()
        let item = try await ann.delete(Content.self, name)
        try await expectAgreement(on: [])
        try await ann.restore(item)
        try await expectAgreement(on: [""])
        if capabilities[Content.kind]?.hasTrash == true {
            #expect(try bob.item(Content.self, name).remoteID == item.remoteID)
        }
    }

    func editOfDeletedItemConflicts() async throws {
        try await share()
        try await ann.delete(Content.self, name)
        try await retitle(on: bob, " Bob")
        try await syncBoth()
        #expect(try states(on: bob) == [.conflict(.deletedThere)])
        try await bob.decide { try $0.resolve($1, .keep) }
        try await expectAgreement(on: [" Bob"])
    }

    func deletionOfEditedItemConflicts() async throws {
        try await share()
        try await retitle(on: ann, " Ann")
        try await bob.delete(Content.self, name)
        try await syncBoth()
        #expect(try states(on: bob) == [.conflict(.deletedHere)])
        #expect(try titles(on: bob) == [" Ann"])
        try await bob.decide { try $0.resolve($1, .delete) }
        try await expectAgreement(on: [])
    }

    /// The post, a comment and a reply to it are all written before any has an id on the server.
    func commentsFindTheirPost() async throws {
        guard Content.kind == .post, capabilities[.comment]?.isWritable == true else { return }
        try await ann.add(Content.sample(name))
        var comment = CommentContent()
        comment.post = try ann.item(Content.self, name).uuid
        comment.body = name + " first"
        try await ann.add(comment)
        comment.parent = try ann.item(CommentContent.self, comment.body).uuid
        comment.body = name + " reply"
        try await ann.add(comment)
        try await expectAgreement(on: [""])

        let post = try bob.item(Content.self, name)
        let thread = try bob.items(CommentContent.self).filter { $0.post == post.uuid }
        try #require(thread.count == 2)
        #expect(thread[0].body.contains("first"))
        #expect(thread[1].body.contains("reply"))
        #expect(thread.map(\.parent) == [nil, thread[0].uuid])
    }
}
