/// One of the sections named in the title bar.
public struct Tab: Hashable, Sendable {
    public var title: String
    public var count: Int?
    public var isSelected: Bool

    public init(_ title: String, count: Int? = nil, isSelected: Bool = false) {
        self.title = title
        self.count = count
        self.isSelected = isSelected
    }
}
