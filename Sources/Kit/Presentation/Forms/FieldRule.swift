import FoundationEssentials

/// A condition that a field must meet before its form is submitted.
public struct FieldRule: Sendable {
    let problem: @Sendable (any FormField, FormValues) -> String?

    /// - Parameter problem: Says what is wrong with the field, or returns nil. It sees the whole form, so it can
    ///   compare fields.
    public init(problem: @escaping @Sendable (any FormField, FormValues) -> String?) {
        self.problem = problem
    }

    /// A switch must be on, and text must be more than spaces. In a secret, spaces count.
    public static let required: FieldRule = FieldRule { field, values in
        if field.kind == .switch {
            return values.isOn(field.key) ? nil : "\(field.label) must be on."
        }
        let isFilled = values.text(field.key).contains { field.isSecure || !$0.isWhitespace }
        return isFilled ? nil : "\(field.label) is required."
    }

    /// The text must be the same as that of the field with this key, as a repeated password must.
    public static func matches(_ key: String, message: String? = nil) -> FieldRule {
        FieldRule { field, values in
            values.text(field.key) == values.text(key) ? nil : message ?? "\(field.label) does not match."
        }
    }

    // The rules below let an empty field pass, so that it is optional unless it is also `required`.

    /// - Parameter problem: Is given the text, and says what is wrong with it or returns nil.
    public static func check(_ problem: @escaping @Sendable (String) -> String?) -> FieldRule {
        FieldRule { field, values in field.checkedText(in: values).flatMap(problem) }
    }

    /// At least so many characters.
    public static func minimumLength(_ count: Int) -> FieldRule {
        must("have at least \(count) characters") { $0.prefix(count).count == count }
    }

    /// At most so many characters.
    public static func maximumLength(_ count: Int) -> FieldRule {
        must("have at most \(count) characters") { $0.dropFirst(count).isEmpty }
    }

    /// The whole text must match a regular expression. No text matches one that is malformed.
    public static func pattern(_ expression: String, message: String) -> FieldRule {
        check { text in
            do {
                return try Regex(expression).wholeMatch(in: text) == nil ? message : nil
            } catch {
                return "The pattern \(expression) cannot be used: \(error)."
            }
        }
    }

    /// One `@` between a name and a domain with a dot in it.
    public static let email: FieldRule = must("be an address such as sam@example.org") { text in
        let halves = text.split(separator: "@", omittingEmptySubsequences: false)
        guard halves.count == 2, !halves[0].isEmpty, !text.contains(where: \.isWhitespace) else { return false }
        let labels = halves[1].split(separator: ".", omittingEmptySubsequences: false)
        return labels.count > 1 && !labels.contains("")
    }

    /// A web address, with `http://`, `https://` or no scheme.
    public static let url: FieldRule = must("be an address such as https://example.org") { text in
        let hasScheme = text.firstRange(of: "://") != nil
        guard !text.contains(where: \.isWhitespace),
            let parts = URLComponents(string: hasScheme ? text : "https://" + text)
        else { return false }
        return ["http", "https"].contains(parts.scheme?.lowercased()) && parts.host?.isEmpty == false
    }

    static let number: FieldRule = must("be a number") { text in
        Double(text) != nil && text.allSatisfy { $0.isNumber || "+-.".contains($0) }
    }

    static let date: FieldRule = must("be a date such as 2027-03-01") { text in
        let parts = text.split(separator: "-", omittingEmptySubsequences: false)
        let numbers = parts.filter { $0.allSatisfy(\.isNumber) }.compactMap { Int($0) }
        guard parts.map(\.count) == [4, 2, 2], numbers.count == 3 else { return false }
        return DateComponents(year: numbers[0], month: numbers[1], day: numbers[2])
            .isValidDate(in: Calendar(identifier: .gregorian))
    }

    private static func must(_ requirement: String, _ isMet: @escaping @Sendable (String) -> Bool) -> FieldRule {
        FieldRule { field, values in
            field.checkedText(in: values).map(isMet) == false ? "\(field.label) must \(requirement)." : nil
        }
    }
}

extension FormField {
    /// The text without the spaces around it, unless it is a secret, or nil if that leaves nothing.
    fileprivate func checkedText(in values: FormValues) -> String? {
        var text = values.text(key)[...]
        while !isSecure, text.first?.isWhitespace == true { text.removeFirst() }
        while !isSecure, text.last?.isWhitespace == true { text.removeLast() }
        return text.isEmpty ? nil : String(text)
    }
}
