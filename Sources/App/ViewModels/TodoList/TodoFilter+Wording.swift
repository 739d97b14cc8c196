import PosternModel

extension TodoFilter {
    /// The filters that are always offered, in order.
    static let standard: [TodoFilter] = [.today, .upcoming, .overdue, .later, .all, .done]

    /// Nil unless the filter is a list.
    var listName: String? {
        if case .list(let name) = self { name } else { nil }
    }

    /// Nil unless the filter is a tag.
    var tagName: String? {
        if case .tag(let name) = self { name } else { nil }
    }

    var title: String {
        switch self {
        case .today: "Today"
        case .upcoming: "Upcoming"
        case .overdue: "Overdue"
        case .later: "Later"
        case .all: "All"
        case .done: "Done"
        case .list(let name): name
        case .tag(let name): "#" + name
        }
    }

    var emptyText: String {
        switch self {
        case .today: "Nothing is due today."
        case .upcoming: "Nothing is coming up."
        case .overdue: "Nothing is overdue."
        case .later: "Nothing is waiting for its start."
        case .done: "Nothing is done yet."
        case .all, .list, .tag: "Nothing to do."
        }
    }
}
