import PosternModel
import PosternPresentation

/// Categories and tags as they are typed on one line.
extension SiteTerms {
    /// Empty for a field that is neither.
    func names(for field: FieldName) -> [String] { field == .categories ? categories : field == .tags ? tags : [] }

    /// The names on a line. A tag may be written with `#`.
    func names(in line: String, for field: FieldName) -> [String] {
        let known = names(for: field)
        return NameList.names(in: line, known: known)
            .map { known.contains($0) ? $0 : String($0.drop { $0 == "#" }) }.filter { !$0.isEmpty }
    }

    /// The known names that the last one on the line could become: those that start so, and then those with a word that does.
    func completions(of line: String, for field: FieldName) -> [Completion] {
        let typed = names(in: line, for: field)
        guard let start = typed.last?.lowercased(), !line.trimmed.hasSuffix(",") else { return [] }
        let others = Set(typed.dropLast())
        let unused = names(for: field).filter { !others.contains($0) }.map { (name: $0, folded: $0.lowercased()) }
        guard !unused.contains(where: { $0.folded == start }) else { return [] }
        let opening = unused.filter { $0.folded.hasPrefix(start) }
        let within = unused.filter {
            !$0.folded.hasPrefix(start) && $0.folded.utf8.firstRange(of: " \(start)".utf8) != nil
        }
        return (opening + within).prefix(20).map { name, _ in
            Completion(name, text: NameList.line(of: typed.dropLast() + [name]) + ", ")
        }
    }

    /// What saving would make on the site, in words; nil if it would make nothing.
    func additions(by post: PostContent, editedFrom old: PostContent) -> String? {
        let new = [
            (newCategories(in: post, editedFrom: old), "category", "categories"),
            (newTags(in: post, editedFrom: old), "tag", "tags"),
        ]
        let phrases = new.filter { !$0.0.isEmpty }.map { names, one, several in
            "the \(names.count == 1 ? one : several) \(names.map { "“\($0)”" }.joined(separator: ", "))"
        }
        return phrases.isEmpty ? nil : phrases.joined(separator: " and ")
    }
}
