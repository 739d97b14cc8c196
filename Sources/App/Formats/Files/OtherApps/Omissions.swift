import PosternText

/// What another program's export holds that does not come over, counted so that the person can be told.
struct Omissions {
    private let program: String
    private var counts: [(name: String, count: Int)] = []

    init(from program: String) {
        self.program = program
    }

    mutating func add(_ name: String) {
        if let index = counts.firstIndex(where: { $0.name == name }) {
            counts[index].count += 1
        } else if counts.count < 30 {
            counts.append((name, 1))
        }
    }

    var notes: [String] {
        let names = counts.map { "\($0.name.excerpt(limit: 80)) (\($0.count))" }
        return names.isEmpty ? [] : ["Not carried over from \(program): \(names.joined(separator: "; "))."]
    }
}
