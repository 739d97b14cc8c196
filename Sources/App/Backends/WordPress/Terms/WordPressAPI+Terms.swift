import PosternJSON
import PosternSync
import PosternText

extension WordPressAPI {
    /// Makes a category or a tag, unless the site has it.
    ///
    /// - Returns: Its id.
    func makeTerm(_ name: String, under parent: String?, in route: String) async throws -> String {
        var members = [JSONValue.Member("name", .string(name.asWordPressText))]
        if let parent { members.append(JSONValue.Member("parent", JSONValue(id: parent))) }
        let reply = try await send("POST", route, body: .object(members))
        if reply.code == "term_exists", let id = reply.errorData?["term_id"]?.text { return id }
        if reply.status == 403 {
            throw ServerError.unsendable(
                reason: "You may not add \"\(name.excerpt(limit: 60))\" to the site's \(route). "
                    + "Choose from those that it has.")
        }
        return try reply.row().id
    }
}
