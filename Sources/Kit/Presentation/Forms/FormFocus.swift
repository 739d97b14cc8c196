/// A part of a form that can have the focus.
public enum FormFocus: Hashable, Sendable {
    /// A field, by its key.
    case field(String)
    /// The disclosure over the advanced fields.
    case advanced
    /// A button, by its title.
    case button(String)
}
