import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

extension PlaceOverview {
    /// The folders in alphabetical order, and then the feeds that are in none.
    var feedEntries: [Entry] {
        let byFolder = Dictionary(grouping: feeds, by: \.feed.settings.folder)
        let names = byFolder.keys.compactMap { $0 }.sortedIgnoringCase()
        let folders = names.map { name in
            let members = byFolder[name] ?? []
            var entry = Entry(
                .posts(.folder(name)), name, count: members.map(\.unread).reduce(0, +),
                children: members.map(Self.entry))
            // A folder may be folded over a feed that fails.
            if members.contains(where: { $0.feed.hasFault }) { entry.note = Span("!", TextStyle(.warning)) }
            return entry
        }
        return folders + (byFolder[nil] ?? []).map(Self.entry)
    }

    private static func entry(for status: FeedStatus) -> Entry {
        let feed = status.feed
        var entry = Entry(.posts(.feed(feed.uuid)), feed.title, count: status.unread)
        entry.note = feed.stateWord.map { Span($0, feed.hasFault ? TextStyle(.warning) : .secondary) }
        return entry
    }
}

extension Feed {
    /// Having no network is no fault of a feed.
    var hasFault: Bool { !settings.isPaused && state.problem.map { $0.kind != .offline } == true }
}
