/// A conflict as a list of questions: one for each hunk of the long text, and one for each other field.
public struct ConflictReview: Sendable {
    public enum Side: String, CaseIterable, Sendable {
        case mine, theirs, both
    }

    public enum Answer: Hashable, Sendable {
        case take(Side)
        case edited(FieldValue)
    }

    public struct Question: Identifiable, Sendable {
        /// It stays the same for as long as the two versions do, wherever in the text they move.
        public let id: String
        public let field: Conflict.Field
        /// Nil when the field is decided as a whole.
        public let hunk: TextConflict.Hunk?

        public var canTakeBoth: Bool { hunk != nil || [.tags, .categories].contains(field.name) }
    }

    public let detail: ConflictDetail
    public let questions: [Question]
    /// Nil if the long text is not in conflict.
    public let text: TextConflict?

    public init(_ detail: ConflictDetail) {
        let hasText = detail.fields.contains { $0.name == detail.textField }
        let text = hasText ? TextConflict(mine: detail.myBody.text, theirs: detail.theirBody.text) : nil
        var repeats: [String: Int] = [:]
        func question(_ field: Conflict.Field, hunk: TextConflict.Hunk?) -> Question {
            var fingerprint = Fingerprint()
            let lines = hunk.map { [$0.mine, $0.theirs].map { FieldValue.text($0.joined(separator: "\n")) } }
            for value in lines ?? [field.mine, field.theirs] { fingerprint.add(value) }
            let name = "\(field.name.rawValue) \(fingerprint.value)"
            repeats[name, default: 0] += 1
            return Question(id: "\(name) \(repeats[name] ?? 0)", field: field, hunk: hunk)
        }
        self.detail = detail
        self.text = text
        questions = detail.fields.flatMap { field in
            let hunks = field.name == detail.textField ? text?.hunks ?? [] : []
            return hunks.isEmpty ? [question(field, hunk: nil)] : hunks.map { question(field, hunk: $0) }
        }
    }

    /// The lines that an answer puts in place of a hunk.
    public func lines(for hunk: TextConflict.Hunk, answer: Answer) -> [String] {
        switch answer {
        case .take(.mine): hunk.mine
        case .take(.theirs): hunk.theirs
        case .take(.both): text?.both(of: hunk) ?? []
        case .edited(let value): text?.lines(ofTyped: String(fieldValue: value) ?? "") ?? []
        }
    }

    /// The value that an answer gives to a field that is decided as a whole.
    public func value(for field: Conflict.Field, answer: Answer) -> FieldValue {
        switch answer {
        case .take(.mine): return field.mine
        case .take(.theirs): return field.theirs
        case .edited(let value): return value
        case .take(.both):
            let mine = [String](fieldValue: field.mine) ?? []
            let theirs = [String](fieldValue: field.theirs) ?? []
            return (mine + theirs.filter { !mine.contains($0) }).fieldValue
        }
    }

    /// - Parameter answers: By the id of their question. A field with an open question stays in conflict.
    public func resolution(_ answers: [String: Answer]) -> Resolution { .values(values(answers)) }

    /// What the item would say with a third version for one question, and mine for the rest.
    public func values(writing value: FieldValue, for question: String) -> ItemRecord {
        values(
            Dictionary(
                uniqueKeysWithValues: questions.map { ($0.id, $0.id == question ? .edited(value) : .take(.mine)) }))
    }

    /// Settles all of the conflict one way, or its long text by a new one, or both. Taking both sides of a deletion
    /// keeps the item.
    public func resolution(taking side: Side?, text newText: String?) throws(ResolutionError) -> Resolution {
        if let newText {
            guard text != nil else { throw .textNotInConflict }
            guard !TextConflict.hasMarkers(newText) else { throw .markersLeft }
        }
        switch detail.conflict {
        case .deletedThere: return side == .theirs ? .delete : .keep
        case .deletedHere: return side == .mine ? .delete : .keep
        case .fields: break
        }
        var answers: [String: Answer] = [:]
        for question in questions where newText == nil || question.field.name != detail.textField {
            guard side != .both || question.canTakeBoth else { throw .cannotTakeBoth(question.field.name) }
            answers[question.id] = side.map(Answer.take)
        }
        return .values(values(answers).merging(newText.map(values(ofText:)) ?? [:]) { $1 })
    }

    private func values(_ answers: [String: Answer]) -> ItemRecord {
        var values: ItemRecord = [:]
        var replacements: [[String]] = []
        for question in questions {
            guard let answer = answers[question.id] else { continue }
            if let hunk = question.hunk {
                replacements.append(lines(for: hunk, answer: answer))
            } else {
                values[question.field.name] = value(for: question.field, answer: answer)
            }
        }
        guard let text, !replacements.isEmpty, replacements.count == text.hunks.count else { return values }
        return values.merging(self.values(ofText: text.text(with: replacements))) { $1 }
    }

    /// A text that is wholly one side's is that side's source, which may be the Markdown that it was rendered from.
    private func values(ofText text: String) -> ItemRecord {
        guard let field = detail.fields.first(where: { $0.name == detail.textField }) else { return [:] }
        if text.hasSameBytes(as: detail.myBody.text) { return [field.name: field.mine] }
        if text.hasSameBytes(as: detail.theirBody.text) { return [field.name: field.theirs] }
        return [field.name: .text(text), .format: detail.myBody.format.fieldValue]
    }
}
