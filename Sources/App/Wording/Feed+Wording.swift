import PosternModel
import PosternServices

extension Feed {
    /// One word for a feed that is not being fetched as usual.
    public var stateWord: String? { settings.isPaused ? "paused" : state.problem?.kind.rawValue }

    /// Why it is not, as a sentence.
    public var stateReason: String? {
        settings.isPaused ? "It is paused, so no sync fetches it." : state.problem?.description
    }
}

extension Feed {
    public func remarkOnUnfollowing(keeping count: Int) -> String {
        "Unfollowed \(title.quoted)." + (count > 0 ? " Kept \(count.counting("article"))." : "")
    }
}

extension Enclosure {
    /// Its kind, such as `audio`, or `file` if the feed does not say.
    public var kindWord: String {
        let kind = type?.prefix { $0 != "/" }.lowercased() ?? ""
        return ["audio", "video", "image"].contains(kind) ? kind : "file"
    }

    /// A picture is mostly a cover, whose long address would push the text off the screen.
    var label: String {
        guard isImage, let name = HTTPURL(url)?.path.split(separator: "/").last else { return url }
        return name.percentDecoded
    }
}

extension FeedService.Followed {
    public var summary: String {
        isNew
            ? "Following \(feed.title.quoted), with \(articleCount.counting("article"))."
            : "You follow \(feed.title.quoted) already."
    }
}
