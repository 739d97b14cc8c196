import PosternModel

/// The columns `keyInAll` and `keyInList`, by which a view is read in an order other than by date.
///
/// They are empty while the view is sorted by date, so only those who choose another order pay for its index.
struct SortKeys {
    /// The name under which the order of All is kept.
    static let allName: String = ""

    private let orders: [String: TodoOrder]

    init(in database: Database) throws {
        let rows = try database.all("SELECT list, sorting FROM todoOrders") {
            (try $0.next(String.self), try $0.next(TodoOrder.self))
        }
        orders = Dictionary(rows) { first, _ in first }
    }

    var areAllByDate: Bool { orders.isEmpty }

    /// Its path must be up to date.
    func update(_ node: OutlineNode, in database: Database) throws {
        let inAll = orders[Self.allName] ?? .due
        let inList = node.list.flatMap { orders[$0] } ?? .due
        guard node.hasSortKeys || inAll != .due || inList != .due else { return }
        try database.run(
            "UPDATE todos SET keyInAll = \(Self.key(inAll)), keyInList = \(Self.key(inList)) WHERE id = \(node.id)")
    }

    /// The key of the row at hand: what the root of its tree is sorted by, and then its path.
    static func key(_ order: TodoOrder) -> SQL {
        let value: SQL
        switch order {
        case .due: return "NULL"
        case .priority: value = "printf('%02d%015d', coalesce(priority, 10), dueKey + (1 << 45))"
        case .title: value = "folded(substr(title, 1, 60)) || char(1)"
        case .manual: value = "printf('%017d', \(OutlineNode.position) + (1 << 54))"
        }
        let rootID: SQL = "CAST(substr(todos.path, 1, \(SubtaskOrder.idWidth)) AS INTEGER)"
        return "(SELECT \(value) FROM todos AS root WHERE id = \(rootID)) || path"
    }
}

extension TodoFilter {
    /// Its row in `todoOrders`. Nil for a view that is always in the order of its dates.
    var orderName: String? {
        switch self {
        case .all: SortKeys.allName
        case .list(let name): name
        case .today, .upcoming, .overdue, .later, .done, .tag: nil
        }
    }

    /// The column that holds its sort key.
    var keyColumn: SQL { self == .all ? "keyInAll" : "keyInList" }
}
