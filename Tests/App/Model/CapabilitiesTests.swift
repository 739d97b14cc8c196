import FoundationEssentials
import PosternModel
import Testing

struct CapabilitiesTests {
    @Test func `what format 1 stored has no revisions`() throws {
        let stored = Data(#"{"kinds": {}, "postStatuses": ["draft"], "moderatesComments": true}"#.utf8)
        let capabilities = try JSONDecoder().decode(Capabilities.self, from: stored)
        #expect(capabilities == Capabilities(postStatuses: [.draft], moderatesComments: true, hasRevisions: false))
    }
}
