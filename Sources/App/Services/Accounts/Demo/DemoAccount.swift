import FoundationEssentials
import PosternModel
import PosternStore

/// An ordinary local account that is made the first time someone logs in to it, with a tour of Postern inside.
public enum DemoAccount {
    public static let user: String = "eve.holt@reqres.in"
    public static let password: String = "cityslicka"

    /// Whether the login screen should still offer it.
    static func isWorthMentioning(among accounts: [Account]) -> Bool {
        accounts.allSatisfy(\.isDemo)
    }

    static func matches(user: String, password: String) -> Bool {
        UserName(user) == UserName(Self.user) && password == Self.password
    }

    static func create(credentials: Credentials, in transaction: Transaction) throws -> Account {
        let account = try LocalAccounts.add(user: user, email: user, credentials: credentials, in: transaction)
        try transaction.authors.save(Tour.author, in: account.id)
        for (index, page) in Tour.pages.enumerated() {
            // The tour reads from the top, so each page is older than the one before.
            let date = transaction.now - Double(index * index * 3 * 3600)
            try add(page, dated: date, to: account.id, in: transaction)
        }
        for todo in Tour.todos(today: Zone.system.wallTime(at: transaction.now).day) {
            try transaction.items.add(todo, to: account.id)
        }
        return account
    }

    private static func add(_ page: Tour.Page, dated date: Date, to account: AccountID, in transaction: Transaction)
        throws
    {
        var post = PostContent()
        post.title = page.title
        post.body = page.body
        post.format = .markdown
        post.author = Tour.author.name
        post.authorID = Tour.author.id
        post.date = date
        let id = try transaction.items.add(post, to: account)
        guard let uuid = try transaction.reader.items.item(PostContent.self, id, in: [account])?.uuid else { return }
        for text in page.comments {
            var comment = CommentContent()
            comment.post = uuid
            comment.author = Tour.author.name
            comment.date = date
            comment.body = text
            try transaction.items.add(comment, to: account)
        }
    }
}
