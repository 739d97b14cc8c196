import FoundationEssentials
import PosternModel

/// One way to read the value of a key, and the words for what it takes.
struct JSONConversion<Value> {
    let expected: String
    let convert: (JSONValue) -> Value?
}

extension JSONConversion<String> {
    static var text: Self { Self(expected: "text", convert: \.text) }

    static var id: Self { Self(expected: "a number or text") { $0.text.flatMap { $0.isEmpty ? nil : $0 } } }

    static var person: Self { Self(expected: "a name") { $0.text ?? $0["name"]?.text } }
}

extension JSONConversion<Bool> {
    static var boolean: Self { Self(expected: "true or false", convert: \.boolean) }
}

extension JSONConversion<Int> {
    static var priority: Self {
        Self(expected: "a number from 1 to 9") { $0.integer.flatMap { TodoContent.priorities ~= $0 ? $0 : nil } }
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

extension JSONConversion<When> {
    /// ISO 8601, or a count since 1970: of seconds, or of milliseconds when seconds would pass the year 5000.
    static var when: Self {
        Self(expected: "a date such as 2027-03-01 or 2027-03-01T09:00:00Z") { value in
            guard case .number(let digits) = value else { return value.text.flatMap { When(iso: $0.trimmed) } }
            guard let count = Double(digits), (0..<1e14).contains(count) else { return nil }
            return .moment(Date(timeIntervalSince1970: (count < 1e11 ? count : count / 1000).rounded(.down)))
        }
    }
}

extension JSONConversion<Date> {
    static var date: Self {
        let when = JSONConversion<When>.when
        return Self(expected: when.expected) { when.convert($0)?.date(in: .utc) }
    }
}

extension JSONConversion where Value: RawRepresentable<String> {
    static func oneOf(_ choices: [Value]) -> Self {
        Self(expected: "one of " + choices.map(\.rawValue).joined(separator: ", ")) { value in
            value.text.flatMap { Value(rawValue: $0.lowercased()) }
        }
    }
}
