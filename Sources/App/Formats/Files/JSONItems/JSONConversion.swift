import PosternCalendar
import PosternJSON
import PosternModel

/// One way to read the value of a key, and the words for what it takes.
struct JSONConversion<Value> {
    let expected: String
    let convert: (JSONValue) -> Value?
}

extension JSONConversion<String> {
    static var text: Self { Self(expected: "text", convert: \.text) }

    static var id: Self {
        Self(expected: "a number or text") { value in
            // Some programs write every number with a point.
            if case .number(let digits) = value, digits.hasSuffix(".0") { return String(digits.dropLast(2)) }
            return value.text.flatMap { $0.isEmpty ? nil : $0 }
        }
    }

    static var person: Self { Self(expected: "a name") { $0.text ?? $0["name"]?.text } }
}

extension JSONConversion<Bool> {
    static var boolean: Self { Self(expected: "true or false", convert: \.boolean) }
}

extension JSONConversion<Int> {
    static var priority: Self {
        Self(expected: "a number from 1 to 9") { value in
            let named = ["high": 1, "h": 1, "medium": 5, "normal": 5, "m": 5, "low": 9, "l": 9]
            let number = value.integer ?? value.text.flatMap { named[$0.trimmed.lowercased()] }
            return number.flatMap { TodoContent.priorities ~= $0 ? $0 : nil }
        }
    }
}

extension JSONConversion<[String]> {
    /// An array of texts, or one text with commas.
    static var labels: Self {
        Self(expected: "a list of texts") { value in
            guard let elements = value.elements else {
                return value.text?.split(separator: ",").map(\.trimmed).filter { !$0.isEmpty }
            }
            let texts = elements.compactMap(\.text)
            return texts.count == elements.count ? texts : nil
        }
    }
}

extension JSONConversion<String> {
    /// An iCalendar rule as it is, or words such as `every week`.
    static var recurrence: Self {
        Self(expected: "a repetition such as every week or FREQ=WEEKLY") { value in
            value.text.flatMap { $0.contains("=") ? $0 : try? Repetition.rule(from: $0) }
        }
    }
}

extension JSONConversion where Value: RawRepresentable<String> {
    static func oneOf(_ choices: [Value]) -> Self {
        Self(expected: "one of " + choices.map(\.rawValue).joined(separator: ", ")) { value in
            value.text.flatMap { Value(rawValue: $0.trimmed.lowercased()) }
        }
    }
}
