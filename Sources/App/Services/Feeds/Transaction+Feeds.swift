import PosternModel
import PosternStore

extension Transaction {
    /// The one account that holds all feeds. It is made on first use, and shown again if it was logged out.
    func feedAccount() throws -> Account {
        let known = try reader.accounts.all().first(where: \.holdsFeeds)
        if let known, known.isLoggedIn { return known }
        let id = try known?.id ?? accounts.add(kind: .feeds, user: "", name: "feeds").id
        try accounts.logIn(id, stays: true)
        return try accounts.change(id) { $0.capabilities = .feeds }
    }

    /// The feed that has this address or UUID, followed or not. One that has moved is still known by its first address.
    func knownFeed(at url: HTTPURL, uuid: String? = nil) throws -> Feed? {
        try reader.feeds.feed(at: url) ?? reader.feeds.feed(uuid: uuid ?? Feed.uuid(for: url))
    }

    /// A feed that is put in `tech` joins those in `Tech`.
    func tidied(_ settings: FeedSettings) throws -> FeedSettings {
        var settings = settings.tidied
        guard let folder = settings.folder else { return settings }
        settings.folder = try reader.feeds.spelling(ofFolder: folder, beside: settings.url) ?? folder
        return settings
    }

    func addFeed(_ settings: FeedSettings, uuid: String? = nil) throws -> Feed {
        try feeds.add(tidied(settings), uuid: uuid ?? Feed.uuid(for: settings.url), to: feedAccount().id)
    }
}

extension FeedSettings {
    /// With each name on one line, and none that is blank.
    var tidied: FeedSettings {
        func tidy(_ text: String?) -> String? {
            let words = (text ?? "").split(whereSeparator: \.isWhitespace)
            return words.isEmpty ? nil : words.joined(separator: " ")
        }
        var settings = self
        settings.name = tidy(name)
        settings.folder = tidy(folder)
        return settings
    }
}
