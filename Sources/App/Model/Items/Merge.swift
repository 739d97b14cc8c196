/// Two edits of one base, joined field by field: long text by its lines, and tags and categories as sets.
public struct Merge<Content: ItemContent>: Sendable {
    /// Each side's changes together. Where they conflict, this holds `mine`.
    public let content: Content
    /// The same, but holding `theirs` where they conflict.
    public let theirContent: Content
    /// The fields in which the changes conflict.
    public let conflicts: Set<FieldName>

    /// - Parameters:
    ///   - fields: The only fields in which `theirs` has a say.
    ///   - baseHTML: What a server made of the body of `base`, if that is known.
    ///   - render: Lets Markdown or plain text be merged with HTML. Without it they conflict as a whole.
    public init(
        base: Content, mine: Content, theirs: Content, fields: Set<FieldName> = Content.fieldNames,
        baseHTML: String? = nil, render: HTMLRenderer = { _, _ in nil }
    ) {
        let theirChanges = theirs.differences(from: base).intersection(fields).pairingBodyWithFormat
            .intersection(fields).subtracting(Self.isDateOnlyDrifting(theirs, from: base, beside: mine) ? [.date] : [])
        // Nobody types these, so two people who tick one to-do have nothing to choose between.
        let stamps: Set<FieldName> =
            mine.differences(from: theirs).contains(.completed) ? [.created] : [.created, .completedAt]
        let myChanges = mine.differences(from: base).intersection(fields).pairingBodyWithFormat.subtracting(stamps)
        let changedByBoth = myChanges.intersection(theirChanges)
        var content = mine.taking(theirChanges.subtracting(myChanges), from: theirs)
        var theirContent = mine.taking(theirChanges, from: theirs)

        for field in Content.fields where changedByBoth.contains(field.name) && field.type == .words {
            let words = [base, mine, theirs].map { [String](fieldValue: field.value($0)) ?? [] }
            let merged = [field.name: Self.merging(base: words[0], mine: words[1], theirs: words[2]).fieldValue]
            content = content.applying(merged)
            theirContent = theirContent.applying(merged)
        }
        if changedByBoth.contains(Content.textField) {
            // A server that keeps no format has the text in whichever one is set here.
            let baseBody = Body(of: fields.contains(.format) ? base : base.taking([.format], from: mine))
            let merge = BodyMerge(
                base: baseBody, mine: Body(of: mine), theirs: Body(of: theirContent), baseHTML: baseHTML, render: render
            )
            content = content.with(body: merge.mine)
            theirContent = theirContent.with(body: merge.theirs)
        }
        self.content = content
        self.theirContent = theirContent
        conflicts = changedByBoth.isEmpty ? [] : content.differences(from: theirContent)
    }

    /// A site moves a floating date at each save, which must not conflict with a date that the person has set.
    private static func isDateOnlyDrifting(_ theirs: Content, from base: Content, beside mine: Content) -> Bool {
        theirs.value(of: .dateFloats) == true.fieldValue && mine.value(of: .date) != base.value(of: .date)
    }

    /// What either side added, without what either took away. If that is just theirs, it is in their order, so that
    /// nothing is left to send.
    private static func merging(base: [String], mine: [String], theirs: [String]) -> [String] {
        let removed = Set(base).subtracting(theirs)
        let known = Set(base + mine)
        let merged = mine.filter { !removed.contains($0) } + theirs.filter { !known.contains($0) }
        return Set(merged) == Set(theirs) ? theirs : merged
    }
}

extension Set<FieldName> {
    /// With both the body and its format if it has either, since neither means anything without the other.
    public var pairingBodyWithFormat: Set<FieldName> {
        isDisjoint(with: [.body, .format]) ? self : union([.body, .format])
    }
}
