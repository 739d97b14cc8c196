import PosternModel

extension Sequence<ItemID> {
    /// The ids as one value for `json_each`, since a statement takes only so many values.
    var jsonArray: String { "[" + map(\.description).joined(separator: ",") + "]" }
}
