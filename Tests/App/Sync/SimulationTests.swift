import PosternContract
import PosternModel
import Testing

struct SimulationTests {
    @Test(arguments: Contract.allCases)
    func `the engine keeps the contract with each manner of server`(clause: Contract) async throws {
        try await clause.check(MemoryServer<TodoContent>(.conditional).subject)
        try await clause.check(MemoryServer<PostContent>(.twoStep).subject)
    }

    @Test(arguments: 1...25)
    func `two clients of a server with conditional writes lose nothing`(seed: Int) async throws {
        try await Simulation<TodoContent>(MemoryServer<TodoContent>(.conditional).subject, seed: seed).run()
    }

    @Test(arguments: 1...25)
    func `two clients of a server where the last write wins lose nothing`(seed: Int) async throws {
        try await Simulation<PostContent>(MemoryServer<PostContent>(.twoStep).subject, seed: seed).run()
    }
}
