import PosternModel

/// The `urls` file of newsboat: a line for each feed, with its address and then its tags.
public enum NewsboatURLs {
    /// The kinds of line that are no address, and why each is left out.
    private static let refusals: KeyValuePairs<String, String> = [
        "query:": "a query is not a feed; save a search in its place",
        "exec:": "Postern runs no program to make a feed",
        "filter:": "Postern runs no program to filter a feed",
        "file:": "Postern follows only http and https addresses",
    ]

    /// Whether every line starts as one of that file does. The last may be cut off.
    public static func recognises(_ text: String) -> Bool {
        let starts = ["http://", "https://", "feed:", "gemini:", "gopher:"] + refusals.map(\.key)
        let addresses = lines(of: text).compactMap { words(in: $0).first?.lowercased() }
        let isCutInScheme = addresses.count > 1 && starts.contains { $0.hasPrefix(addresses[addresses.count - 1]) }
        let whole = addresses.dropLast(isCutInScheme ? 1 : 0)
        return !whole.isEmpty && whole.allSatisfy { starts.contains(where: $0.hasPrefix) }
    }

    /// The first plain tag becomes the folder, and `"~Title"` the title.
    public static func read(_ text: String) -> SubscriptionList {
        var list = SubscriptionList()
        for (index, line) in lines(of: text).enumerated() {
            let words = words(in: line)
            guard let address = words.first else { continue }
            if let refusal = refusals.first(where: { address.hasPrefix($0.key) }) {
                // The rest of such a line may hold a password.
                list.skip("the \(refusal.key) entry on line \(index + 1)", because: refusal.value)
                continue
            }
            let tags = words.dropFirst()
            let title = tags.first { $0.hasPrefix("~") }.flatMap { String($0.dropFirst()).asLine }
            // A tag that starts with `!` hides the feed.
            let plain = tags.filter { !$0.hasPrefix("~") && !$0.hasPrefix("!") }.compactMap(\.asLine)
            list.add(Subscription(url: address, title: title, folder: plain.first))
            if plain.count > 1 || tags.contains(where: { $0.hasPrefix("!") }) { list.feedsWithUnusedTags += 1 }
        }
        return list
    }

    private static func lines(of text: String) -> [Substring] {
        text.trimmingPrefix("\u{FEFF}").split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    }

    /// The words before any comment. Double quotes group, and within them a backslash escapes.
    private static func words(in line: Substring) -> [String] {
        var words: [String] = []
        var rest = line.drop(while: \.isWhitespace)
        while let first = rest.first, first != "#" {
            if first == "\"" {
                words.append(takeQuoted(from: &rest))
            } else {
                let word = rest.prefix { !$0.isWhitespace }
                words.append(String(word))
                rest = rest[word.endIndex...]
            }
            rest = rest.drop(while: \.isWhitespace)
        }
        return words
    }

    private static func takeQuoted(from rest: inout Substring) -> String {
        var word = ""
        rest.removeFirst()
        while let next = rest.popFirst(), next != "\"" {
            word.append(next == "\\" ? rest.popFirst() ?? next : next)
        }
        return word
    }
}
