/// The places in which two lists of lines, or of words, differ. They are compared byte by byte.
public struct Difference: Sendable {
    /// A run of the old list and the run of the new one that takes its place. One of them may be empty.
    public struct Change: Hashable, Sendable {
        public let old: Range<Int>
        public let new: Range<Int>

        /// One change that takes in a later one, and what lies between.
        func extended(through later: Change) -> Change {
            Change(old: old.lowerBound..<later.old.upperBound, new: new.lowerBound..<later.new.upperBound)
        }
    }

    /// In order, with something unchanged between any two.
    public let changes: [Change]

    public init(from old: [String], to new: [String]) {
        var numbers: [ExactText: Int] = [:]
        func number(of text: String) -> Int {
            let key = ExactText(text)
            if let known = numbers[key] { return known }
            numbers[key] = numbers.count
            return numbers.count - 1
        }
        let matches = Matcher.matches(old.map(number), new.map(number))

        var changes: [Change] = []
        var next = Matcher.Match(old: 0, new: 0)
        for match in matches + [Matcher.Match(old: old.count, new: new.count)] {
            if match != next { changes.append(Change(old: next.old..<match.old, new: next.new..<match.new)) }
            next = Matcher.Match(old: match.old + 1, new: match.new + 1)
        }
        self.changes = changes
    }
}
