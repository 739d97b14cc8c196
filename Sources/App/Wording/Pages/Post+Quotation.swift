import PosternMarkup
import PosternModel

extension PostContent {
    private static let quotedWords: ClosedRange<Int> = 40...120

    /// Markdown that quotes the start of the post and links to it. The post's text stays text in it.
    ///
    /// - Parameter source: The feed or site that it is from.
    public func quotation(from source: String?) -> String {
        var paragraphs: [String] = []
        var count = 0
        for block in Document(source: body.previewExcerpt, format: format, base: link).blocks {
            guard count < Self.quotedWords.lowerBound else { break }
            guard case .text(let runs) = block.content else { continue }
            let words = runs.filter { !$0.traits.contains(.placeholder) }.map(\.text).joined()
                .split(whereSeparator: \.isWhitespace)
            let taken = words.prefix(Self.quotedWords.upperBound - count)
            if taken.isEmpty { continue }
            paragraphs.append(taken.joined(separator: " ").asMarkdownText + (taken.count < words.count ? " …" : ""))
            count += taken.count
        }

        let name = title.orUntitled.asMarkdownText
        let address = link.flatMap { HTTPURL($0) == nil ? nil : $0 }?.percentEncoded {
            " <>()\\".unicodeScalars.contains($0) || $0.properties.generalCategory == .control
        }
        let credit = (author ?? source).map { ", by \($0.asMarkdownText)" } ?? ""
        let quote = paragraphs.isEmpty ? "" : paragraphs.map { "> \($0)\n" }.joined(separator: ">\n") + "\n"
        return "From \(address.map { "[\(name)](\($0))" } ?? name)\(credit):\n\n\(quote)"
    }
}

extension String {
    /// On one line, with a backslash before whatever Markdown would act on.
    fileprivate var asMarkdownText: String {
        let line = split(whereSeparator: \.isWhitespace).joined(separator: " ")
        let marker = line.unicodeScalars.firstIndex { !("0"..."9").contains($0) }
        var result = ""
        for index in line.unicodeScalars.indices {
            let scalar = line.unicodeScalars[index]
            let startsBlock = index == marker && "#+-=.)".unicodeScalars.contains(scalar)
            let mayStartEntity = scalar == "&" && !line.unicodeScalars[index...].starts(with: "& ".unicodeScalars)
            if startsBlock || mayStartEntity || "\\`*_[]<>|~".unicodeScalars.contains(scalar) { result += "\\" }
            result.unicodeScalars.append(scalar)
        }
        return result
    }
}
