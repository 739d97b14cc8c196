import FoundationEssentials
import PosternModel
import PosternScheduling
import PosternSync

extension ObservedStore {
    /// Makes a request that the person asked for, off the main actor, unless its host has asked for a pause. A pause
    /// that the host asks for now is kept for every process.
    func respectingRetryAfter<Value: Sendable>(
        of host: String, at now: Date, request: @Sendable @concurrent () async throws -> Value
    ) async throws -> Value {
        let until = try await query { try $0.feeds.hostPauses()[host] }.fetch()
        if let problem = FeedProblem(waitingFor: host, until: until, at: now) { throw problem }
        do {
            return try await QueueExecutor().run(request)
        } catch let failure as FeedFailure {
            try await write { try $0.note(failure, from: host) }
            throw failure.problem
        }
    }
}
