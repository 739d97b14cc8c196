import PosternModel
import PosternPresentation
import PosternServices
import PosternText

/// The post as one text, with its fields as front matter: for the person's own editor, and as it may be pasted.
@MainActor
struct WholePostEditing {
    typealias Needs = HasClock & HasTerminalLender

    /// Front matter that cannot be read.
    private struct Fault: Error, CustomStringConvertible {
        let cause: String

        var description: String { "The text starts with front matter, but \(cause)." }
    }

    private unowned let form: FormViewModel
    private let text: PostText
    private let fields: PostFields
    private let session: EditingSession<PostContent>
    private let needs: any Needs

    init(
        on form: FormViewModel, text: PostText, fields: PostFields, session: EditingSession<PostContent>,
        needs: any Needs
    ) {
        self.form = form
        self.text = text
        self.fields = fields
        self.session = session
        self.needs = needs
    }

    /// Goes back to the editor for as long as the front matter is wrong and the person wants to.
    func editOutside() async throws {
        var outgoing = try outgoingText()
        while true {
            let saved = try await form.editOutside(outgoing, keeper: session.keeper, needs: needs)
            try Task.checkCancellation()
            guard let problem = take(saved) else { return }
            let again = Alert.Button("Edit again")
            let answer = await form.choose(
                title: "The fields could not be read", message: "\(problem) All that you wrote is kept in the text.",
                buttons: [again, Alert.Button("Mend it here", role: .cancel)])
            guard answer == again else { return }
            outgoing = OutsideText(saved, format: text.shownFormat, extent: .post)
        }
    }

    /// Takes what the person's own editor had saved when Postern last ended.
    func recover(_ left: OutsideText) {
        text.changeView(keptBy: session.keeper) { $0.show(asMarkdown: left.format == .markdown) }
        guard left.extent == .post else { return text.document.replaceText(with: left.text) }
        if let problem = take(left.text) {
            form.present(Alert(title: "The fields could not be read", message: problem))
        }
    }

    /// Moves front matter from the start of the text to the fields, so that none of it is ever sent as body.
    func takeTypedFrontMatter() throws {
        guard holdsFrontMatter else { return }
        try takeFields(from: text.document.text, showedKeptKeys: false)
    }

    /// What a post has always started with is its body, whatever it looks like.
    private var holdsFrontMatter: Bool {
        TypedPost.hasFrontMatter(text.document.text) && !TypedPost.hasFrontMatter(session.opened.body)
    }

    private func outgoingText() throws -> OutsideText {
        guard !holdsFrontMatter else { return OutsideText(text.document.text, format: text.shownFormat, extent: .post) }
        var post = try typedFields()
        post.body = text.document.text
        post.format = text.shownFormat
        return outsideText(of: post)
    }

    private func outsideText(of post: PostContent) -> OutsideText {
        TypedPost.text(
            of: post, fields: Set(form.form.fields.compactMap { FieldName(rawValue: $0.key) }), clock: needs.clock)
    }

    /// The fields as the form shows them, in which a date that nobody chose is none.
    private func typedFields() throws -> PostContent {
        var post = try fields.post()
        post.body = ""
        if post.dateFloats { post.date = nil }
        post.dateFloats = false
        return post
    }

    /// - Returns: What is wrong with the front matter, in which case all of it has been put in the text.
    private func take(_ saved: String) -> String? {
        do {
            guard TypedPost.hasFrontMatter(saved) else {
                text.document.replaceText(with: saved)
                return TypedPost.hasStrayFrontMatter(saved)
                    ? "The fields must come first, between two lines of ---." : nil
            }
            try takeFields(from: saved, showedKeptKeys: true)
            return nil
        } catch {
            text.document.replaceText(with: saved)
            return String(describing: error)
        }
    }

    private func takeFields(from whole: String, showedKeptKeys: Bool) throws {
        let typed: TypedPost
        do {
            typed = try TypedPost(whole, clock: needs.clock)
        } catch let error as LineError {
            throw Fault(cause: "at line \(error.line), \(error.problem)")
        }
        // What front matter cannot hold, such as a line break in a title, is no change.
        let current = try typedFields()
        let old = try TypedPost(outsideText(of: current).text, clock: needs.clock).applied(
            to: current, showedKeptKeys: true)
        let post = typed.applied(to: old, showedKeptKeys: showedKeptKeys)
        guard post.status == old.status || offeredStatuses.contains(post.status.rawValue) else {
            throw Fault(cause: "the status can only be \(offeredStatuses.joined(separator: " or ")) in this account")
        }
        guard post.author == old.author else {
            throw Fault(cause: "the author cannot be changed here, so delete that line")
        }
        fields.show(post, editedFrom: old)
        text.document.replaceText(with: typed.body)
        if post.frontMatter != old.frontMatter, !typed.unusedKeys.isEmpty {
            form.showStatus("Kept here, but no field of a post: \(typed.unusedKeys.joined(separator: ", ")).")
        }
    }

    private var offeredStatuses: [String] {
        let field = form.form.fields.first { $0.key == FieldName.status.rawValue }
        if case .choice(let titles) = field?.kind { return titles } else { return [] }
    }
}
