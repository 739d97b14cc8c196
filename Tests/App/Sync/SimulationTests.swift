import PosternContract
import PosternModel
import PosternTestSupport
import Testing

struct SimulationTests {
    @Test(arguments: Contract.allCases)
    func `the engine keeps the contract with each manner of server`(clause: Contract) async throws {
        try await clause.check(MemoryServer<TodoContent>(.conditional).subject)
        try await clause.check(MemoryServer<PostContent>(.twoStep).subject)
    }

    @Test(arguments: simulationSeeds(26))
    func `two clients of a server with conditional writes lose nothing`(seed: Int) async throws {
        let server = MemoryServer<TodoContent>(.conditional)
        try await Simulation<TodoContent>(server.subject, on: server, seed: seed).run()
    }

    @Test(arguments: simulationSeeds(26))
    func `two clients of a server where the last write wins lose nothing`(seed: Int) async throws {
        let server = MemoryServer<PostContent>(.twoStep)
        server.change { $0.caches = true }
        try await Simulation<PostContent>(server.subject, on: server, seed: seed).run()
    }
}
