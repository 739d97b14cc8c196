import PosternModel

/// What an element does to the text in it.
enum HTMLRole: Equatable {
    case inline(Document.Traits)
    /// Starts on a new line.
    case division
    case paragraph, quote, code, rule, lineBreak, link, checkbox, quotation, superscript
    case heading(Int)
    case list(isNumbered: Bool)
    case item, table, row, term, definition
    case cell(isHeader: Bool)
    /// Something that a terminal cannot show, and the word for it.
    case media(String)
    /// Gives the address of the audio or video around it.
    case source
    /// Holds a program or a drawing rather than words.
    case hidden
    /// Wraps a whole page.
    case page

    private static let groups: [(HTMLRole, String)] = [
        (.inline(.strong), "b strong mark"), (.inline(.emphasized), "i em cite dfn var"),
        (.inline(.underlined), "u ins"), (.inline(.struck), "s del strike"), (.inline(.code), "code kbd samp tt"),
        (.inline(.placeholder), StandIns.placeholderElement),
        (
            .inline([]),
            """
            abbr acronym area base bdi bdo big button canvas col colgroup data font label link map meta nobr noscript \
            output param picture progress meter rp rt ruby select small span sub tbody tfoot thead time track \
            wbr math mi mn mo mrow msub msup mfrac msqrt mtext semantics annotation
            """
        ),
        (
            .division,
            """
            div address article aside caption center details dialog fieldset figcaption footer form header \
            hgroup legend main nav optgroup option section summary template textarea title
            """
        ),
        (.paragraph, "p dl figure"), (.quote, "blockquote"), (.code, "pre"), (.rule, "hr"), (.lineBreak, "br"),
        (.link, "a"), (.checkbox, "input"), (.quotation, "q"), (.superscript, "sup"),
        (.list(isNumbered: false), "ul menu"), (.list(isNumbered: true), "ol"), (.item, "li"),
        (.term, "dt"), (.definition, "dd"), (.source, "source"),
        (.table, "table"), (.row, "tr"), (.cell(isHeader: false), "td"), (.cell(isHeader: true), "th"),
        (.media("image"), "img"), (.media("video"), "video"), (.media("audio"), "audio"),
        (.media("embedded"), "iframe embed object"), (.hidden, "script style svg"), (.page, "html head body"),
    ]

    private static let byName: [String: HTMLRole] = {
        var table: [String: HTMLRole] = [:]
        for (role, names) in groups {
            for name in names.split(separator: " ") { table[String(name)] = role }
        }
        for level in 1...6 { table["h\(level)"] = .heading(level) }
        return table
    }()

    /// Nil for a name that is no element's, such as the `Int` of `Array<Int>`.
    init?(name: String) {
        let isCustom = { name.contains { $0 == "-" || $0 == ":" } && !name.contains { $0 == "@" || $0 == "." } }
        guard let role = Self.byName[name] ?? (isCustom() ? .inline([]) : nil) else { return nil }
        self = role
    }

    /// Whether the element ends the text before it.
    var isBlock: Bool {
        switch self {
        case .division, .paragraph, .quote, .code, .rule, .heading, .list, .item, .table, .row, .cell: true
        case .term, .definition: true
        default: false
        }
    }

    /// False for an element that can style part of a word.
    var separatesWords: Bool {
        switch self {
        case .inline, .link, .source: false
        default: true
        }
    }

    /// Whether empty lines set the element off.
    var isSpaced: Bool {
        switch self {
        case .paragraph, .quote, .code, .rule, .heading, .table: true
        default: false
        }
    }
}
