/// Names one setting, and gives its type and its value until it is changed.
///
///     extension Setting<Bool> {
///         static var relativeDates: Self { Setting("relative-dates", default: true) }
///     }
///
/// A value must encode as a JSON Boolean, number or string, as `Bool`, `Int` and enums with raw values do.
public struct Setting<Value: Codable & Equatable & Sendable>: Sendable {
    let name: String
    let defaultValue: Value

    public init(_ name: String, default defaultValue: Value) {
        self.name = name
        self.defaultValue = defaultValue
    }
}

/// The themes that every app has.
public enum ThemeName: String, Codable, CaseIterable, Sendable {
    case terminal, dark, light
    case highContrast = "high-contrast"
}

extension Setting<ThemeName> {
    /// The application follows this by itself.
    public static var theme: Self { Setting("theme", default: .terminal) }
}

extension Setting<Bool> {
    /// Whether clicks and the wheel reach the app. The application follows this by itself.
    public static var mouse: Self { Setting("mouse", default: true) }
}
