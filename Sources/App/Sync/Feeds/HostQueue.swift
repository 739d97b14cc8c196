/// Hands out jobs so that many hosts work at once and none gets more than a few requests.
struct HostQueue<Job> {
    /// With two, one slow feed does not hold up the others of its host.
    static var perHost: Int { 2 }
    static var overall: Int { 64 }

    private var waiting: [String: ArraySlice<Job>]
    /// A host stands here once for each request that it may be sent now.
    private var free: ArraySlice<String>
    private var running: Int = 0

    init(_ jobs: [Job], host: (Job) -> String) {
        waiting = Dictionary(grouping: jobs, by: host).mapValues { $0[...] }
        // The hosts with most to do start first, since they end last.
        let hosts = waiting.sorted { ($1.value.count, $0.key) < ($0.value.count, $1.key) }.map(\.key)
        free = ArraySlice(repeatElement(hosts, count: Self.perHost).joined())
    }

    /// Nil if nothing may start before another job has finished.
    mutating func start() -> Job? {
        while running < Self.overall, let host = free.popFirst() {
            guard let job = waiting[host]?.popFirst() else { continue }
            running += 1
            return job
        }
        return nil
    }

    mutating func finish(on host: String) {
        running -= 1
        free.append(host)
    }

    /// Takes away the jobs of a host that have not started.
    mutating func withdraw(from host: String) -> [Job] { Array(waiting.removeValue(forKey: host) ?? []) }
}
