import PosternText

extension String {
    public var orUntitled: String { isEmpty ? "(untitled)" : self }

    /// The start of the text in quotes, to name an item in a message.
    public var quoted: String { "“\(excerpt(limit: 40).orUntitled)”" }
}
