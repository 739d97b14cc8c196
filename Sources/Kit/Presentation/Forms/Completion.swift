/// One way to finish what is being typed in a field.
public struct Completion: Equatable, Sendable {
    /// What the person sees offered.
    public let title: String
    /// All that the field holds once it is taken.
    public let text: String

    public init(_ title: String, text: String) {
        self.title = title
        self.text = text
    }
}
