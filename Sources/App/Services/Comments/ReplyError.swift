/// Why a site would refuse a reply. It is said before the reply is typed.
public enum ReplyError: Error, Equatable, CustomStringConvertible {
    case closed(post: String, mayOpen: Bool)
    case draft(post: String)

    public var description: String {
        switch self {
        case .closed(let post, let mayOpen):
            "Comments on “\(post)” are closed, so the site would refuse a reply."
                + (mayOpen ? " To open them, edit the post and turn Comments on." : "")
        case .draft(let post): "“\(post)” is a draft, so the site would refuse a reply. Publish it first."
        }
    }
}
