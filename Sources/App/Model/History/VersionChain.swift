import FoundationEssentials

/// An item's whole history in little space: the newest body, and each older one as a delta against the next newer.
public struct VersionChain: Hashable, Sendable {
    public struct Link: Hashable, Sendable {
        public let header: VersionHeader
        public let delta: TextDelta

        public init(_ header: VersionHeader, delta: TextDelta) {
            self.header = header
            self.delta = delta
        }
    }

    public let newest: ItemVersion
    /// The newest first.
    public private(set) var older: [Link] = []
    /// What the delta of the next link is made against.
    private var oldestBody: String

    public init(newest: ItemVersion) {
        self.newest = newest
        oldestBody = newest.text.body
    }

    /// Adds a version that is older than all the others.
    ///
    /// - Parameter limit: The most bytes that its body may have.
    /// - Returns: Its body; or nil if the delta does not fit, and nothing is then added.
    public mutating func append(_ link: Link, limit: Int = 1 << 30) -> String? {
        guard let body = link.delta.applied(to: oldestBody, limit: limit) else { return nil }
        older.append(link)
        oldestBody = body
        return body
    }

    /// Every version, the newest first. Each is made only when it is asked for.
    public var versions: some Sequence<ItemVersion> {
        var links = older.makeIterator()
        return sequence(first: newest) { newer in
            guard let link = links.next(), let body = link.delta.applied(to: newer.text.body) else { return nil }
            return ItemVersion(link.header, body: body)
        }
    }

    /// This history with each version of `other` whose text it lacks, placed by date and numbered afresh.
    /// The newest stays the newest. Nil if it lacks none.
    public func adding(_ other: VersionChain) -> VersionChain? {
        guard self != other else { return nil }
        let known = Set(versions.map(\.text.fingerprint))
        let isLacking = other.versions.map { !known.contains($0.text.fingerprint) }
        let added = isLacking.count { $0 }
        guard added > 0 else { return nil }

        var mine = versions.dropFirst().makeIterator()
        var theirs = zip(other.versions, isLacking).lazy.filter { $0.1 }.makeIterator()
        var nextMine = mine.next()
        var nextTheirs = theirs.next()?.0
        func takeNewer() -> ItemVersion? {
            if let version = nextTheirs, nextMine.map({ $0.header.date <= version.header.date }) ?? true {
                nextTheirs = theirs.next()?.0
                return version
            }
            defer { nextMine = mine.next() }
            return nextMine
        }

        var number = newest.header.number + added
        var result = VersionChain(newest: ItemVersion(newest.header.numbered(number), body: newest.text.body))
        while let version = takeNewer() {
            number -= 1
            let delta = TextDelta(making: version.text.body, from: result.oldestBody)
            result.older.append(Link(version.header.numbered(number), delta: delta))
            result.oldestBody = version.text.body
        }
        return result
    }
}

extension VersionHeader {
    fileprivate func numbered(_ number: Int) -> VersionHeader {
        VersionHeader(number: number, date: date, origin: origin, title: title, format: format)
    }
}
