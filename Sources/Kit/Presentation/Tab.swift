/// One of the sections named in the title bar.
public struct Tab: Hashable, Sendable {
    public var title: String
    /// Shown after the title, unless it is nil.
    public var count: Int?
    public var isSelected: Bool
    /// What a click on it runs.
    public var action: Action?

    public init(_ title: String, count: Int? = nil, isSelected: Bool = false, action: Action? = nil) {
        self.title = title
        self.count = count
        self.isSelected = isSelected
        self.action = action
    }
}
