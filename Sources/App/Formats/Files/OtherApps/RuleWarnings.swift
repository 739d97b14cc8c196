import PosternCalendar
import PosternModel

/// Names the to-dos of a file whose rules cannot be followed.
struct RuleWarnings {
    private static let limit: Int = 5

    private var named: [String] = []
    private var others: Int = 0

    mutating func check(_ record: PortableRecord) {
        guard case .todo(let item) = record, item.removal == nil, let warning = item.content.ruleWarning else { return }
        if named.count < Self.limit { named.append(warning) } else { others += 1 }
    }

    var notes: [String] { others == 0 ? named : named + ["Nor will \(others.counting("other to-do"))."] }
}
