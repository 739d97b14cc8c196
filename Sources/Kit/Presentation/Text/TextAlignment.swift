/// Where text sits in a space wider than itself.
public enum TextAlignment: Sendable {
    case leading, center, trailing
}
