import PosternCalendar
import PosternJSON
import PosternModel

/// One way to read the value of a key.
struct JSONConversion<Value> {
    /// The words for what it takes. They are made only for an error.
    let expected: () -> String
    let convert: (JSONValue) -> Value?

    init(expected: @autoclosure @escaping () -> String, convert: @escaping (JSONValue) -> Value?) {
        self.expected = expected
        self.convert = convert
    }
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

    /// A name, or an object that has one.
    static var person: Self { Self(expected: "a name") { $0.text ?? $0["name"]?.text } }

    /// An iCalendar rule as it is, or words such as `every week`.
    static var recurrence: Self {
        Self(expected: "a repetition such as every week or FREQ=WEEKLY") { value in
            value.text.flatMap { $0.contains("=") ? $0 : try? Repetition.rule(from: $0) }
        }
    }

    static func oneOf(_ choices: [String]) -> Self {
        Self(expected: "one of " + choices.joined(separator: ", ")) { value in
            guard let word = value.text?.trimmed.lowercased(), choices.contains(word) else { return nil }
            return word
        }
    }
}

extension JSONConversion<Bool> {
    static var boolean: Self { Self(expected: "true or false", convert: \.boolean) }
}

extension JSONConversion<Int> {
    /// - Parameter names: Words that stand for a number, in lower case.
    static func number(in range: ClosedRange<Int>, names: [String: Int]) -> Self {
        Self(expected: "a number from \(range.lowerBound) to \(range.upperBound)") { value in
            let number = value.integer ?? value.text.flatMap { names[$0.trimmed.lowercased()] }
            return number.flatMap { range.contains($0) ? $0 : nil }
        }
    }
}

extension JSONConversion<[String]> {
    /// An array of texts, or one text with commas.
    static var words: Self {
        Self(expected: "a list of texts") { value in
            guard let elements = value.elements else {
                return value.text?.split(separator: ",").map(\.trimmed).filter { !$0.isEmpty }
            }
            let texts = elements.compactMap(\.text)
            return texts.count == elements.count ? texts : nil
        }
    }
}

extension JSONConversion<[Reminder]> {
    static var reminders: Self { list(of: "reminders such as 15 minutes before", Reminder.init(written:)) }
}

extension JSONConversion<[When]> {
    static var dates: Self { list(of: "dates", When.init(iso:)) }
}

extension JSONConversion {
    /// Like `words`, where each text must be one that `read` accepts.
    fileprivate static func list<Element>(of things: String, _ read: @escaping (String) -> Element?) -> Self
    where Value == [Element] {
        Self(expected: "a list of \(things)") { value in
            guard let texts = JSONConversion<[String]>.words.convert(value) else { return nil }
            let elements = texts.compactMap(read)
            return elements.count == texts.count ? elements : nil
        }
    }
}

extension JSONConversion<Enclosures> {
    /// An array of objects, or its text, which is how a CSV cell holds it.
    static var enclosures: Self {
        Self(expected: "a list of objects with a url") { value in
            let array = value.text.flatMap { try? JSONValue(parsing: Array($0.utf8)) } ?? value
            guard let elements = array.elements else { return nil }
            let all = elements.compactMap { file in
                file["url"]?.text.map { Enclosure(url: $0, type: file["type"]?.text) }
            }
            return all.count == elements.count ? Enclosures(all) : nil
        }
    }
}

extension JSONConversion where Value: CaseIterable & RawRepresentable<String> {
    /// The raw value of one of the cases.
    static func choice() -> Self {
        Self(expected: "one of " + Value.allCases.map(\.rawValue).joined(separator: ", ")) {
            $0.text.flatMap(Value.init(rawValue:))
        }
    }
}
